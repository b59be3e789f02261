"""All that the app keeps. This is a stored format: add kinds of key and optional fields, and change none.

format                 2. Under 1, a game got its picture some time after its end.
table/CODE             a `Summary`, as JSON
entry/CODE/00000001    an entry of that table's log, by its version
family/KEY             an item of the family, by its key in family/family_store.py
"""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Protocol, TypedDict

from rainbowcards.family.family_store import TableSummary
from rainbowcards.tables.table_store import Append, FamilyWrite, Log

FORMAT = 2


class Database(Protocol):
    """Texts by key. Every method raises `RefusedError` if the device's storage is full or out of reach."""

    async def read(self, prefix: str) -> dict[str, str]:
        """All whose keys begin with `prefix`, in the order of their keys."""

    async def keys(self, prefix: str) -> list[str]:
        """The same, without the texts."""

    async def write(self, *, add: Mapping[str, str], put: Mapping[str, str], delete: Sequence[str] = ()) -> None:
        """Do all or nothing, and return once it would outlast a crash. `delete` has prefixes.

        Raises `ConflictError` if a key in `add` is taken.
        """


class NewerFormatError(Exception):
    """A later version of the app has changed what is stored."""


class Summary(TypedDict):
    unfinished: bool
    changed: float
    version: int


class DeviceStore:
    # One tab runs at a time. If the last one's final write comes late, the version that it took is a conflict here.
    is_shared = False

    def __init__(self, database: Database) -> None:
        self._database = database
        self._format = {"format": str(FORMAT)}  # goes with every write, unless the store is known to have it
        self.family = DeviceFamilyStore(database, self._format)

    async def check_format(self) -> None:
        if int((await self._database.read("format")).get("format", FORMAT)) > FORMAT:
            raise NewerFormatError

    async def upgrade(self) -> None:
        """Mark the tables of format 1 for `family/earlier_games.py`."""
        if (await self._database.read("format")).get("format") != "1":
            return
        self._format.clear()
        tables, notes = await self.family.tables_of(""), set(await self._database.keys("family/table/"))
        marks = {f"family/earlier/{table.code}": str(table.changed) for table in tables}
        marks |= dict.fromkeys({f"family/table/{table.code}" for table in tables} - notes, "{}")
        await self._database.write(add={}, put=marks | {"format": str(FORMAT)})

    async def append(self, append: Append) -> None:
        first = append.version - len(append.entries) + 1
        summary = Summary(unfinished=append.unfinished, changed=time.time(), version=append.version)
        entries = {f"entry/{append.code}/{at:08}": text for at, (text, _) in enumerate(append.entries, start=first)}
        put, delete = _family_keys(append.families)
        put |= {f"table/{append.code}": json.dumps(summary), **self._format}
        await self._database.write(add=entries, put=put, delete=delete)

    async def read(self, code: str, after: int = 0) -> Log | None:
        stored = await self._database.read(f"entry/{code}/")
        entries = [(int(key.rpartition("/")[2]), text) for key, text in stored.items()]
        return Log(entries[-1][0], [entry for entry in entries if entry[0] > after]) if entries else None

    async def delete(self, code: str) -> None:
        await self._database.write(add={}, put={}, delete=[f"table/{code}", f"entry/{code}/"])


class DeviceFamilyStore:
    """There is one device, so its items need no owner; and one process, so no change comes too late."""

    def __init__(self, database: Database, format_: Mapping[str, str]) -> None:
        self._database, self._format = database, format_

    async def read(self, owner: str, prefix: str) -> dict[str, str]:
        stored = await self._database.read(f"family/{prefix}")
        return {key.removeprefix("family/"): text for key, text in stored.items()}

    async def keys(self, owner: str, prefix: str) -> Sequence[str]:
        return [key.removeprefix("family/") for key in await self._database.keys(f"family/{prefix}")]

    async def write(self, write: FamilyWrite) -> None:
        put, delete = _family_keys([write])
        await self._database.write(add={}, put={**put, **self._format}, delete=delete)

    async def tables_of(self, owner: str) -> Sequence[TableSummary]:
        stored: dict[str, Summary] = {
            key: json.loads(text) for key, text in (await self._database.read("table/")).items()
        }
        tables = [
            TableSummary(key.removeprefix("table/"), table["version"], table["changed"], table["unfinished"])
            for key, table in stored.items()
        ]
        return sorted(tables, key=lambda table: table.changed, reverse=True)


def _family_keys(writes: Sequence[FamilyWrite]) -> tuple[dict[str, str], list[str]]:
    """What to put and to delete. No whole key begins another of its kind, so it can stand as a prefix."""
    put = {f"family/{key}": text for write in writes for key, text in write.put.items()}
    return put, [f"family/{key}" for write in writes for key in write.delete]
