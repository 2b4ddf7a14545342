"""Lessons, classes, students and assignments.

A service that creates something is given its id, so that a form sent twice creates only one.
"""
