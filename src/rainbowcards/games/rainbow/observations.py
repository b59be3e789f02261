"""What a Rainbow observation adds: the discard pile, and how far each seat is known to be with each shape."""

from typing import Annotated, Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import MAX_KINDS
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.rules.cards import (
    RAINBOW_LENGTH,
    SHAPE_COUNT,
    SHAPES,
    colour_card,
    is_colour_card,
    shape_of,
)
from rainbowcards.games.rainbow.rules.visibility import Knowledge
from rainbowcards.parts.observations import (
    SINGLE,
    ObservationPart,
    Observations,
    Shared,
    cards_in_play,
    fill_shared,
    named,
    numbered,
    seat_at,
)


class Features(Shared):
    discard_size: Annotated[Ints, 1]
    top_discard: Annotated[Ints, MAX_KINDS]
    shapes: Annotated[Ints, MAX_PLAYERS, SHAPE_COUNT]


def parts(setup: Setup) -> list[ObservationPart]:
    cards = cards_in_play(setup)
    shapes = named((shape_of(card) for card in cards if is_colour_card(card)), SHAPES)
    return [
        ObservationPart("discard_size", (SINGLE,), int(setup.state[0].deck_size)),
        ObservationPart("top_discard", (cards,)),
        ObservationPart("shapes", (numbered(setup.players), shapes), RAINBOW_LENGTH),
    ]


@compiled
def fill(known: NDArray[Any], blank: NDArray[Any]) -> None:
    knowledge: Knowledge = known[0]
    features: Features = blank[0]
    fill_shared(knowledge, features)
    features.discard_size[0] = knowledge.discard_size
    if knowledge.discard_size > 0:
        features.top_discard[knowledge.discards[knowledge.discard_size - 1]] = 1
    for distance in range(knowledge.players):
        held = knowledge.held[seat_at(knowledge, distance)]
        for shape in range(SHAPE_COUNT):
            different = 0
            for index in range(RAINBOW_LENGTH):
                different += held[colour_card(shape, index)] > 0
            features.shapes[distance, shape] = different


OBSERVATIONS = Observations(Features, parts, fill)
