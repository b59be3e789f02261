"""Opponents. A bot is given a view, never a game."""
