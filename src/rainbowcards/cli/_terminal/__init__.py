"""What `play` and `replay` are made of. Each game has a file here that draws its cards and its board."""
