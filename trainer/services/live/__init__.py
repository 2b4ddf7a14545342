"""The live quiz: starting one, hosting it, getting in, playing, and its report."""
