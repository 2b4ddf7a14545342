"""A lesson asked of a whole room at once."""
