"""The part of an observation that every game has. Each game's `observations` adds the rest.

Compiled code fills a record that is wide enough for any deck and any number of players. An `ObservationPart` names the
cells of one field that go into the observation. Trained models depend on the parts and their order, which never change.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.memory import AnyKnowledge
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import MAX_HAND, MAX_KINDS, NO_CARD
from rainbowcards.engine.structs import Ints, Struct

MAX_PHASES = 32

Axis: TypeAlias = Mapping[int, str | int]  # the indices to keep, each with what it stands for
SINGLE: Axis = {0: 0}


@dataclass(frozen=True)
class ObservationPart:
    """A field of the record, its axes, and the most that a cell can hold."""

    name: str
    axes: tuple[Axis, ...]
    high: int = 1


class Shared(Struct):
    """Seats are counted from the viewer, so that one policy can sit anywhere."""

    phase: Annotated[Ints, MAX_PHASES]
    to_move: Annotated[Ints, MAX_PLAYERS]
    turn: Annotated[Ints, MAX_PLAYERS]
    target: Annotated[Ints, MAX_PLAYERS]
    deck_size: Annotated[Ints, 1]
    hand_sizes: Annotated[Ints, MAX_PLAYERS]
    hand: Annotated[Ints, MAX_KINDS]
    last_card: Annotated[Ints, MAX_KINDS]
    remembered: Annotated[Ints, MAX_PLAYERS, MAX_KINDS]
    astray: Annotated[Ints, MAX_PLAYERS, MAX_KINDS]
    gone: Annotated[Ints, MAX_KINDS]
    unseen: Annotated[Ints, MAX_KINDS]
    goals: Annotated[Ints, MAX_PLAYERS]


def numbered(count: int, start: int = 0) -> Axis:
    return {index: index for index in range(start, count)}


def named(indices: Iterable[int], names: Sequence[str]) -> dict[int, str]:
    return {index: names[index] for index in sorted(set(indices))}


def cards_in_play(setup: Setup) -> dict[int, str]:
    """The kinds of card that can be in a hand."""
    state = setup.state[0]
    return named(state.deck[: state.deck_size].tolist(), setup.rules.notation.cards)


def shared_parts(setup: Setup) -> list[ObservationPart]:
    seats, others, cards = numbered(setup.players), numbered(setup.players, start=1), cards_in_play(setup)
    copies = int(setup.state[0].copies[list(cards)].max())
    in_hand = min(copies, MAX_HAND)
    return [
        ObservationPart("phase", (setup.rules.notation.phases,)),
        ObservationPart("to_move", (seats,)),
        ObservationPart("turn", (seats,)),
        ObservationPart("target", (seats,)),
        ObservationPart("deck_size", (SINGLE,), int(setup.state[0].deck_size)),
        ObservationPart("hand_sizes", (seats,), MAX_HAND),
        ObservationPart("hand", (cards,), in_hand),
        ObservationPart("last_card", (cards,)),
        ObservationPart("remembered", (others, cards), in_hand),
        ObservationPart("astray", (others, cards), copies),
        ObservationPart("gone", (cards,), copies),
        ObservationPart("unseen", (cards,), copies),
    ]


def goal_parts(setup: Setup) -> list[ObservationPart]:
    """The last part of all, and only if the option was given."""
    goals = setup.rules.goals
    return (
        [ObservationPart("goals", (numbered(setup.players),), goals.values[-1])]
        if goals and "goal" in setup.options
        else []
    )


@jit
def seat_at(knowledge: AnyKnowledge, distance: int) -> int:
    seat = knowledge.viewer + distance
    return seat if seat < knowledge.players else seat - knowledge.players


@jit
def fill_shared(knowledge: AnyKnowledge, features: Shared) -> None:
    """`features` starts as zeros."""
    features.phase[knowledge.phase] = 1
    features.deck_size[0] = knowledge.deck_size
    if knowledge.last_card != NO_CARD:
        features.last_card[knowledge.last_card] = 1
    # Each loop over the cards does one plain thing, so that it is compiled to work on many at once.
    for card in range(MAX_KINDS):
        features.hand[card] = knowledge.held[knowledge.viewer, card]
        features.gone[card] = knowledge.gone[card]
        features.unseen[card] = knowledge.copies[card] - knowledge.gone[card] - knowledge.in_some_hand[card]
    for distance in range(knowledge.players):
        seat = seat_at(knowledge, distance)
        features.to_move[distance] = seat == knowledge.seat
        features.turn[distance] = seat == knowledge.turn
        features.target[distance] = seat == knowledge.target
        features.goals[distance] = knowledge.goals[seat]
        features.hand_sizes[distance] = knowledge.hand_sizes[seat]
        held, remembered, astray = knowledge.held[seat], features.remembered[distance], features.astray[distance]
        for card in range(MAX_KINDS):
            remembered[card] = held[card]
            features.unseen[card] -= held[card]
        theirs, own = np.int16(seat + 1), np.int16(knowledge.viewer + 1)
        for card in range(MAX_KINDS):
            holder = knowledge.last_holder[card]
            astray[card] = knowledge.in_some_hand[card] * ((holder == theirs) | (holder == 0) | (holder == own))


@dataclass(frozen=True)
class Observations:
    """What one game adds to an observation."""

    features: type[Shared]
    parts: Callable[[Setup], list[ObservationPart]]
    fill: Callable[[NDArray[Any], NDArray[Any]], None]  # (knowledge, blank features), each an array of one
