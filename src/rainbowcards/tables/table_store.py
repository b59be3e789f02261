"""What the tables need of whatever keeps their logs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol


class ConflictError(Exception):
    """Another process got there first: the version is taken, the table is gone, or a family has changed."""


@dataclass(frozen=True, slots=True)
class FamilyWrite:
    """A change of one device's items. It holds only if the item `usage`, which is in `put`, is still as it was."""

    owner: str
    put: Mapping[str, str]
    delete: Sequence[str]
    usage_before: str | None


@dataclass(frozen=True, slots=True)
class Append:
    """Entries that end at `version`, each with the browser that it admits, and how they leave the table."""

    code: str
    version: int
    entries: Sequence[tuple[str, str | None]]
    unfinished: bool
    servers_move: bool
    families: Sequence[FamilyWrite] = ()  # the pictures of a game that these entries end: all is stored, or nothing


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
