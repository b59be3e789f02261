"""Games between bots, through the Python interface."""

from functools import cache

import rainbowcards as rc
from rainbowcards.bots.built_in import BuiltInBot, Level

THINKING = ("easy", "medium", "hard", "expert")


def views(game, level, seed=0):
    """The mover's view before each move, while one level plays every seat."""
    bot = BuiltInBot(Level[level.upper()], seed)
    while game.seat is not None:
        view = game.view(game.seat)
        yield view
        game.play(bot.choose(view))


@cache
def finished(name, players=2, seed=0, **options):
    game = rc.new_game(name, players, seed=seed, **options)
    for _ in views(game, "medium", seed):
        pass
    return game


def chosen(level, game, seeds=range(5)):
    """Every move that bots of a level make in a position, with several seeds."""
    return {str(rc.make_bot(level, seed).choose(game.view(game.seat))) for seed in seeds}
