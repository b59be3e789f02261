"""What a family needs of whatever keeps its items. This is a stored format: add kinds of key, and change none.

player/ID              a `Player`
deck/ID                a `NamedDeck`
picture/TIME-ID        a `Picture`. TIME has ten digits, so the keys are in the order of play.
discovery/GAME/NAME    a `Found`
setup/GAME             what was last picked on that game's set-up page
put-away/CODE          empty: that table is not shown on the start page
waiting/CODE           empty: the album had no room for a game of that table
usage                  a `Usage`
seated                 empty: this browser came through the tunnel, and has had a seat
given                  the codes of the tables that it had been at when the computer's link took it to another browser
offer/KEY              under the owner NOBODY: such a link
table/CODE, earlier/CODE   only until `earlier_games.py` has dealt with a table of an earlier release
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from rainbowcards.tables.table_store import FamilyWrite

NOBODY = ""
USAGE = "usage"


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

    async def write(self, write: FamilyWrite) -> None:
        """Do all or nothing, and return once it would outlast a crash. Raises `ConflictError` if it came too late."""

    async def tables_of(self, owner: str) -> Sequence[TableSummary]:
        """The tables that a browser was ever admitted to, the latest first."""
