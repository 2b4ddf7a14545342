"""Recorded hands, read from files and written to them."""
