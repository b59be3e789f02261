"""What a game gives to the network of `expert`, and to its training."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rainbowcards.engine.structs import Ints, Singles


@dataclass(frozen=True)
class Policy:
    weights_file: Path
    describe: Callable[[Any, Ints, int, Any], None]  # (knowledge, moves, count, evaluation): fills its `Inputs`

    # The rest is for training alone.
    describe_secrets: Callable[[Any, int, Singles], None]  # (state, seat, row): for judging a position, never a move
    options: Sequence[Mapping[str, Any]]  # of the games to learn from, each as likely as the others
    patience: float = 1.0  # what a win is worth a round later
    round_cost: float = 0.0  # in wins, so that a game that nobody can win is brought to an end
    verb_costs: Mapping[int, float] | None = None  # in wins, for moves that are dull to watch
