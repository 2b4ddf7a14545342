"""Lessons and the course: what they hold, and reading them from files."""
