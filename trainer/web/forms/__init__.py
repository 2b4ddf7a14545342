"""Forms: each is read once from the request into a typed value."""
