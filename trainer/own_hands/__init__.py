"""A learner's recorded hands: what their decisions lost, and the habits behind that."""
