"""Lesson sets: what they hold, reading them from files, and how a class did on them."""
