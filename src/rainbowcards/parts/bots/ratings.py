"""Each legal move gets a rating, by a rule of thumb or a network, and the highest is played."""

from collections.abc import Callable
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import MAX_LEGAL_MOVES
from rainbowcards.engine.structs import Ints, Singles

Floats: TypeAlias = NDArray[np.float64]
Scratch: TypeAlias = NDArray[Any]  # one record of a game's evaluation
# (level, knowledge, moves, count, generator, scratch) -> one of the first `count` moves
Choose: TypeAlias = Callable[[int, Any, Ints, int, Generator, Scratch], int]

WIN = 1e6  # the rating of a move that wins for certain
NEVER = -1e6


class Ratings:
    """What a bot works out for one move. A game adds fields of its own, each an `Annotated[Floats, *shape]`."""

    ratings: Annotated[Floats, MAX_LEGAL_MOVES]

    @classmethod
    def scratch(cls) -> Scratch:
        """Room for one thread to think in. Nothing in it outlives a move."""
        evaluation: type = cls
        return np.zeros(1, _dtype(evaluation))


@cache
def _dtype(evaluation: type) -> np.dtype[Any]:
    kinds = {name: kind for base in reversed(evaluation.__mro__) for name, kind in get_annotations(base).items()}
    fields = [
        (name, np.float32 if get_args(kind)[0] == Singles else np.float64, get_args(kind)[1:])
        for name, kind in kinds.items()
    ]
    dtype: np.dtype[Any] = np.dtype((np.record, np.dtype(fields, align=True)))
    return dtype


@jit
def best_rated(evaluation: Ratings, count: int, generator: Generator) -> int:
    """The index of the highest rating; of equals, any."""
    best, equals = 0, 1
    for index in range(1, count):
        if evaluation.ratings[index] > evaluation.ratings[best]:
            best, equals = index, 1
        elif evaluation.ratings[index] == evaluation.ratings[best]:
            equals += 1
            if below(generator, equals) == 0:
                best = index
    return best


@jit
def fraction(generator: Generator) -> float:
    """A random number from 0 up to 1."""
    return below(generator, 1 << 20) / (1 << 20)
