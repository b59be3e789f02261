"""What the tables need of whatever keeps their logs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class ConflictError(Exception):
    """Another process got there first: the version is taken, or the table is gone."""


@dataclass(frozen=True, slots=True)
class Append:
    """Entries that end at `version`, each with the browser that it admits, and how they leave the table."""

    code: str
    version: int
    entries: Sequence[tuple[str, str | None]]
    unfinished: bool
    servers_move: bool


@dataclass(frozen=True, slots=True)
class Log:
    version: int
    entries: Sequence[tuple[int, str]]


class TableStore(Protocol):
    """Every method raises `RefusedError` if it is full or out of reach."""

    @property
    def is_shared(self) -> bool:
        """Whether another process may append too."""

    async def append(self, append: Append) -> None:
        """Return once the entries would outlast a crash. Raises `ConflictError` if they came too late."""

    async def read(self, code: str, after: int = 0) -> Log | None:
        """A table's entries after some version; None if there is no such table."""

    async def delete(self, code: str) -> None: ...
