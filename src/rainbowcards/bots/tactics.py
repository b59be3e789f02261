"""What the bots need of one game, and where to find it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from numpy.typing import NDArray

from rainbowcards.engine.generator import Generator
from rainbowcards.engine.structs import Ints


@dataclass(frozen=True)
class Tactics:
    new_scratch: Callable[[], NDArray[Any]]  # room to think in, for one thread; nothing in it outlives a move
    choose: Callable[[int, Any, Ints, int, Generator, NDArray[Any]], int]  # (level, knowledge, moves, count, …)


@cache
def tactics(game: str) -> Tactics:
    found: Tactics = import_module(f"{__package__}.{game}").TACTICS
    return found
