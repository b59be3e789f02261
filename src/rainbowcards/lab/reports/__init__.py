"""From tallies to answers in plain words, with plots: the report on one game, and the comparison of two."""
