"""The only place with SQL: the database, its migrations, and one module per subject."""
