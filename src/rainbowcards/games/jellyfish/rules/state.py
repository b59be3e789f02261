"""The state of a Jellyfish game, and the names of its phases, moves and events."""

from enum import IntEnum, auto
from typing import Annotated

from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS
from rainbowcards.engine.state import AnyState, Public
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules.cards import MAX_TIPS

TENTACLES_TO_FINISH = 4  # together


class Phase(IntEnum):
    # Chance.
    DEAL_TIP = auto()
    DEAL = auto()
    DRAW = auto()
    REPLACE = auto()  # the card that a school took
    # Moves.
    PLACE = auto()
    SHARK = auto()
    SCHOOL = auto()
    DISCARD = auto()
    PASS = auto()
    FINISH = auto()
    OVER = auto()


class Verb(IntEnum):
    PLACE = auto()
    SHARK = auto()
    SCHOOL = auto()
    DISCARD = auto()
    PASS = auto()
    FINISH = auto()


class EventKind(IntEnum):
    TIP = auto()  # seat got a secret tip
    DEAL = auto()  # seat was dealt card
    TURN = auto()  # seat began a turn
    DRAW = auto()  # seat drew card
    PLACE = auto()  # seat added card to its row
    SHARK = auto()  # seat's shark ate card, the last in target's row
    SCHOOL = auto()  # seat sent the school to target
    DISCARD = auto()  # seat lost card to the school
    PASS = auto()  # seat passed card to target
    EMPTY_DECK = auto()  # the game ends for want of cards
    FINISH = auto()  # seat ended its row with the tip card
    WIN = auto()  # seat won
    SURFACE = auto()  # the explorers swim up with tentacles unfinished, and nobody wins


class PublicState(Public):
    professor: int
    tips_dealt: int
    cards_dealt: int
    finishing_tip: int  # a sole winner's, or NO_CARD
    # Only in the variant `together`.
    air: int  # turns in all
    finished: int  # the number of finished tentacles
    finishers: Annotated[Ints, TENTACLES_TO_FINISH]  # each one's seat
    finished_tips: Annotated[Ints, TENTACLES_TO_FINISH]
    finished_sizes: Annotated[Ints, TENTACLES_TO_FINISH]
    row_sizes: Annotated[Ints, MAX_PLAYERS]
    # A seat's finished tentacles lie at the far end of its row, since a larger state would slow every game's bots.
    rows: Annotated[Ints, MAX_PLAYERS, MAX_CARDS]


class State(PublicState, AnyState):
    spare_tip_count: int
    spare_tips: Annotated[Ints, MAX_TIPS]
    tips: Annotated[Ints, MAX_PLAYERS]
