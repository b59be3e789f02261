"""Seats, devices, championships, the store, and the one way a move is made."""
