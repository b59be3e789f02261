"""A store that lasts as long as its process, for a program with one user."""

from rainbowcards.tables.table_store import Append, ConflictError, Log


class MemoryStore:
    is_shared = False

    def __init__(self) -> None:
        self._logs: dict[str, list[str]] = {}

    async def append(self, append: Append) -> None:
        if len(self._logs.get(append.code, ())) + len(append.entries) != append.version:
            raise ConflictError
        self._logs.setdefault(append.code, []).extend(text for text, _ in append.entries)

    async def read(self, code: str, after: int = 0) -> Log | None:
        entries = self._logs.get(code)
        return None if entries is None else Log(len(entries), list(enumerate(entries[after:], start=after + 1)))

    async def delete(self, code: str) -> None:
        self._logs.pop(code, None)
