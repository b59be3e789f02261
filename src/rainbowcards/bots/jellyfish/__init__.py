"""The bots of Jellyfish: the shared search, given this game's habits and guesses."""

from rainbowcards.bots.jellyfish.guesses import effort, guess
from rainbowcards.bots.jellyfish.habits import Thoughts, by_habit
from rainbowcards.bots.levels import Level, searches
from rainbowcards.bots.playouts import compiled_play_out
from rainbowcards.bots.ratings import Scratch
from rainbowcards.bots.search import compiled_search
from rainbowcards.bots.tactics import Tactics
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.sight import Knowledge

__all__ = ["TACTICS", "by_habit", "choose", "effort", "guess", "new_scratch", "play_out"]

new_scratch = Thoughts.scratch
play_out = compiled_play_out("jellyfish")
by_search = compiled_search("jellyfish")


@jit
def choose(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
    """One of the first `count` moves, for a seat that has just looked at the table."""
    if level == Level.RANDOM:
        return int(moves[below(generator, count)])
    if searches(level) and count > 1:
        return by_search(level, knowledge, moves, count, generator, scratch)
    return by_habit(level, knowledge, moves, count, generator, scratch)


TACTICS = Tactics(new_scratch, choose, play_out)
