"""The bots of Rainbow: the shared search, given this game's heuristics and sampling."""

from pathlib import Path

from rainbowcards.bots.policy import Policy
from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.rainbow.bots import inputs
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.bots.heuristics import by_heuristic
from rainbowcards.games.rainbow.bots.sampling import effort, sample_likely_state
from rainbowcards.games.rainbow.rules.ruleset import RULES
from rainbowcards.games.rainbow.rules.state import Verb

POLICY = Policy(
    Path(__file__).with_name("weights.npy"),
    inputs.describe,
    inputs.describe_secrets,
    options=[
        *[{"players": 2}] * 16,
        *[{"players": 4}] * 4,
        {"players": 3},
        {"players": 3, "rain": "hard", "rainbows": 4},
        {"players": 4, "rainbows": 5, "goal": 6},
        {"players": 4, "goal": 6},
        {"players": 3, "goal": [4, 5, 6]},
        *[{"rainbows": 3}] * 2,
        {"open_discard": False},
        {"goal": [5, 7]},
        {"goal": 6},
    ],
    patience=0.996,
    round_cost=0.001,
    verb_costs={Verb.STEAL: 0.003},
)
TACTICS = Tactics(RULES, Evaluation, by_heuristic, effort, sample_likely_state, POLICY)
