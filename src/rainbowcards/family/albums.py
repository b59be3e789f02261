"""Giving a game its picture and discovery, on each device that played it, by the same write that ends the game."""

import secrets
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from rainbowcards.family.discoveries import discover
from rainbowcards.family.families import Families
from rainbowcards.family.family import Change, Family
from rainbowcards.family.items import Picture, PictureSeat
from rainbowcards.family.limits import MAX_PICTURES, album_holds, size_of
from rainbowcards.family.robots import after_game
from rainbowcards.tables.log import Pictured
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table
from rainbowcards.tables.table_store import FamilyWrite
from rainbowcards.tables.tables import Tables


@asynccontextmanager
async def picturing(families: Families, table: Table) -> AsyncIterator[tuple[Pictured, Sequence[FamilyWrite]]]:
    """For a game that has just ended, the log's entry and the families' changes. Store them inside this context."""
    played, milliseconds = divmod(int(time.time() * 1000), 1000)
    id_ = f"{milliseconds:03x}{secrets.token_hex(8)[3:]}"  # so that games of one second are in order too
    pictured, writes, waiting = Pictured(game=len(table.results), played=played, id=id_, look=table.look), [], []
    async with AsyncExitStack() as locks:
        for family in map(families.of, sorted(table.results[-1].played_by)):
            await locks.enter_async_context(family.write_lock)
            change = await family.begin()
            if name := await discover(family, change, table.created.game):
                pictured = pictured.model_copy(update={"discoveries": pictured.discoveries | {family.owner: name}})
            picture = picture_of(table, pictured, family.owner)
            await count_games(family, change, [picture])
            if await add_pictures(family, change, table.code, [picture]):
                waiting.append(family.owner)
            writes.append(await family.checked(change))
        yield pictured.model_copy(update={"waiting": tuple(waiting)}), writes


def picture_of(table: Table, pictured: Pictured, browser: str) -> Picture:
    """A finished game as one device's album has it."""
    result = table.results[pictured.game - 1]
    mine = result.played_by[browser]
    seats = [
        PictureSeat(
            avatar=seat.avatar,
            arm=seat.arm,
            name=seat.name,
            level=seat.level,
            player=seat.profile.player if seat.profile and number in mine else None,
            mine=number in mine,
        )
        for number, seat in enumerate(result.players)
    ]
    return Picture(
        id=pictured.id,
        played=pictured.played,
        record=result.record.to_dict(),
        seats=seats,
        winners=list(result.winners),
        look=pictured.look,
        discovery=pictured.discoveries.get(browser),
    )


async def count_games(family: Family, change: Change, pictures: Sequence[Picture]) -> None:
    """Give the family's players their cups and streaks for these games."""
    for player in await family.players():
        counted = player
        for picture in pictures:
            counted = after_game(counted, picture)
        if counted != player:
            change.put[f"player/{player.id}"] = counted


async def add_pictures(family: Family, change: Change, code: str, pictures: Sequence[Picture]) -> list[Picture]:
    """Add those of one table's pictures that the album lacks. Returns those that must wait there for room."""
    known, waiting = set(await family.store.keys(family.owner, "picture/")), []
    count, size = len(known), change.usage.album_bytes
    for picture in (each for each in pictures if each.key not in known):
        text = picture.model_dump_json()
        if album_holds(count + 1, size + size_of(text)):
            change.put[picture.key] = text
            count, size = count + 1, size + size_of(text)
        else:
            waiting.append(picture)
    # A program can play on for ever with a full album, so the notes of what waits have a limit too.
    if waiting and len(await family.names("waiting/")) < MAX_PICTURES:
        change.put[f"waiting/{code}"] = ""
    return waiting


async def is_full(family: Family) -> bool:
    return bool(await family.names("waiting/")) or not album_holds(len(await family.picture_names()) + 1, 0)


async def delete_pictures(family: Family, tables: Tables, names: Sequence[str]) -> None:
    """Delete pictures, and give their room to the games that wait for it at their tables."""
    await family.keep({}, delete=[f"picture/{name}" for name in names])
    for code in await family.names("waiting/"):
        try:
            if not await _bring_in(family, tables, code):
                return
        except RefusedError as refusal:
            if refusal.reason not in ("no-table", "damaged"):
                raise
        await family.keep({}, delete=[f"waiting/{code}"])


async def _bring_in(family: Family, tables: Tables, code: str) -> bool:
    """Whether all fitted. A picture is stored before its table is told, and a second try does not add it again."""

    def waiting(table: Table) -> list[Pictured]:
        return [pictured for pictured in table.pictures.values() if family.owner in pictured.waiting]

    def no_longer_waiting(table: Table) -> list[Pictured]:
        return [
            pictured.model_copy(update={"waiting": tuple(each for each in pictured.waiting if each != family.owner)})
            for pictured in waiting(table)
            if (pictured.played, pictured.id) in kept
        ]

    pictures = await tables.read(code, lambda table: [picture_of(table, each, family.owner) for each in waiting(table)])
    left = await family.change(partial(add_pictures, family, code=code, pictures=pictures))
    kept = {(picture.played, picture.id) for picture in pictures if picture not in left}
    await tables.change_unseen(code, None, no_longer_waiting)
    return not left
