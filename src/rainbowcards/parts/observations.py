"""The part of an observation that every game has. Each game's `observations` adds the rest.

An `ObservationPart` names some cells of an observation, and a `Layout` tells compiled code where they are. Trained
models depend on the parts and their order, which never change.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.memory import AnyKnowledge
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import MAX_HAND, MAX_KINDS, NO_CARD, Public
from rainbowcards.engine.structs import Ints, Singles, Struct

MAX_PHASES = 32
MAX_SUITS = 8
ABSENT = -1

Axis: TypeAlias = Mapping[int, str | int]  # the indices to keep, each with what it stands for
SINGLE: Axis = {0: 0}


@dataclass(frozen=True)
class ObservationPart:
    """A part's name, its axes, and the most that a cell can hold."""

    name: str
    axes: tuple[Axis, ...]
    high: int = 1


class Layout(Struct):
    """Which cell each part starts at, or ABSENT. Seats are counted from the viewer, so one policy can sit anywhere."""

    phase: int
    to_move: int
    turn: int
    target: int
    deck_size: int
    hand_sizes: int
    hand: int
    last_card: int
    remembered: int
    astray: int
    gone: int
    unseen: int
    goals: int

    card_count: int
    suit_count: int
    span_count: int
    spans: Annotated[Ints, MAX_KINDS, 2]  # of cards in play whose numbers run on: the first, and how many
    suits: Annotated[Ints, MAX_SUITS]  # the colours or shapes in play
    card_cells: Annotated[Ints, MAX_KINDS]  # each card's place among those in play, or ABSENT
    suit_cells: Annotated[Ints, MAX_SUITS]
    phase_cells: Annotated[Ints, MAX_PHASES]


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
def seat_at(public: Public, viewer: int, distance: int) -> int:
    seat = viewer + distance
    return seat if seat < public.players else seat - public.players


@jit
def flag_card(at: Layout, observation: Singles, part: int, card: int) -> None:
    """In a part with a cell for each card in play."""
    if card != NO_CARD and at.card_cells[card] != ABSENT:
        observation[part + at.card_cells[card]] = 1


@jit
def write_shared(public: Public, knowledge: AnyKnowledge, at: Layout, observation: Singles) -> None:
    """Clear an observation, and write the parts that every game has."""
    for cell in range(len(observation)):
        observation[cell] = 0
    observation[at.phase + at.phase_cells[public.phase]] = 1
    observation[at.deck_size] = public.deck_size
    flag_card(at, observation, at.last_card, knowledge.last_card)
    for distance in range(public.players):
        seat = seat_at(public, knowledge.viewer, distance)
        observation[at.to_move + distance] = seat == public.seat
        observation[at.turn + distance] = seat == public.turn
        observation[at.target + distance] = seat == public.target
        observation[at.hand_sizes + distance] = public.hand_sizes[seat]
        if at.goals != ABSENT:
            observation[at.goals + distance] = public.goals[seat]

    for span in range(at.span_count):
        _write_cards(public, knowledge, at, observation, at.spans[span])


@jit
def _write_cards(public: Public, knowledge: AnyKnowledge, at: Layout, observation: Singles, span: Ints) -> None:
    """Each loop works on many cards at once: it has unsigned indexes, no branch, and few arrays that might overlap."""
    first, cell, length = np.uint64(span[0]), at.card_cells[span[0]], np.uint64(span[1])
    hand, gone, unseen = np.uint64(at.hand + cell), np.uint64(at.gone + cell), np.uint64(at.unseen + cell)
    viewer, held = knowledge.viewer, knowledge.held[knowledge.viewer]
    for index in range(length):
        card = first + index
        placed = held[card] + knowledge.gone[card] + knowledge.in_some_hand[card]
        observation[unseen + index] = np.int16(public.copies[card] - placed)
    for index in range(length):
        observation[hand + index], observation[gone + index] = held[first + index], knowledge.gone[first + index]
    for distance in range(1, public.players):
        seat, row = seat_at(public, viewer, distance), (distance - 1) * at.card_count + cell
        remembered, astray, held = np.uint64(at.remembered + row), np.uint64(at.astray + row), knowledge.held[seat]
        theirs, ours = np.int16(seat + 1), np.int16(viewer + 1)
        for index in range(length):
            card = first + index
            known, holder, somewhere = held[card], knowledge.last_holder[card], knowledge.in_some_hand[card]
            observation[remembered + index] = known
            observation[unseen + index] -= known
            observation[astray + index] = np.int16(somewhere * ((holder == theirs) | (holder == ours) | (holder == 0)))


@dataclass(frozen=True)
class Observations:
    """What one game adds to an observation."""

    rules: Ruleset
    """With the knowledge that `write` reads. They may leave out what only bots keep up, which a `Batch` then skips."""
    layout: type[Layout]
    parts: Callable[[Setup], list[ObservationPart]]
    write: Callable[[Any, Any, Any, Singles], None]
    """A `jit` function of the public state, a seat's knowledge, the layout and the observation.

    Of the knowledge it reads only what events have taught, so that a `Batch` need not copy the public state into it.
    """
    suits: Callable[[Setup], Axis] = lambda setup: {}

    def all_parts(self, setup: Setup) -> list[ObservationPart]:
        return shared_parts(setup) + self.parts(setup) + goal_parts(setup)

    def laid_out(self, setup: Setup, starts: Mapping[str, int]) -> NDArray[Any]:
        """An array of one layout."""
        layouts = self.layout.array()
        layouts.view(np.int16)[:] = ABSENT  # all ones, which is -1 at any width
        at, cards, suits, phases = (
            layouts[0],
            list(cards_in_play(setup)),
            list(self.suits(setup)),
            setup.rules.notation.phases,
        )
        for part, start in starts.items():
            at[part] = start
        spans = [(span[0], len(span)) for span in np.split(cards, np.flatnonzero(np.diff(cards) > 1) + 1)]
        at.card_count, at.card_cells[cards] = len(cards), range(len(cards))
        at.span_count, at.spans[: len(spans)] = len(spans), spans
        at.suit_count, at.suits[: len(suits)], at.suit_cells[suits] = len(suits), suits, range(len(suits))
        at.phase_cells[list(phases)] = range(len(phases))
        return layouts

    @cached_property
    def observe(self) -> Callable[[NDArray[Any], NDArray[Any], Singles], None]:
        """`write` for Python. It takes a knowledge that has looked at the table, and a layout, as arrays of one."""
        write = self.write

        def observe(known: NDArray[Any], layouts: NDArray[Any], observation: Singles) -> None:
            write(known[0], known[0], layouts[0], observation)

        return compiled(observe)
