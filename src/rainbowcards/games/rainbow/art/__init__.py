"""The art of Rainbow."""
