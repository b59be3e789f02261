"""What a game gives to the network of `expert`, and to its training."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.structs import Ints, Singles


@dataclass(frozen=True)
class Policy:
    describe: Callable[[Any, Ints, int, Any], None]  # (knowledge, moves, count, evaluation): fills its `Inputs`

    # The rest is for training alone.
    describe_secrets: Callable[[Any, int, Singles], None]  # (state, seat, row): for judging a position, never a move
    options: Sequence[Mapping[str, Any]]  # of the games to learn from, each as likely as the others
    cost: Callable[[Any, int], float]  # (state, move): what it takes off a win, for being slow or dull to watch


@jit
def no_cost(state: Any, move: int) -> float:
    return 0.0
