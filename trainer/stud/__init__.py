"""The game itself: pure rules, with no clock, storage or randomness of their own."""
