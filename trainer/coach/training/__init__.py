"""The self-play that makes the coach's weights."""
