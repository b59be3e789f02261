"""The state of a Rainbow game, and the names of its phases, moves and events."""

from enum import IntEnum, auto
from typing import Annotated

from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS
from rainbowcards.engine.state import AnyState, Public
from rainbowcards.engine.structs import Ints

HAND_SIZE = 7  # between turns


class Phase(IntEnum):
    # Chance, from the deck.
    DEAL = auto()
    TURN_UP = auto()
    DRAW = auto()
    REFILL = auto()  # a victim draws, to hold seven again
    RAIN_DRAW = auto()
    # Chance, from the target's hand.
    PICK = auto()
    RAIN_PICK = auto()
    # Moves.
    CHOOSE = auto()  # one of the four kinds of turn
    DISCARD = auto()  # after a draw
    DISCARD_OLD = auto()  # after a take
    DISCARD_COLOUR = auto()  # after picking a sun
    ANSWER = auto()  # the victim yields or shields
    GIVE_BACK = auto()  # after a yield
    KEEP_SUN = auto()  # after a shield: give a card, or discard the sun
    RAIN_GIVE = auto()
    CLAIM = auto()
    OVER = auto()


class Verb(IntEnum):
    DRAW = auto()
    TAKE = auto()
    STEAL = auto()
    RAIN = auto()
    YIELD = auto()
    SHIELD = auto()
    GIVE = auto()
    DISCARD = auto()
    CLAIM = auto()


class EventKind(IntEnum):
    DEAL = auto()  # seat was dealt card
    TURN_UP = auto()  # card started the discard pile
    TURN = auto()  # seat began a turn
    DRAW = auto()  # seat drew card
    TAKE = auto()  # seat took card from the discard pile
    DISCARD = auto()  # seat discarded card
    STEAL = auto()  # seat reached for target's hand
    SNATCH = auto()  # seat picked a sun from target, and has it
    PICK = auto()  # seat picked card from target, who still holds it
    YIELD = auto()  # seat let target have the picked card
    SHIELD = auto()  # seat gave target a sun instead
    GIVE = auto()  # seat gave card to target
    RAIN = auto()  # seat set a rain card aside
    GRAB = auto()  # in the rain, seat took card from target
    RAIN_OVER = auto()  # seat's rain card went on the discard pile
    RESHUFFLE = auto()  # all discards but the top one, card, became the deck
    CLAIM = auto()  # seat claimed the treasure
    SHOW = auto()  # seat has the complete rainbow that begins with card
    WIN = auto()  # seat won
    SUNSET = auto()  # the last turn is over with no rainbow complete, and all hands are shown


class PublicState(Public):
    hard_rain: int
    open_discard: int
    sunset: int  # how many turns each seat gets, or 0 for no limit
    has_sun_set: int
    cards_dealt: int
    discard_size: int
    discards: Annotated[Ints, MAX_CARDS]  # everyone saw each of them go down
    shown: Annotated[Ints, MAX_PLAYERS]  # at the end, each seat's complete shape, or NO_SHAPE
    shown_hands: Annotated[Ints, MAX_PLAYERS, HAND_SIZE]  # once the sun has set


class State(PublicState, AnyState):
    # Each is a card, or NO_CARD.
    picked: int  # by the thief, while the victim answers
    gained: int  # in this turn, from the discards or the victim, and so not held before
    offered: int  # in hard rain, until the blind card has been picked
