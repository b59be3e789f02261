"""The ways to run slow work that the tables are given. Each kind has its own, so that none keeps another waiting."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

T = TypeVar("T")


class Worker(Protocol):
    def __call__(self, work: Callable[[], T]) -> Awaitable[T]: ...


async def at_once(work: Callable[[], T]) -> T:
    """For a program with one table, where nobody else is kept waiting."""
    return work()


@dataclass(frozen=True)
class Workers:
    logs: Worker = at_once  # replays a stored table
    bots: Worker = at_once
    custom_bots: Worker = at_once
    hints: Worker = at_once
    reviews: Worker = at_once
    files: Worker = at_once  # reads or writes a person's file; its work must pickle
