"""The small neural network by which `expert` rates a move, in any game. `lab/training/` finds its weights.

A game describes the position once, and each move, as rows of numbers. They name no colour, shape or seat, and count
towards the goal, so one network plays every deck, goal and number of players.
"""

from pathlib import Path
from typing import Annotated

import numpy as np

from rainbowcards.bots.ratings import Ratings
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import MAX_LEGAL_MOVES
from rainbowcards.engine.structs import Singles, add_products

POSITION_INPUTS, MOVE_INPUTS = 80, 64
FIRST_LAYER, SECOND_LAYER = 64, 32

# Where each layer's weights end in the one array that has them all.
POSITION_END = POSITION_INPUTS * FIRST_LAYER
MOVE_END = POSITION_END + MOVE_INPUTS * FIRST_LAYER
HIDDEN_END = MOVE_END + FIRST_LAYER * SECOND_LAYER
WEIGHT_COUNT = HIDDEN_END + SECOND_LAYER


class Inputs(Ratings):
    """A game fills `position` and `moves`. It leaves a rating at 0 for the network, or settles it itself."""

    position: Annotated[Singles, POSITION_INPUTS]
    moves: Annotated[Singles, MAX_LEGAL_MOVES, MOVE_INPUTS]
    shared: Annotated[Singles, FIRST_LAYER]  # the position's part of the first layer
    first: Annotated[Singles, FIRST_LAYER]
    second: Annotated[Singles, SECOND_LAYER]


def load_weights(path: Path) -> Singles:
    weights: Singles = np.load(path)
    return weights


@jit
def layers(weights: Singles) -> tuple[Singles, Singles, Singles, Singles]:
    return (
        weights[:POSITION_END].reshape((POSITION_INPUTS, FIRST_LAYER)),
        weights[POSITION_END:MOVE_END].reshape((MOVE_INPUTS, FIRST_LAYER)),
        weights[MOVE_END:HIDDEN_END].reshape((FIRST_LAYER, SECOND_LAYER)),
        weights[HIDDEN_END:],
    )


@jit
def rate_by_network(weights: Singles, inputs: Inputs, count: int) -> None:
    """Ratings are logarithms of odds: in training, a move rated 1 higher was made e times as often."""
    from_position, from_move, from_first, from_second = layers(weights)
    shared, first, second = inputs.shared, inputs.first, inputs.second
    shared[:] = 0
    add_products(shared, inputs.position, from_position)
    for index in range(count):
        if inputs.ratings[index] == 0:
            for unit in range(FIRST_LAYER):
                first[unit] = shared[unit]
            add_products(first, inputs.moves[index], from_move)
            for unit in range(FIRST_LAYER):
                first[unit] = max(first[unit], np.float32(0))
            second[:] = 0
            add_products(second, first, from_first)
            rating = 0.0
            for unit in range(SECOND_LAYER):
                rating += max(np.float64(second[unit]), 0.0) * np.float64(from_second[unit])
            inputs.ratings[index] = rating


@jit
def put(row: Singles, at: int, value: float) -> int:
    """Write one input, and return where the next goes."""
    row[at] = value
    return at + 1


@jit
def put_one_of(row: Singles, at: int, which: int, size: int) -> int:
    """Of `size` inputs that are 0, set one. `which` may be out of their range, and then sets none."""
    if 0 <= which < size:
        row[at + which] = 1
    return at + size
