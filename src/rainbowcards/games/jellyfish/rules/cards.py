"""Every card that a Jellyfish deck can hold. A card is its number in `NAMES`: the tentacles, then the tips."""

from enum import IntEnum
from itertools import combinations

import numpy as np

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
COLOUR_COUNT = len(COLOURS)
PAIRS = tuple(combinations(range(COLOUR_COUNT), 2))


class Encounter(IntEnum):
    NONE = 0
    SHARK = 1
    SCHOOL = 2
    RARE = 3


def _name(pair: tuple[int, int], encounter: Encounter) -> str:
    colours = "-".join(COLOURS[colour] for colour in pair)
    return f"{colours}+{encounter.name.lower()}" if encounter else colours


_TENTACLES = [(pair, encounter) for pair in PAIRS for encounter in Encounter]
_CARDS = _TENTACLES + [(pair, Encounter.NONE) for pair in PAIRS]

TENTACLE_KINDS = len(_TENTACLES)
KINDS = len(_CARDS)
TENTACLES = range(TENTACLE_KINDS)
TIPS = range(TENTACLE_KINDS, KINDS)
MAX_TIPS = 16

NAMES = tuple(_name(*card) for card in _CARDS)
# A tip is named like a plain tentacle card, so a deck, which lists both, marks it.
DECK_NAMES = tuple(f"tip {name}" if card in TIPS else name for card, name in enumerate(NAMES))

COLOURS_OF = np.array([pair for pair, _ in _CARDS], np.int16)
ENCOUNTER_OF = np.array([encounter for _, encounter in _CARDS], np.int16)
SHOWS = np.array([[colour in pair for colour in range(COLOUR_COUNT)] for pair, _ in _CARDS])
