"""The migration that gives their pictures to games which ended under release 1.0 or 1.1.

A store's own migration leaves `earlier/CODE` under the owner NOBODY for each table, with the time of its last change,
and `table/CODE` under each browser that was there. Each is deleted with its work, so a start that is cut short, or
two at once, give each picture once.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from rainbowcards.family.albums import add_pictures, count_games, picture_of
from rainbowcards.family.families import Families
from rainbowcards.family.family import Change, Family
from rainbowcards.family.family_store import NOBODY
from rainbowcards.family.items import Item, id_of_values
from rainbowcards.tables.loaded_table import LoadedTable
from rainbowcards.tables.log import Admitted, Created, Pictured, read_entry
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table
from rainbowcards.tables.tables import Tables


class TableNote(Item):
    """How far release 1.1 had copied a table's games to one album."""

    version: int = 0
    games: int = 0
    played: int = 0  # the time that it gave the last of them
    is_put_away: bool = False


@dataclass
class _EarlierTable:
    code: str
    changed: int
    table: Table | None = None  # None if it is damaged, or its games were all copied
    games: list[Pictured] = field(default_factory=list)
    repeats: set[int] = field(default_factory=set)  # the games whose record an earlier game had too


async def give_earlier_games_their_pictures(families: Families, tables: Tables) -> None:
    nobody, seen = families.of(NOBODY), set[str]()
    marks = await nobody.store.read(NOBODY, "earlier/")
    for key in sorted(marks, key=lambda key: float(marks[key])):
        earlier = _EarlierTable(key.removeprefix("earlier/"), int(float(marks[key])))
        browsers, may_lack_pictures = await _look_at(families, tables, earlier.code)
        if may_lack_pictures:
            await _replay(tables, earlier, seen)
        for browser in browsers:
            family = families.of(browser)
            if waiting := await family.change(partial(_give, family, earlier)):
                await tables.change_unseen(earlier.code, None, partial(_left_waiting, browser, waiting))
        await nobody.keep({}, delete=[key])


async def _look_at(families: Families, tables: Tables, code: str) -> tuple[set[str], bool]:
    """The browsers that were at a table, and whether it must be replayed, which is slow on a tablet.

    Release 1.1 missed games only at a table with several devices, or with a deck that can deal the same game twice.
    """
    log, admitted, has_own_deck = await tables.store.read(code), [], False
    for _, text in log.entries if log else ():
        with suppress(ValueError):
            match read_entry(text):
                case Admitted(browser=browser):
                    admitted.append(browser)
                case Created(deck=deck):
                    has_own_deck = deck is not None
    if log and len(admitted) == 1 and not has_own_deck:
        return set(admitted), (await _note(families.of(admitted[0]), code)).version != log.version
    return set(admitted), log is not None


async def _replay(tables: Tables, earlier: _EarlierTable, seen: set[str]) -> None:
    """An earlier log has no time but its last. A game's id is that which release 1.1 gave it, unless that is taken."""
    try:
        earlier.table = table = await LoadedTable(earlier.code).load(tables.store, tables.workers.play)
    except RefusedError as refusal:
        if refusal.reason in ("damaged", "no-table"):
            return
        raise
    for number, result in enumerate(table.results, start=1):
        if result.is_over:
            id_ = id_of_values(result.record.to_dict())
            if id_ in seen:
                id_ = id_of_values([id_, table.code, number])
                earlier.repeats.add(number)
            seen.add(id_)
            played = max(earlier.changed - len(table.results) + number, 0)
            earlier.games.append(table.pictures.get(number) or Pictured(game=number, played=played, id=id_))


async def _give(family: Family, earlier: _EarlierTable, change: Change) -> list[Pictured]:
    """Returns the games for which the album has no room."""
    code, table = earlier.code, earlier.table
    if await family.text(f"table/{code}") is None:
        return []
    note = await _note(family, code)
    change.delete.append(f"table/{code}")
    if note.is_put_away:
        change.put[f"put-away/{code}"] = ""
    if table is None:
        return []

    def is_due(game: Pictured) -> bool:
        """A picture that was copied, and is not in the album, has been deleted by a grown-up."""
        result, device = table.results[game.game - 1], table.seats.devices.get(family.owner)
        was_missed = game.game in earlier.repeats or all(seat.device != device for seat in result.players)
        return family.owner in result.played_by and (game.game > note.games or was_missed)

    pictures = [picture_of(table, game, family.owner) for game in earlier.games if is_due(game)]
    waiting = {picture.id for picture in await add_pictures(family, change, code, pictures)}
    await count_games(family, change, [picture for picture in pictures if picture.key in change.put])
    return [game for game in earlier.games if game.id in waiting]


def _left_waiting(browser: str, games: list[Pictured], table: Table) -> list[Pictured]:
    latest = [table.pictures.get(game.game, game) for game in games]
    return [game.model_copy(update={"waiting": (*game.waiting, browser)}) for game in latest]


async def _note(family: Family, code: str) -> TableNote:
    return (await family.items(f"table/{code}", TableNote)).get("", TableNote())
