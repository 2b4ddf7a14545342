"""Equity and drawing chances. `equity` and `draws` load NumPy only when they are first called."""
