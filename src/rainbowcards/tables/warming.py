"""Compiling, or loading from the cache, all that a table can call, so that no player waits for it."""

from rainbowcards.bots import LEVELS, make_bot
from rainbowcards.games import NAMES, new_game
from rainbowcards.tables.opponents import STAND_IN


def warm_up(*, search: bool) -> None:
    """Without `search`, the strong bots, hints and reviews compile when they are first asked for."""
    for name in NAMES:
        game = new_game(name, seed=1)
        view = game.view(game.seat)
        moves = [make_bot(level).choose(view) for level in (LEVELS if search else [STAND_IN])]
        game.play(moves[0])
