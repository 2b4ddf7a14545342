"""What the two drills about pots share."""
