"""Reading and checking people's deck files."""
