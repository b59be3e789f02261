"""The bots of Rainbow: its levels, and the games that `expert` learns from."""

from rainbowcards.bots.policy import Policy
from rainbowcards.bots.tactics import Tactics
from rainbowcards.games.rainbow.bots import inputs, manners
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.bots.levels import by_level
from rainbowcards.games.rainbow.rules.ruleset import RULES

POLICY = Policy(
    inputs.describe,
    inputs.describe_secrets,
    options=[
        *[{"players": 2}] * 16,
        *[{"players": 4}] * 16,
        {"players": 3},
        {"players": 3, "rain": "hard", "rainbows": 4},
        {"players": 4, "rainbows": 5, "goal": 6},
        {"players": 4, "goal": 6},
        {"players": 3, "goal": [4, 5, 6]},
        *[{"rainbows": 3}] * 2,
        *[{"open_discard": False}] * 5,
        {"players": 4, "open_discard": False},
        {"goal": [5, 7]},
        {"goal": 6},
    ],
    cost=manners.cost,
)
TACTICS = Tactics(RULES, Evaluation, by_level, POLICY)
