"""Rainbow in words, with their translations."""
