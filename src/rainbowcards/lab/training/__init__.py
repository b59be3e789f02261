"""Finding the weights of `expert` by self-play. `python -m rainbowcards.lab.training --help` says how."""
