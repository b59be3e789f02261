"""How other devices reach the server: the home network and the tunnel."""
