"""The bots of Jellyfish: the shared search, given this game's heuristics and sampling."""

from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation
from rainbowcards.games.jellyfish.bots.heuristics import by_heuristic
from rainbowcards.games.jellyfish.bots.sampling import effort, sample_likely_state
from rainbowcards.games.jellyfish.rules.ruleset import RULES

# All that `hard` has over `medium` here comes from its search.
TACTICS = Tactics(RULES, Evaluation, by_heuristic, effort, sample_likely_state, hard_as_expert=0.5)
