"""The pages of a family's own decks."""
