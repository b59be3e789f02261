"""What the lab asks of a game: who is ahead, how a game ended, and which cards are worth a closer look."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.state import Public


@dataclass(frozen=True)
class Metrics:
    early_rounds: int  # after which the leader is noted
    lead: str  # what the leader has, in words
    endings: Sequence[str]
    card_experiments: Mapping[str, Mapping[str, str | None]]  # for each, what becomes of a card; None takes it out

    # Both are `jit` functions of the game's state.
    progress: Callable[[Any, int], int]  # (state, seat)
    ending: Callable[[Any, int, int], int]  # (state, the last turn's seat, its first move): one of `endings`

    # Kinds of card whose number a sweep can vary: each card of the kind, and the plain card that it is swapped with.
    groups: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    # (options): the `endings` that such a game can have, if it cannot have them all
    possible_endings: Callable[[Options], range] | None = None


@jit
def head_start(state: Public, seat: int) -> int:
    """How much lower the seat's goal is than the highest. It counts towards its `progress`."""
    highest = 0
    for other in range(state.players):
        highest = max(highest, int(state.goals[other]))
    return highest - int(state.goals[seat])
