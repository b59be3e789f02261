"""The part of the compiled state that every game has: seats, hands, a deck, and the events of the latest step.

A game is a series of steps. Each is a move by the seat in `seat`, or a chance outcome when that is `CHANCE`.
"""

from typing import Annotated

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS
from rainbowcards.engine.structs import Ints, Struct

MAX_HAND = 12
MAX_KINDS = 80  # of card, in one game
MAX_LEGAL_MOVES = 16  # at one time
MAX_EVENTS = 10  # in one step

NOBODY = -1
NO_CARD = -1
CHANCE = -2
OVER = -3

# A move is one number: its verb times VERB, plus the card or seat that it names.
VERB = 128

# The columns of an event.
KIND, SEAT, TARGET, CARD, AUDIENCE = range(5)


class Public(Struct):
    """What everyone can see. A game's `PublicState` adds to it."""

    players: int
    first: int
    turn: int  # whose turn it is
    seat: int  # who must move now, or CHANCE, or OVER
    target: int  # the seat that the turn is acting on, or NOBODY
    phase: int
    turns: int  # begun so far
    deck_size: int
    together: int  # 1 if all seats win as one, or else nobody does
    goals: Annotated[Ints, MAX_PLAYERS]  # what each seat needs to win, in a game that has `Goals`
    hand_sizes: Annotated[Ints, MAX_PLAYERS]
    winners: Annotated[Ints, MAX_PLAYERS]  # 1 or 0 for each seat
    points: Annotated[Ints, MAX_PLAYERS]  # towards a championship
    copies: Annotated[Ints, MAX_KINDS]  # of each card in the whole game


class Secrets(Struct):
    """What no seat sees whole. A game's `State` is its `PublicState` and these."""

    event_count: int
    events: Annotated[Ints, MAX_EVENTS, AUDIENCE + 1]
    hands: Annotated[Ints, MAX_PLAYERS, MAX_HAND]  # sorted
    deck: Annotated[Ints, MAX_CARDS]  # a pool, whose order means nothing


class AnyState(Public, Secrets):
    """The fields that the functions here need. Every game's `State` has them, at offsets of its own."""


@jit
def next_seat(public: Public, seat: int) -> int:
    return seat + 1 if seat + 1 < public.players else 0


@jit
def previous_seat(public: Public, seat: int) -> int:
    return seat - 1 if seat > 0 else public.players - 1


@jit
def ask(public: Public, seat: int, phase: int) -> None:
    """Wait for a move from a seat, or for `CHANCE`."""
    public.seat = seat
    public.phase = phase


@jit
def emit(state: AnyState, kind: int, seat: int, target: int, card: int) -> None:
    """Note what happened. The game's `audience` decides later who saw the card."""
    event = state.event_count
    state.events[event, KIND] = kind
    state.events[event, SEAT] = seat
    state.events[event, TARGET] = target
    state.events[event, CARD] = card
    state.event_count = event + 1


@jit
def add_to_hand(state: AnyState, seat: int, card: int) -> None:
    size = state.hand_sizes[seat]
    for index in range(size):
        held = state.hands[seat, index]
        state.hands[seat, index] = min(held, card)
        card = max(held, card)
    state.hands[seat, size] = card
    state.hand_sizes[seat] = size + 1


@jit
def remove_from_hand(state: AnyState, seat: int, card: int) -> None:
    size = state.hand_sizes[seat] - 1
    for index in range(size):
        held, following = state.hands[seat, index], state.hands[seat, index + 1]
        state.hands[seat, index] = held if held < card else following
    state.hand_sizes[seat] = size


@jit
def hand_over(state: AnyState, giver: int, receiver: int, card: int) -> None:
    remove_from_hand(state, giver, card)
    add_to_hand(state, receiver, card)


@jit
def holds(state: AnyState, seat: int, card: int) -> bool:
    count = 0
    for index in range(state.hand_sizes[seat]):
        count += state.hands[seat, index] == card
    return count > 0


@jit
def add_to_deck(state: AnyState, card: int) -> None:
    state.deck[state.deck_size] = card
    state.deck_size += 1


@jit
def take_from_deck(state: AnyState, index: int) -> int:
    card: int = state.deck[index]
    state.deck_size -= 1
    state.deck[index] = state.deck[state.deck_size]
    return card


@jit
def offer(moves: Ints, count: int, verb: int, operand: int) -> int:
    """Add a move to the `count` listed so far, and return their new number."""
    moves[count] = verb * VERB + operand
    return count + 1


@jit
def offer_cards(state: AnyState, moves: Ints, count: int, verb: int, but: int, below: int) -> int:
    """Offer a move for each kind of card in the mover's hand that is `below` a limit, leaving out one copy of `but`."""
    seat, previous = state.seat, NO_CARD
    for index in range(state.hand_sizes[seat]):
        card = state.hands[seat, index]
        if card == but:
            but = NO_CARD
        elif card != previous and card < below:
            count, previous = offer(moves, count, verb, card), card
    return count
