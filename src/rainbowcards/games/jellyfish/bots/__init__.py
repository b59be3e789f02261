"""How the bots play Jellyfish, and why a hint is good."""
