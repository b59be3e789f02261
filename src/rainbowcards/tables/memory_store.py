"""A store that lasts as long as its process, for a program with one user."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rainbowcards.tables.store import Append, ConflictError, Log


@dataclass
class StoredTable:
    entries: list[str] = field(default_factory=list)  # that of version 1 comes first
    browsers: set[str] = field(default_factory=set)
    unfinished: bool = True


class MemoryStore:
    is_shared = False

    def __init__(self) -> None:
        self.tables: dict[str, StoredTable] = {}
        """By code. The one that changed last comes last."""

    async def append(self, append: Append) -> None:
        table = self.tables.get(append.code) or StoredTable()
        if len(table.entries) + len(append.entries) != append.version:
            raise ConflictError
        table.entries += (text for text, _ in append.entries)
        table.browsers.update(browser for _, browser in append.entries if browser is not None)
        table.unfinished = append.unfinished
        self.tables.pop(append.code, None)
        self.tables[append.code] = table

    async def read(self, code: str, after: int = 0) -> Log | None:
        table = self.tables.get(code)
        if table is None:
            return None
        return Log(len(table.entries), list(enumerate(table.entries[after:], start=after + 1)))

    async def unfinished(self, browser: str, limit: int) -> Sequence[str]:
        latest_first = reversed(self.tables.items())
        return [code for code, table in latest_first if table.unfinished and browser in table.browsers][:limit]

    async def delete(self, code: str) -> None:
        self.tables.pop(code, None)
