"""Runs of questions: one module for each kind, and the asking and grading that they share."""
