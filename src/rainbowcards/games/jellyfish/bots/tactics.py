"""The bots of Jellyfish: the shared search, given this game's heuristics and sampling."""

from pathlib import Path

from rainbowcards.bots.policy import Policy
from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.jellyfish.bots import inputs
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation
from rainbowcards.games.jellyfish.bots.heuristics import by_heuristic
from rainbowcards.games.jellyfish.bots.sampling import effort, sample_likely_state
from rainbowcards.games.jellyfish.rules.ruleset import RULES

POLICY = Policy(
    Path(__file__).with_name("weights.npy"),
    inputs.describe,
    inputs.describe_secrets,
    options=[
        *[{"players": 2}] * 10,
        *[{"players": 3}] * 2,
        *[{"players": 4}] * 6,
        *({"players": players, "variant": "professor"} for players in (2, 2, 3, 4)),
        {"goal": [4, 7]},
        {"goal": 8},
        {"players": 3, "goal": [3, 5, 6]},
        {"players": 4, "goal": 7},
    ],
)
# All that `hard` has over `medium` here comes from its search.
TACTICS = Tactics(RULES, Evaluation, by_heuristic, effort, sample_likely_state, POLICY, hard_as_expert=0.5)
