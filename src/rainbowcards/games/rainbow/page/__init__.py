"""Rainbow in a browser: its board, its set-up and its lesson."""
