"""Playing a whole hand: computer players, the questions that a hand raises, and its moments."""
