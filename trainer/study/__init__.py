"""A learner over time: settings, the answer log, and what follows from it."""
