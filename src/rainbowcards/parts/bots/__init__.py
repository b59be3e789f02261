"""What each game's bots are built from."""
