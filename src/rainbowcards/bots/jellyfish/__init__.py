"""The bots of Jellyfish: the shared search, given this game's habits and guesses."""

from rainbowcards.bots.jellyfish.guesses import effort, guess
from rainbowcards.bots.jellyfish.habits import Thoughts, by_habit
from rainbowcards.bots.playouts import compiled_play_out
from rainbowcards.bots.search import chooser, compiled_search

__all__ = ["by_habit", "choose", "effort", "guess", "new_scratch", "play_out"]

new_scratch = Thoughts.scratch
play_out = compiled_play_out("jellyfish")
choose = chooser(by_habit, compiled_search("jellyfish"))
