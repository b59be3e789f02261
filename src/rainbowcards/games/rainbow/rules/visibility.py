"""Who sees what in Rainbow, what each viewer makes of it, and the dealing of a game that fits."""

from typing import Annotated, Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.limits import MAX_PLAYERS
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
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.rules.cards import KINDS, RAIN, SHAPE_COUNT, SUN, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.rules import is_target_on_the_right, seat_with_simplest_rainbow
from rainbowcards.games.rainbow.rules.state import EventKind, Phase, PublicState, State

ATTEMPTS = 200

# What a seat's choices show of its liking for a shape. Old signs fade, because players change shape.
TAKEN, LET_GO, LEFT_LYING = 8, -6, -3
MOST_LIKING, LEAST_LIKING = 16, -12

ALWAYS = 800
TURN_CYCLE = 30_000
ROUNDS_OF_REST = 2  # after which a card's trips are no longer running


class Knowledge(PublicState, AnyKnowledge):
    liking: Annotated[Ints, MAX_PLAYERS, SHAPE_COUNT]  # above 0 if the seat seems to collect the shape
    drawn: Annotated[Ints, MAX_PLAYERS]  # how many cards each seat has had from the deck since it was shuffled
    stealing: Annotated[Ints, MAX_PLAYERS]  # how often each seat has stolen of late, up to ALWAYS
    steals: Annotated[Ints, MAX_PLAYERS]  # how many each seat has made in the whole game, up to ALWAYS
    takes: Annotated[Ints, MAX_PLAYERS]
    trips: Annotated[Ints, KINDS]  # how many times running each card was seen to change hands
    resting: Annotated[Ints, KINDS]  # the turn of its last trip, counted round and round below TURN_CYCLE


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
    _note_liking(knowledge, public, kind, seat, card)
    _note_habits(knowledge, kind, seat)
    if kind in (EventKind.TAKE, EventKind.YIELD, EventKind.GIVE, EventKind.GRAB) and card != NO_CARD:
        knowledge.trips[card] = min(trips_running(knowledge, public, card) + 1, TURN_CYCLE)
        knowledge.resting[card] = public.turns % TURN_CYCLE
    if kind in (EventKind.DEAL, EventKind.DRAW):
        knowledge.drawn[seat] += 1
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


@jit
def trips_running(knowledge: Knowledge, public: PublicState, card: int) -> int:
    rested = (public.turns - int(knowledge.resting[card])) % TURN_CYCLE
    return int(knowledge.trips[card]) if rested <= ROUNDS_OF_REST * public.players else 0


@jit
def _note_habits(knowledge: Knowledge, kind: int, seat: int) -> None:
    if kind == EventKind.TURN:
        knowledge.stealing[seat] -= knowledge.stealing[seat] // 8
    elif kind == EventKind.STEAL:
        knowledge.stealing[seat] += ALWAYS // 8
        knowledge.steals[seat] = min(knowledge.steals[seat] + 1, ALWAYS)
    elif kind == EventKind.TAKE:
        knowledge.takes[seat] = min(knowledge.takes[seat] + 1, ALWAYS)


@jit
def _note_liking(knowledge: Knowledge, public: PublicState, kind: int, seat: int, card: int) -> None:
    if kind == EventKind.TAKE:
        sign = TAKEN
    elif kind in (EventKind.DISCARD, EventKind.GIVE):
        sign = LET_GO
    elif public.open_discard and (
        kind == EventKind.STEAL or (kind == EventKind.DRAW and public.phase == Phase.DISCARD)
    ):
        sign, card = LEFT_LYING, public.discards[public.discard_size - 1]
    else:
        return
    if is_colour_card(card):
        liking = knowledge.liking[seat, shape_of(card)]
        liking = liking if liking * sign > 0 else liking // 4
        knowledge.liking[seat, shape_of(card)] = min(max(liking + sign, LEAST_LIKING), MOST_LIKING)


@jit
def _note_reshuffle(knowledge: Knowledge, public: PublicState, top: int) -> None:
    """The deck was empty, so every card that was not laid down is in a hand."""
    for seat in range(public.players):
        knowledge.drawn[seat] = 0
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
