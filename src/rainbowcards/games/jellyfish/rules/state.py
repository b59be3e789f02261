"""The state of a Jellyfish game, and the names of its phases, moves and events."""

from enum import IntEnum, auto
from typing import Annotated

from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS
from rainbowcards.engine.state import AnyState, Public
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules.cards import MAX_TIPS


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


class PublicState(Public):
    professor: int
    tips_dealt: int
    cards_dealt: int
    finishing_tip: int  # the winner's, or NO_CARD
    row_sizes: Annotated[Ints, MAX_PLAYERS]
    rows: Annotated[Ints, MAX_PLAYERS, MAX_CARDS]


class State(PublicState, AnyState):
    spare_tip_count: int
    spare_tips: Annotated[Ints, MAX_TIPS]
    tips: Annotated[Ints, MAX_PLAYERS]
