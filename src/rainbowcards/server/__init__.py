"""All that only a server has: sockets, SQL, threads, the home network and its settings."""
