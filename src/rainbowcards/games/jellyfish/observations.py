"""What a Jellyfish observation adds: the rows, their runs, and what is known of the secret tips."""

from typing import Annotated, Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import NO_CARD
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, COLOURS, SHOWS
from rainbowcards.games.jellyfish.rules.runs import longest_run, open_run
from rainbowcards.games.jellyfish.rules.visibility import Knowledge
from rainbowcards.parts.observations import (
    ObservationPart,
    Observations,
    Shared,
    cards_in_play,
    fill_shared,
    named,
    numbered,
    seat_at,
)

ROW_END = 8  # cards: a run that is about to win, and what a shark would uncover before it


class Features(Shared):
    row_sizes: Annotated[Ints, MAX_PLAYERS]
    row_ends: Annotated[Ints, MAX_PLAYERS, ROW_END, COLOUR_COUNT]
    runs: Annotated[Ints, MAX_PLAYERS, COLOUR_COUNT]
    longest_runs: Annotated[Ints, MAX_PLAYERS, COLOUR_COUNT]
    tip: Annotated[Ints, COLOUR_COUNT]
    not_on_tip: Annotated[Ints, MAX_PLAYERS, COLOUR_COUNT]


def parts(setup: Setup) -> list[ObservationPart]:
    seats, cards = numbered(setup.players), int(setup.state[0].deck_size)
    colours = named(SHOWS[list(cards_in_play(setup))].nonzero()[1].tolist(), COLOURS)
    return [
        ObservationPart("row_sizes", (seats,), cards),
        ObservationPart("row_ends", (seats, numbered(ROW_END), colours)),
        ObservationPart("runs", (seats, colours), cards),
        ObservationPart("longest_runs", (seats, colours), cards),
        ObservationPart("tip", (colours,)),
        ObservationPart("not_on_tip", (seats, colours)),
    ]


@compiled
def fill(known: NDArray[Any], blank: NDArray[Any]) -> None:
    knowledge: Knowledge = known[0]
    features: Features = blank[0]
    fill_shared(knowledge, features)
    for colour in range(COLOUR_COUNT):
        features.tip[colour] = knowledge.tip != NO_CARD and SHOWS[knowledge.tip, colour]
    for distance in range(knowledge.players):
        seat = seat_at(knowledge, distance)
        size = int(knowledge.row_sizes[seat])
        features.row_sizes[distance] = size
        for colour in range(COLOUR_COUNT):
            features.runs[distance, colour] = open_run(knowledge, seat, colour)
            features.longest_runs[distance, colour] = longest_run(knowledge, seat, colour)
            features.not_on_tip[distance, colour] = knowledge.not_on_tip[seat, colour]
            for back in range(min(size, ROW_END)):
                features.row_ends[distance, back, colour] = SHOWS[knowledge.rows[seat, size - 1 - back], colour]


OBSERVATIONS = Observations(Features, parts, fill)
