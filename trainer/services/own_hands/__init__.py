"""A learner's own hands from real play. Nobody else is ever shown them."""
