"""What `play` and `replay` are made of."""
