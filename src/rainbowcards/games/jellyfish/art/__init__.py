"""The art of Jellyfish."""
