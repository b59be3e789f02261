"""The routes that only a server has."""
