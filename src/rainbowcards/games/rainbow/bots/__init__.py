"""How the bots play Rainbow, and why a hint is good."""
