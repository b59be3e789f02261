"""What a Rainbow observation adds: the discard pile, and how far each seat is known to be with each shape."""

import numpy as np

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.structs import Singles
from rainbowcards.games.rainbow.rules.cards import RAINBOW_LENGTH, SHAPES, colour_card, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.rules import turns_to_come
from rainbowcards.games.rainbow.rules.ruleset import RULES
from rainbowcards.games.rainbow.rules.state import PublicState
from rainbowcards.games.rainbow.rules.visibility import Knowledge
from rainbowcards.parts.observations import (
    ABSENT,
    SINGLE,
    Axis,
    Layout,
    ObservationPart,
    Observations,
    cards_in_play,
    flag_card,
    named,
    numbered,
    seat_at,
    write_shared,
)


class RainbowLayout(Layout):
    discard_size: int
    top_discard: int
    shapes: int
    turns_left: int


def shapes_in_play(setup: Setup) -> Axis:
    return named((shape_of(card) for card in cards_in_play(setup) if is_colour_card(card)), SHAPES)


def parts(setup: Setup) -> list[ObservationPart]:
    seats, sunset = numbered(setup.players), int(setup.state[0].sunset)
    return [
        ObservationPart("discard_size", (SINGLE,), int(setup.state[0].deck_size)),
        ObservationPart("top_discard", (cards_in_play(setup),)),
        ObservationPart("shapes", (seats, shapes_in_play(setup)), RAINBOW_LENGTH),
        *([ObservationPart("turns_left", (seats,), sunset)] if sunset else []),
    ]


@jit
def write(public: PublicState, knowledge: Knowledge, at: RainbowLayout, observation: Singles) -> None:
    write_shared(public, knowledge, at, observation)
    observation[at.discard_size] = public.discard_size
    if public.discard_size > 0:
        flag_card(at, observation, at.top_discard, public.discards[public.discard_size - 1])
    for distance in range(public.players):
        seat = seat_at(public, knowledge.viewer, distance)
        if at.turns_left != ABSENT and public.sunset:
            observation[at.turns_left + distance] = turns_to_come(public, seat)
        held = knowledge.held[seat]
        for cell in range(at.suit_count):
            first, different = np.uint8(colour_card(at.suits[cell], 0)), 0
            for index in range(RAINBOW_LENGTH):
                different += held[first + index] != 0
            observation[at.shapes + distance * at.suit_count + cell] = different


OBSERVATIONS = Observations(RULES, RainbowLayout, parts, write, shapes_in_play)
