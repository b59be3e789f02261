"""Jellyfish in words, with their translations."""
