"""What all games share. Names no game."""
