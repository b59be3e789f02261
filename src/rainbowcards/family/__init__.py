"""What a device keeps beside its tables: its players, decks, last set-ups and album. No other device sees them."""
