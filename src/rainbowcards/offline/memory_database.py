"""A device's database, in memory: for pages that are drawn before the real one is opened."""

from collections.abc import Mapping, Sequence

from rainbowcards.tables.table_store import ConflictError


class MemoryDatabase:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    async def read(self, prefix: str) -> dict[str, str]:
        return {key: self.texts[key] for key in await self.keys(prefix)}

    async def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self.texts if key.startswith(prefix))

    async def write(self, *, add: Mapping[str, str], put: Mapping[str, str], delete: Sequence[str] = ()) -> None:
        kept = {key: text for key, text in self.texts.items() if not key.startswith(tuple(delete))}
        if kept.keys() & add.keys():
            raise ConflictError
        self.texts = {**kept, **add, **put}
