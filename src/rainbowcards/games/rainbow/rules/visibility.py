"""Who sees what in Rainbow, what each viewer remembers of it, and the dealing of a game that fits."""

from typing import Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.memory import (
    EVERYONE,
    AnyKnowledge,
    card_as_seen,
    deal_afresh,
    look_at_table,
    note_gain,
    note_handover,
    note_laid_down,
    only,
)
from rainbowcards.engine.state import AUDIENCE, KIND, NO_CARD, NOBODY, SEAT, TARGET
from rainbowcards.games.rainbow.rules.cards import KINDS, RAIN, SUN
from rainbowcards.games.rainbow.rules.rules import is_target_on_the_right, seat_with_simplest_rainbow
from rainbowcards.games.rainbow.rules.state import HAND_SIZE, EventKind, Phase, PublicState, State

ATTEMPTS = 200


class Knowledge(PublicState, AnyKnowledge):
    """All that one viewer knows of a game."""


@jit
def audience(kind: int, seat: int, target: int) -> int:
    """Who sees an event's card. That the event happened is always public."""
    if kind in (EventKind.DEAL, EventKind.DRAW):
        return only(seat)
    if kind == EventKind.PICK:
        return only(target)
    if kind in (EventKind.YIELD, EventKind.GIVE, EventKind.GRAB):
        return only(seat) | only(target)
    return EVERYONE


@jit
def remember(knowledge: Knowledge, public: PublicState, kind: int, seat: int, target: int, card: int) -> None:
    """Learn from one event. `card` is NO_CARD if the viewer did not see it."""
    knowledge.last_card = card
    if kind in (EventKind.DEAL, EventKind.DRAW):
        note_gain(knowledge, seat, card)
    elif kind in (EventKind.DISCARD, EventKind.RAIN):
        note_laid_down(knowledge, seat, card)
    elif kind in (EventKind.YIELD, EventKind.SHIELD, EventKind.GIVE):
        note_handover(knowledge, seat, target, card)
    elif kind in (EventKind.SNATCH, EventKind.GRAB):
        note_handover(knowledge, target, seat, card)
    elif kind == EventKind.TURN_UP:
        knowledge.gone[card] += 1
    elif kind == EventKind.TAKE:
        knowledge.gone[card] -= 1
        note_gain(knowledge, seat, card)
    elif kind == EventKind.RESHUFFLE:
        _note_reshuffle(knowledge, public, card)
    elif kind == EventKind.SUNSET:
        _note_shown_hands(knowledge, public)


@jit
def _note_shown_hands(knowledge: Knowledge, public: PublicState) -> None:
    for card in range(KINDS):
        knowledge.in_some_hand[card] = 0
        for seat in range(public.players):
            knowledge.held[seat, card] = 0
    for seat in range(public.players):
        for index in range(HAND_SIZE):
            note_gain(knowledge, seat, public.shown_hands[seat, index])


@jit
def _note_reshuffle(knowledge: Knowledge, public: PublicState, top: int) -> None:
    """The deck was empty, so every card that was not laid down is in a hand."""
    for card in range(KINDS):
        if knowledge.in_some_hand[card] == 0:
            knowledge.last_holder[card] = 0
        knowledge.in_some_hand[card] = public.copies[card] - knowledge.gone[card]
        for seat in range(public.players):
            knowledge.in_some_hand[card] -= knowledge.held[seat, card]
        knowledge.gone[card] = 0
    knowledge.gone[top] += 1
    if public.phase == Phase.RAIN_DRAW:
        knowledge.gone[RAIN] += 1


@jit
def witness(state: State, viewers: NDArray[Any]) -> int:
    for event in range(state.event_count):
        kind, seat, target = state.events[event, KIND], state.events[event, SEAT], state.events[event, TARGET]
        state.events[event, AUDIENCE] = audience(kind, seat, target)
        for index in range(len(viewers)):
            knowledge = viewers[index]
            remember(knowledge, state, kind, seat, target, card_as_seen(state, event, knowledge.viewer))
    return state.event_count


@jit
def look(state: State, knowledge: Knowledge) -> None:
    look_at_table(state, knowledge)
    if state.phase == Phase.ANSWER and knowledge.viewer == state.target:
        knowledge.last_card = state.picked  # in plain sight, so a bot with no memory knows it too


@jit
def sample_state(knowledge: Knowledge, generator: Generator, state: State) -> None:
    for _ in range(ATTEMPTS):
        deal_afresh(knowledge, KINDS, generator, state)
        _sample_pending_cards(knowledge, generator, state)
        is_unclaimed = knowledge.phase == Phase.CHOOSE and seat_with_simplest_rainbow(state) != NOBODY
        is_sun_stopped = state.picked == SUN or (knowledge.phase == Phase.GIVE_BACK and state.gained == SUN)
        if not is_unclaimed and not is_sun_stopped:
            break


@jit
def _sample_pending_cards(knowledge: Knowledge, generator: Generator, state: State) -> None:
    """The card that the next step hangs on: as the viewer saw it, or else any from the hand where it must be."""
    phase, seen = knowledge.phase, knowledge.last_card
    state.picked = state.gained = state.offered = NO_CARD
    if phase == Phase.ANSWER:
        state.picked = seen if seen != NO_CARD else _any_card(state, state.target, generator)
    elif phase in (Phase.GIVE_BACK, Phase.KEEP_SUN, Phase.DISCARD_OLD, Phase.DISCARD_COLOUR):
        state.gained = seen if seen != NO_CARD else _any_card(state, state.turn, generator)
    elif phase == Phase.RAIN_PICK and state.hard_rain and not is_target_on_the_right(state):
        state.offered = _any_card(state, state.turn, generator)


@jit
def _any_card(state: State, seat: int, generator: Generator) -> int:
    card: int = state.hands[seat, below(generator, state.hand_sizes[seat])]
    return card


def pending_card(state: State) -> int:
    return state.gained if state.picked == NO_CARD else state.picked
