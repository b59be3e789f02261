"""The bots of Jellyfish: its levels, and the games that `expert` learns from."""

from rainbowcards.bots.policy import Policy, no_cost
from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.jellyfish.bots import inputs
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation
from rainbowcards.games.jellyfish.bots.levels import by_level
from rainbowcards.games.jellyfish.rules.ruleset import RULES

POLICY = Policy(
    inputs.describe,
    inputs.describe_secrets,
    options=[
        *[{"players": 2}] * 10,
        *[{"players": 3}] * 2,
        *[{"players": 4}] * 12,
        *({"players": players, "variant": "professor"} for players in (2, 2, 3, 4)),
        {"goal": [4, 7]},
        {"goal": 8},
        {"players": 3, "goal": [3, 5, 6]},
        {"players": 4, "goal": 7},
    ],
    cost=no_cost,
)
TACTICS = Tactics(RULES, Evaluation, by_level, POLICY)
