"""Results shaped for templates. Nothing here reads the database."""
