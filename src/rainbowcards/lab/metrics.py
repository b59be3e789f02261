"""What the lab asks of a game: who is ahead, how a game ended, and which cards are worth a closer look."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Metrics:
    early_rounds: int  # after which the leader is noted
    lead: str  # what the leader has, in words
    endings: Sequence[str]
    card_experiments: Mapping[str, Mapping[str, str | None]]  # for each, what becomes of a card; None takes it out

    # Both are `jit` functions of the game's state.
    progress: Callable[[Any, int], int]  # (state, seat)
    ending: Callable[[Any, int, int], int]  # (state, the last turn's seat, its first move): one of `endings`
