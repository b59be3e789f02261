"""What a family needs of whatever keeps its items. This is a stored format: add kinds of key, and change none.

player/ID              a `Player`
deck/ID                a `NamedDeck`
picture/TIME-ID        a `Picture`. TIME has ten digits, so the keys are in the order of play.
table/CODE             a `TableNote`
setup/GAME             what was last picked on that game's set-up page
offer/KEY              under the owner NOBODY: an `Offer`
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

NOBODY = ""


@dataclass(frozen=True, slots=True)
class TableSummary:
    code: str
    version: int
    changed: float  # seconds since 1970
    unfinished: bool


class FamilyStore(Protocol):
    """Texts by key, for each `owner`, which is the key of a browser's cookie.

    Every method raises `RefusedError` if it is full or out of reach.
    """

    async def read(self, owner: str, prefix: str) -> dict[str, str]:
        """The texts whose keys begin with `prefix`, in the order of their keys."""

    async def keys(self, owner: str, prefix: str) -> Sequence[str]:
        """The keys that begin with `prefix`, in order."""

    async def write(self, owner: str, put: Mapping[str, str], delete: Sequence[str] = ()) -> None:
        """Do all or nothing, and return once it would outlast a crash."""

    async def tables_of(self, owner: str) -> Sequence[TableSummary]:
        """The tables that a browser was ever admitted to, the latest first."""

    async def browsers_at(self, code: str) -> Sequence[str]:
        """The browsers that were ever admitted to a table."""
