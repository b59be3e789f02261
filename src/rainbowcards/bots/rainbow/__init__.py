"""The bots of Rainbow: the shared search, given this game's habits and guesses."""

from rainbowcards.bots.playouts import compiled_play_out
from rainbowcards.bots.rainbow.guesses import effort, guess
from rainbowcards.bots.rainbow.habits import Thoughts, by_habit
from rainbowcards.bots.search import chooser, compiled_search

__all__ = ["by_habit", "choose", "effort", "guess", "new_scratch", "play_out"]

new_scratch = Thoughts.scratch
play_out = compiled_play_out("rainbow")
choose = chooser(by_habit, compiled_search("rainbow"))
