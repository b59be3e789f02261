"""Slow work, off the event loop."""
