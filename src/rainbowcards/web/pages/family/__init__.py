"""The pages of what a device keeps: the start page, players, album and settings."""
