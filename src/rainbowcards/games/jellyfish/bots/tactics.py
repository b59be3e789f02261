"""The bots of Jellyfish: its levels, and the games that `expert` learns from."""

from rainbowcards.games.jellyfish.bots import inputs
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation
from rainbowcards.games.jellyfish.bots.levels import by_level
from rainbowcards.games.jellyfish.rules.ruleset import RULES
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.policy import League, Learned, Policy, Rival
from rainbowcards.parts.bots.tactics import Tactics

FOR_TWO = League(
    options=[*[{"players": 2}] * 20, *[{"variant": "professor"}] * 3, {"goal": [4, 7]}, {"goal": 8}, {"goal": 4}],
    rivals=[Rival(Learned.ITSELF, 8), Rival(Level.RASCAL, 1), Rival(Level.MEDIUM, 1)],
)
FOR_MORE = League(
    options=[
        *[{"players": 4}] * 12,
        *[{"players": 3}] * 3,
        *({"players": players, "variant": "professor"} for players in (3, 4)),
        {"players": 3, "goal": [3, 5, 6]},
        {"players": 4, "goal": 7},
    ],
    rivals=[Rival(Learned.ITSELF, 3), Rival(Level.RASCAL, 3), Rival(Level.MEDIUM, 1)],
)
POLICY = Policy(inputs.describe, {"2": FOR_TWO, "3-4": FOR_MORE}, exploration_rate=0.05)
TACTICS = Tactics(RULES, Evaluation, by_level, POLICY)
