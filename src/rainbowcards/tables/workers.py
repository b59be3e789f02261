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
    play: Worker = at_once  # replays a stored table, or chooses a built-in bot's move
    custom_bots: Worker = at_once
    short_jobs: Worker = at_once  # what a visitor waits a moment for: a hint, a drawing, a QR code, a small file
    reviews: Worker = at_once  # its work must pickle
    files: Worker = at_once  # reads or writes a person's file; its work must pickle
