"""The bots of Rainbow: its levels, and the games that `expert` learns from."""

from rainbowcards.games.rainbow.bots import inputs, stalling
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.bots.habits import RULES
from rainbowcards.games.rainbow.bots.levels import by_level
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.policy import League, Learned, Policy, Rival
from rainbowcards.parts.bots.tactics import Tactics

# The penalty for length is highest against itself, so that bots' games end, and 0 against a rival that only waits.
FOR_TWO = League(
    options=[
        *[{"players": 2}] * 20,
        *[{"rainbows": 3}] * 2,
        *[{"open_discard": False}] * 3,
        {"goal": [5, 7]},
        {"goal": 6},
        {"goal": 4},
    ],
    rivals=[
        Rival(Learned.ITSELF, 6, length_penalty=1.15),
        Rival(Learned.EXPLOITER, 10),
        Rival(Level.KEEN, 2, length_penalty=0.5),
        Rival(Level.RASCAL, 1, length_penalty=1.0),
        Rival(Level.MEDIUM, 1, length_penalty=1.0),
    ],
)
FOR_TWO_AT_SUNSET = League(
    options=[
        *[{"sunset": 40}] * 20,
        *({"sunset": turns} for turns in (4, 8, 12, 20, 30)),
        {"sunset": 15, "rainbows": 3},
        {"sunset": 40, "open_discard": False},
        {"sunset": 25, "goal": [5, 7]},
        {"sunset": 20, "goal": 6},
    ],
    rivals=[
        Rival(Learned.ITSELF, 6, length_penalty=5.5),
        Rival(Learned.EXPLOITER, 10),
        Rival(Level.SPOILER, 1),
        Rival(Level.KEEN, 1, length_penalty=1.0),
        Rival(Level.MEDIUM, 3, length_penalty=1.0),
    ],
)
FOR_MORE = League(
    options=[
        *[{"players": 4}] * 24,
        *[{"players": 3}] * 3,
        {"players": 3, "rain": "hard", "rainbows": 4},
        {"players": 4, "rainbows": 5},
        {"players": 4, "rainbows": 5, "goal": 6},
        {"players": 4, "goal": 6},
        {"players": 3, "goal": [4, 5, 6]},
        {"players": 4, "open_discard": False},
    ],
    rivals=[
        Rival(Learned.ITSELF, 4, length_penalty=5.5),
        Rival(Level.KEEN, 2, length_penalty=0.5),
        Rival(Level.RASCAL, 9, length_penalty=0.3),
        Rival(Level.MEDIUM, 1, length_penalty=1.5),
    ],
)
POLICY = Policy(
    inputs.describe,
    {"2": FOR_TWO, "2-sunset": FOR_TWO_AT_SUNSET, "3-4": FOR_MORE},
    exploration_rate=0.012,
    cost=stalling.cost,
    consolation=0.25,
)
TACTICS = Tactics(RULES, Evaluation, by_level, POLICY)
