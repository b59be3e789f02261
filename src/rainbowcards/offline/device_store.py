"""All that the app keeps. This is a stored format: add kinds of key and optional fields, and change none.

format                 1
table/CODE             a `Summary`, as JSON
entry/CODE/00000001    an entry of that table's log, by its version
family/KEY             an item of the family, by its key in family/family_store.py
"""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Protocol, TypedDict

from rainbowcards.family.family_store import TableSummary
from rainbowcards.tables.table_store import Append, Log

FORMAT = 1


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
    browsers: list[str]
    unfinished: bool
    changed: float
    version: int


class DeviceStore:
    # One tab runs at a time. If the last one's final write comes late, the version that it took is a conflict here.
    is_shared = False

    def __init__(self, database: Database) -> None:
        self._database = database
        self.family = DeviceFamilyStore(database)

    async def check_format(self) -> None:
        if int((await self._database.read("format")).get("format", FORMAT)) > FORMAT:
            raise NewerFormatError

    async def append(self, append: Append) -> None:
        key, first = f"table/{append.code}", append.version - len(append.entries) + 1
        earlier = (await self._database.read(key)).get(key)
        browsers = {browser for _, browser in append.entries if browser is not None}
        browsers.update(json.loads(earlier)["browsers"] if earlier else ())
        summary = Summary(
            browsers=sorted(browsers), unfinished=append.unfinished, changed=time.time(), version=append.version
        )
        entries = {f"entry/{append.code}/{at:08}": text for at, (text, _) in enumerate(append.entries, start=first)}
        await self._database.write(add=entries, put={key: json.dumps(summary), "format": str(FORMAT)})

    async def read(self, code: str, after: int = 0) -> Log | None:
        stored = await self._database.read(f"entry/{code}/")
        entries = [(int(key.rpartition("/")[2]), text) for key, text in stored.items()]
        return Log(entries[-1][0], [entry for entry in entries if entry[0] > after]) if entries else None

    async def delete(self, code: str) -> None:
        await self._database.write(add={}, put={}, delete=[f"table/{code}", f"entry/{code}/"])


class DeviceFamilyStore:
    """There is one device, so its items need no owner."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, owner: str, prefix: str) -> dict[str, str]:
        stored = await self._database.read(f"family/{prefix}")
        return {key.removeprefix("family/"): text for key, text in stored.items()}

    async def keys(self, owner: str, prefix: str) -> Sequence[str]:
        return [key.removeprefix("family/") for key in await self._database.keys(f"family/{prefix}")]

    async def write(self, owner: str, put: Mapping[str, str], delete: Sequence[str] = ()) -> None:
        """No whole key begins another of its kind, so it can stand as a prefix."""
        texts = {f"family/{key}": text for key, text in put.items()} | {"format": str(FORMAT)}
        await self._database.write(add={}, put=texts, delete=[f"family/{key}" for key in delete])

    async def tables_of(self, owner: str) -> Sequence[TableSummary]:
        tables = [
            TableSummary(code, table["version"], table["changed"], table["unfinished"])
            for code, table in (await self._tables("")).items()
        ]
        return sorted(tables, key=lambda table: table.changed, reverse=True)

    async def browsers_at(self, code: str) -> Sequence[str]:
        return [browser for table in (await self._tables(code)).values() for browser in table["browsers"]]

    async def _tables(self, prefix: str) -> dict[str, Summary]:
        stored = await self._database.read(f"table/{prefix}")
        return {key.removeprefix("table/"): json.loads(text) for key, text in stored.items()}
