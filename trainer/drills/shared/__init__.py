"""What several drills use."""
