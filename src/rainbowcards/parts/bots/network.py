"""The small neural network by which `expert` rates a move, in any game. `lab/training/` finds its weights.

For each move, a game describes the position that it leads to, as a row of numbers. They name no colour, shape or seat,
and count towards the goal, so one network plays every deck and goal.
"""

from pathlib import Path
from typing import Annotated

import numpy as np

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import MAX_LEGAL_MOVES, Public
from rainbowcards.engine.structs import Singles, add_products
from rainbowcards.parts.bots.ratings import Ratings

INPUTS, FIRST_LAYER, SECOND_LAYER = 256, 96, 32

# Where each layer's weights end in the one array that has them all.
FIRST_END = INPUTS * FIRST_LAYER
SECOND_END = FIRST_END + FIRST_LAYER * SECOND_LAYER
WEIGHT_COUNT = SECOND_END + SECOND_LAYER

UNRATED = 0.0
TABLE_SIZES = "2", "3-4"  # two players fight, and more of them race, so each has a network of its own


class Inputs(Ratings):
    """A game settles a move's rating itself, or leaves it UNRATED and fills that move's row of `inputs`."""

    inputs: Annotated[Singles, MAX_LEGAL_MOVES, INPUTS]
    change: Annotated[Singles, INPUTS]  # from one row to the next
    totals: Annotated[Singles, FIRST_LAYER]
    first: Annotated[Singles, FIRST_LAYER]
    second: Annotated[Singles, SECOND_LAYER]


def load_weights(path: Path) -> Singles:
    try:
        weights: Singles = np.load(path)
    except (ValueError, EOFError):
        raise ValueError(f"{path} is not a .npy file of numbers") from None
    if not isinstance(weights, np.ndarray) or weights.shape != (WEIGHT_COUNT,) or weights.dtype != np.float32:
        raise ValueError(f"{path} does not hold the {WEIGHT_COUNT:,} float32 weights of a network")
    return weights


def weights_beside(source: str) -> Singles:
    """From a source file's folder, a row for each of the `TABLE_SIZES`."""
    return np.stack([load_weights(Path(source).with_name(f"weights-{size}.npy")) for size in TABLE_SIZES])


@jit
def weights_for(public: Public, weights: Singles) -> Singles:
    row: Singles = weights[int(public.players > 2)]
    return row


@jit
def layers(weights: Singles) -> tuple[Singles, Singles, Singles]:
    return (
        weights[:FIRST_END].reshape((INPUTS, FIRST_LAYER)),
        weights[FIRST_END:SECOND_END].reshape((FIRST_LAYER, SECOND_LAYER)),
        weights[SECOND_END:],
    )


@jit
def rate_by_network(weights: Singles, evaluation: Inputs, count: int) -> None:
    """A rating is the logarithm of the odds of a good end. Rows differ little, so only their changes are weighed."""
    to_first, to_second, to_rating = layers(weights)
    change, totals, first, second = evaluation.change, evaluation.totals, evaluation.first, evaluation.second
    totals[:] = 0
    change[:] = 0
    for index in range(count):
        if evaluation.ratings[index] == UNRATED:
            row = evaluation.inputs[index]
            np.subtract(row, change, change)
            add_products(totals, change, to_first)
            np.positive(row, change)
            np.fmax(totals, np.float32(0), first)
            second[:] = 0
            add_products(second, first, to_second)
            rating = 0.0
            for unit in range(SECOND_LAYER):
                rating += max(np.float64(second[unit]), 0.0) * np.float64(to_rating[unit])
            evaluation.ratings[index] = rating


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


@jit
def side_of_table(public: Public, distance: int) -> int:
    """Where the inputs of the seat that is `distance` after the viewer go: 0 if it is next, 2 if it is last, or 1."""
    return 2 if 1 < distance == public.players - 1 else distance - 1
