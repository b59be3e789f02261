"""What a game is built from: the form of each of its parts, and the code that all games' parts share."""
