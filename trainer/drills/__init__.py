"""Drills: dealing questions for a skill, solving, grading and explaining them."""
