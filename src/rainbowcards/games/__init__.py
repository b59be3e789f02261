"""A folder for each game, the `catalog` that lists them, and the types that their parts share."""
