"""What one viewer knows: a fixed-size account, built up from the events that it witnessed and from nothing else."""

from typing import Annotated

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.state import (
    AUDIENCE,
    CARD,
    MAX_HAND,
    MAX_KINDS,
    NO_CARD,
    AnyState,
    Public,
    add_to_deck,
    add_to_hand,
    take_from_deck,
)
from rainbowcards.engine.structs import Ints, Struct, copy_shared

ONLOOKER = MAX_PLAYERS

# An audience has a bit for each seat, and one for the onlooker.
EVERYONE = (1 << (ONLOOKER + 1)) - 1


class Memory(Struct):
    """A game's `Knowledge` is its `PublicState` and this. Every count is certain: at least so many cards are there."""

    viewer: int  # a seat, or ONLOOKER
    last_card: int  # of the latest event, or NO_CARD if the viewer did not see it
    hand: Annotated[Ints, MAX_HAND]  # sorted, then NO_CARD
    gone: Annotated[Ints, MAX_KINDS]  # seen face up, and in neither a hand nor the deck
    held: Annotated[Ints, MAX_PLAYERS, MAX_KINDS]
    in_some_hand: Annotated[Ints, MAX_KINDS]  # in another seat's hand, though it is not certain whose
    last_holder: Annotated[Ints, MAX_KINDS]  # 1 + the seat that such a card was last known to be with, or 0


class AnyKnowledge(Public, Memory):
    """The fields that the functions here need. Every game's `Knowledge` has them, at offsets of its own."""


@jit
def only(seat: int) -> int:
    """The audience of one seat. Join audiences with `|`."""
    return 1 << seat


@jit
def card_as_seen(state: AnyState, event: int, viewer: int) -> int:
    return state.events[event, CARD] if state.events[event, AUDIENCE] & only(viewer) else NO_CARD


@jit
def look_at_table(state: AnyState, knowledge: AnyKnowledge) -> None:
    """Bring up to date what the viewer can see right now: the public state, and its own hand."""
    copy_shared(knowledge, state)
    size = 0 if knowledge.viewer == ONLOOKER else state.hand_sizes[knowledge.viewer]
    for index in range(MAX_HAND):
        knowledge.hand[index] = state.hands[knowledge.viewer, index] if index < size else NO_CARD


@jit
def note_gain(memory: Memory, seat: int, card: int) -> None:
    if card != NO_CARD:
        memory.held[seat, card] += 1


@jit
def note_loss(memory: Memory, seat: int, card: int) -> None:
    """A card left a hand. If the viewer did not see which, any card known to be there may have gone with it."""
    if card == NO_CARD:
        held = memory.held[seat]
        for kind in range(MAX_KINDS):
            was_there = held[kind] > 0
            held[kind] -= was_there
            memory.in_some_hand[kind] += was_there
            memory.last_holder[kind] = 1 + seat if was_there else memory.last_holder[kind]
    elif memory.held[seat, card] > 0:
        memory.held[seat, card] -= 1
    elif memory.in_some_hand[card] > 0:
        memory.in_some_hand[card] -= 1


@jit
def note_handover(memory: Memory, giver: int, receiver: int, card: int) -> None:
    note_loss(memory, giver, card)
    note_gain(memory, receiver, card)


@jit
def note_laid_down(memory: Memory, seat: int, card: int) -> None:
    note_loss(memory, seat, card)
    memory.gone[card] += 1


@jit
def unseen_copies(knowledge: AnyKnowledge, card: int) -> int:
    """How many copies of a card could be anywhere: in the deck, or in another seat's hand."""
    count: int = knowledge.copies[card] - knowledge.gone[card] - knowledge.in_some_hand[card]
    for seat in range(knowledge.players):
        count -= knowledge.held[seat, card]
    return count


@jit
def deal_afresh(knowledge: AnyKnowledge, kinds: int, generator: Generator, state: AnyState) -> None:
    """Fill `state` with what is public, and hands and a deck of the first `kinds` cards that fit the knowledge."""
    copy_shared(state, knowledge)
    state.event_count = 0
    state.deck_size = 0
    for seat in range(knowledge.players):
        state.hand_sizes[seat] = 0
        for card in range(kinds):
            for _ in range(knowledge.held[seat, card]):
                add_to_hand(state, seat, card)
    for card in range(kinds):
        for _ in range(knowledge.in_some_hand[card]):
            add_to_hand(state, _likely_holder(knowledge, card, generator, state), card)
        for _ in range(unseen_copies(knowledge, card)):
            add_to_deck(state, card)
    for seat in range(knowledge.players):
        while state.hand_sizes[seat] < knowledge.hand_sizes[seat]:
            add_to_hand(state, seat, take_from_deck(state, below(generator, state.deck_size)))


@jit
def _likely_holder(knowledge: AnyKnowledge, card: int, generator: Generator, state: AnyState) -> int:
    """A seat with room for a card that is in some hand: most often the one that last had it."""
    seat: int = knowledge.last_holder[card] - 1
    if seat < 0 or below(generator, knowledge.hand_sizes[seat] + 1) == 0:
        seat = below(generator, knowledge.players)
    while state.hand_sizes[seat] == knowledge.hand_sizes[seat]:
        seat = below(generator, knowledge.players)
    return seat
