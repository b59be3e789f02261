"""One device's players, decks, last set-ups and album."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from rainbowcards.family.family_store import FamilyStore
from rainbowcards.family.items import (
    MAX_DECKS,
    MAX_FAMILY_PLAYERS,
    MAX_PICTURES,
    Item,
    NamedDeck,
    Picture,
    Player,
    TableNote,
)
from rainbowcards.tables.refusals import RefusedError

ItemT = TypeVar("ItemT", bound=Item)

LIMITS = {"player": MAX_FAMILY_PLAYERS, "deck": MAX_DECKS, "picture": MAX_PICTURES}


class Family:
    """What one device keeps. Get it from `Families.of`. Hold `lock` from reading an item to writing it back."""

    def __init__(self, store: FamilyStore, owner: str) -> None:
        self.store, self.owner = store, owner
        self.lock = asyncio.Lock()

    async def players(self) -> list[Player]:
        """The players, with those who were changed last first."""
        return sorted((await self.items("player/", Player)).values(), key=lambda player: -player.changed)

    async def decks(self, game: str | None = None) -> list[NamedDeck]:
        decks = (await self.items("deck/", NamedDeck)).values()
        return sorted((deck for deck in decks if game in (None, deck.game)), key=lambda deck: deck.name.casefold())

    async def picture_names(self) -> list[str]:
        """The names of the album's pictures, the latest first."""
        return [key.removeprefix("picture/") for key in reversed(await self.store.keys(self.owner, "picture/"))]

    async def picture(self, name: str) -> Picture:
        found = (await self.items(f"picture/{name}", Picture)).get("")
        if found is None:
            raise RefusedError("no-picture", "this album has no such picture")
        return found

    async def table_notes(self) -> dict[str, TableNote]:
        return await self.items("table/", TableNote)

    async def put_away(self, code: str, is_put_away: bool) -> None:
        async with self.lock:
            note = (await self.table_notes()).get(code, TableNote())
            await self.keep({f"table/{code}": note.model_copy(update={"is_put_away": is_put_away})})

    async def last_setup(self, game: str) -> str | None:
        return (await self.store.read(self.owner, f"setup/{game}")).get(f"setup/{game}")

    async def items(self, prefix: str, kind: type[ItemT]) -> dict[str, ItemT]:
        """The items under a prefix, by the rest of their keys. A damaged one is skipped, and stays in the store."""
        found = {}
        for key, text in (await self.store.read(self.owner, prefix)).items():
            with suppress(ValueError):
                found[key.removeprefix(prefix)] = kind.model_validate_json(text)
        return found

    async def keep(self, items: Mapping[str, Item | str], delete: Sequence[str] = ()) -> None:
        """Store all the items; or none, if that would be more of some kind than a device keeps."""
        for kind, limit in LIMITS.items():
            new = {key for key in items if key.startswith(f"{kind}/")}
            if new and len(new.union(await self.store.keys(self.owner, f"{kind}/"))) > limit:
                raise RefusedError("no-room", f"a device keeps at most {limit:,} {kind}s; delete some first")
        texts = {key: item if isinstance(item, str) else item.model_dump_json() for key, item in items.items()}
        await self.store.write(self.owner, texts, delete)


def now() -> int:
    return int(time.time())
