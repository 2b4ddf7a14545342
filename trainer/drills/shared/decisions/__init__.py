"""The parts of the third-street drill: reading a spot, dealing one, and explaining it."""
