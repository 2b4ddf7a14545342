"""What the pages for lessons, the course and classes share."""
