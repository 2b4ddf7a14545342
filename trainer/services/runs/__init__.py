"""Runs of questions: the asking and grading that every kind of run shares."""
