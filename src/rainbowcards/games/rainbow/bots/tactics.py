"""The bots of Rainbow: the shared search, given this game's heuristics and sampling."""

from rainbowcards.bots.playouts import compiled_play_out
from rainbowcards.bots.search import chooser, compiled_search
from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.rainbow.bots.heuristics import Evaluation, by_heuristic
from rainbowcards.games.rainbow.bots.sampling import effort, guess
from rainbowcards.games.rainbow.rules.ruleset import RULES

__all__ = ["TACTICS", "by_heuristic", "effort", "guess", "new_scratch", "play_out"]

new_scratch = Evaluation.scratch
play_out = compiled_play_out(RULES)
TACTICS = Tactics(new_scratch, chooser(by_heuristic, compiled_search(RULES)), play_out)
