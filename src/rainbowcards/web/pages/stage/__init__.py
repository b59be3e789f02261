"""A table's pages: the stage, the lobby and the seats."""
