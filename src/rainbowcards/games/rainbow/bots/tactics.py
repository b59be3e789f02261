"""The bots of Rainbow: the shared search, given this game's heuristics and sampling."""

from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.bots.heuristics import by_heuristic
from rainbowcards.games.rainbow.bots.sampling import effort, sample_likely_state
from rainbowcards.games.rainbow.rules.ruleset import RULES

TACTICS = Tactics(RULES, Evaluation, by_heuristic, effort, sample_likely_state)
