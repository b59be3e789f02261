"""One device's players, decks, last set-ups and album, and the one way to change them."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from rainbowcards.family.family_store import USAGE, FamilyStore
from rainbowcards.family.items import Found, Item, NamedDeck, Picture, Player, Usage
from rainbowcards.family.limits import MOST, check_album_bytes, check_count, size_of
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table_store import ConflictError, FamilyWrite

T = TypeVar("T")
ItemT = TypeVar("ItemT", bound=Item)

ATTEMPTS = 50  # a change is tried again only when another process has just made one


@dataclass
class Change:
    """The items to store and to delete together, and the family's usage before them."""

    usage: Usage
    stored_usage: str | None
    put: dict[str, Item | str] = field(default_factory=dict)
    delete: list[str] = field(default_factory=list)


class Family:
    """What one device keeps. Get it from `Families.of`."""

    def __init__(self, store: FamilyStore, owner: str) -> None:
        self.store, self.owner = store, owner
        self.write_lock = asyncio.Lock()
        """Held from `begin` until the change is stored. Take it after a table's lock, and never before one."""

    async def players(self) -> list[Player]:
        """The players, with those who were changed last first."""
        return sorted((await self.items("player/", Player)).values(), key=lambda player: -player.changed)

    async def decks(self, game: str | None = None) -> list[NamedDeck]:
        decks = (await self.items("deck/", NamedDeck)).values()
        return sorted((deck for deck in decks if game in (None, deck.game)), key=lambda deck: deck.name.casefold())

    async def picture_names(self) -> list[str]:
        """The names of the album's pictures, the latest first."""
        return (await self.names("picture/"))[::-1]

    async def picture(self, name: str) -> Picture:
        found = (await self.items(f"picture/{name}", Picture)).get("")
        if found is None:
            raise RefusedError("no-picture", "this album has no such picture")
        return found

    async def discoveries(self) -> list[Found]:
        return list((await self.items("discovery/", Found)).values())

    async def put_away_codes(self) -> set[str]:
        return set(await self.names("put-away/"))

    async def put_away(self, code: str, is_put_away: bool) -> None:
        """Put a table away or bring it back, and forget those that were put away and have since been deleted."""
        gone = await self.put_away_codes() - {table.code for table in await self.store.tables_of(self.owner)}
        forgotten = gone - {code} if is_put_away else gone | {code}
        await self.keep({f"put-away/{code}": ""} if is_put_away else {}, [f"put-away/{each}" for each in forgotten])

    async def last_setup(self, game: str) -> str | None:
        return await self.text(f"setup/{game}")

    async def text(self, key: str) -> str | None:
        return (await self.store.read(self.owner, key)).get(key)

    async def names(self, prefix: str) -> list[str]:
        """The rest of each key that begins with a prefix."""
        return [key.removeprefix(prefix) for key in await self.store.keys(self.owner, prefix)]

    async def items(self, prefix: str, kind: type[ItemT]) -> dict[str, ItemT]:
        """The items under a prefix, by the rest of their keys. A damaged one is skipped, and stays in the store."""
        found = {}
        for key, text in (await self.store.read(self.owner, prefix)).items():
            with suppress(ValueError):
                found[key.removeprefix(prefix)] = kind.model_validate_json(text)
        return found

    async def keep(self, items: Mapping[str, Item | str], delete: Sequence[str] = ()) -> None:
        """Store and delete items, whatever they held before."""

        async def edit(change: Change) -> None:
            change.put.update(items)
            change.delete.extend(delete)

        await self.change(edit)

    async def change(self, edit: Callable[[Change], Awaitable[T]]) -> T:
        """Let `edit` read the family and fill in a change, and store all of that; or nothing, if there is no room.

        If another process changes the family meanwhile, `edit` is called again.
        """
        async with self.write_lock:
            for _ in range(ATTEMPTS):
                result = await edit(change := await self.begin())
                with suppress(ConflictError):
                    if change.put or change.delete:
                        await self.store.write(await self.checked(change))
                    return result
        raise RefusedError("storage", "this device's players and album keep changing; try again")

    async def begin(self) -> Change:
        stored = await self.text(USAGE)
        try:
            return Change(Usage.model_validate_json(stored or ""), stored)
        except ValueError:
            pictures = await self.store.read(self.owner, "picture/")
            return Change(Usage(album_bytes=sum(map(size_of, pictures.values()))), stored)

    async def checked(self, change: Change) -> FamilyWrite:
        """A change as the store takes it. Raises `RefusedError` if it adds more than a device keeps."""
        put = {key: item if isinstance(item, str) else item.model_dump_json() for key, item in change.put.items()}
        for kind in MOST:
            if keys := {key for key in put if key.startswith(f"{kind}/")}:
                stored = set(await self.store.keys(self.owner, f"{kind}/"))
                if not keys <= stored:
                    check_count(kind, len(keys | stored.difference(change.delete)))
        added = sum(size_of(text) for key, text in put.items() if key.startswith("picture/"))
        removed = [await self.text(key) or "" for key in set(change.delete) if key.startswith("picture/")]
        album_bytes = change.usage.album_bytes + added - sum(map(size_of, removed))
        if added:
            check_album_bytes(album_bytes)
        usage = Usage(revision=change.usage.revision + 1, album_bytes=album_bytes)
        return FamilyWrite(self.owner, put | {USAGE: usage.model_dump_json()}, change.delete, change.stored_usage)


def now() -> int:
    return int(time.time())
