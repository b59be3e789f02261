"""What a Jellyfish observation adds: the rows, their runs, and what is known of the secret tips."""

import numpy as np

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.structs import Singles
from rainbowcards.games.jellyfish.rules.cards import COLOURS, COLOURS_OF, SHOWS, TENTACLE_KINDS
from rainbowcards.games.jellyfish.rules.ruleset import RULES
from rainbowcards.games.jellyfish.rules.state import TENTACLES_TO_FINISH, PublicState
from rainbowcards.games.jellyfish.rules.visibility import Knowledge
from rainbowcards.parts.observations import (
    ABSENT,
    SINGLE,
    Axis,
    Layout,
    ObservationPart,
    Observations,
    cards_in_play,
    named,
    numbered,
    seat_at,
    write_shared,
)

ROW_END = 8  # cards: a run that is about to win, and what a shark would uncover before it


class JellyfishLayout(Layout):
    row_sizes: int
    row_ends: int
    runs: int
    longest_runs: int
    tip: int
    not_on_tip: int
    air: int
    finished: int


def colours_in_play(setup: Setup) -> Axis:
    return named(SHOWS[list(cards_in_play(setup))].nonzero()[1].tolist(), COLOURS)


def parts(setup: Setup) -> list[ObservationPart]:
    seats, cards, colours = numbered(setup.players), int(setup.state[0].deck_size), colours_in_play(setup)
    together = [
        ObservationPart("air", (SINGLE,), int(setup.state[0].air)),
        ObservationPart("finished", (SINGLE,), TENTACLES_TO_FINISH),
    ]
    return [
        ObservationPart("row_sizes", (seats,), cards),
        ObservationPart("row_ends", (seats, numbered(ROW_END), colours)),
        ObservationPart("runs", (seats, colours), cards),
        ObservationPart("longest_runs", (seats, colours), cards),
        ObservationPart("tip", (colours,)),
        ObservationPart("not_on_tip", (seats, colours)),
        *(together if setup.is_cooperative else []),
    ]


@jit
def write(public: PublicState, knowledge: Knowledge, at: JellyfishLayout, observation: Singles) -> None:
    write_shared(public, knowledge, at, observation)
    if at.air != ABSENT and public.together:
        observation[at.air], observation[at.finished] = public.air - public.turns, public.finished
    colours = at.suit_count
    for index in range(colours if knowledge.tip >= TENTACLE_KINDS else 0):
        observation[at.tip + index] = SHOWS[knowledge.tip, at.suits[index]]
    for distance in range(public.players):
        seat = seat_at(public, knowledge.viewer, distance)
        observation[at.row_sizes + distance] = public.row_sizes[seat]
        _write_row(public, seat, at, observation, distance * colours)
        for index in range(colours if public.professor else 0):
            observation[at.not_on_tip + distance * colours + index] = knowledge.not_on_tip[seat, at.suits[index]]


@jit
def _write_row(public: PublicState, seat: int, at: JellyfishLayout, observation: Singles, offset: int) -> None:
    """One pass follows the runs in each card's two colours. A pass for each colour would take most of a step's time."""
    size, longest = int(public.row_sizes[seat]), at.longest_runs + offset
    one, other, ones_run, others_run = -1, -1, 0, 0
    for index in range(size):
        card = public.rows[seat, index]
        first, second = at.suit_cells[COLOURS_OF[card, 0]], at.suit_cells[COLOURS_OF[card, 1]]
        ones_run, others_run = (
            1 + ones_run * (first == one) + others_run * (first == other),
            1 + ones_run * (second == one) + others_run * (second == other),
        )
        one, other = first, second
        observation[longest + one] = max(observation[longest + one], np.float32(ones_run))
        observation[longest + other] = max(observation[longest + other], np.float32(others_run))
        back = size - 1 - index
        if back < ROW_END:
            end = at.row_ends + offset * ROW_END + back * at.suit_count
            observation[end + one] = observation[end + other] = 1
    if size:
        observation[at.runs + offset + one], observation[at.runs + offset + other] = ones_run, others_run


OBSERVATIONS = Observations(RULES, JellyfishLayout, parts, write, colours_in_play)
