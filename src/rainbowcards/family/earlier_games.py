"""The migration that gives their pictures to games which ended under release 1.0 or 1.1.

A store's own migration leaves `earlier/CODE` under the owner NOBODY for each table, with the time of its last change,
and `table/CODE` under each browser that was there. Each is deleted with its work, so a start that is cut short, or
two at once, give each picture once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from rainbowcards.family.albums import add_pictures, count_games, picture_of
from rainbowcards.family.families import Families
from rainbowcards.family.family import Change, Family
from rainbowcards.family.family_store import NOBODY
from rainbowcards.family.items import Item, Picture, id_of_values, picture_id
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


@dataclass(frozen=True)
class _Game:
    """A finished game, as one device played it."""

    pictured: Pictured
    picture: Picture
    copies: int  # how many of that device's games so far have this record, which is all that its id stands for
    has_moved: bool  # whether the device has given up its seats since, and so release 1.1 may have missed the game


async def give_earlier_games_their_pictures(families: Families, tables: Tables) -> None:
    nobody, copies = families.of(NOBODY), defaultdict[str, Counter[str]](Counter)
    marks = await nobody.store.read(NOBODY, "earlier/")
    for key in sorted(marks, key=lambda key: float(marks[key])):
        code = key.removeprefix("earlier/")
        browsers, may_lack_pictures = await _look_at(families, tables, code)
        table = await _replayed(tables, code) if may_lack_pictures else None
        for browser in browsers:
            family = families.of(browser)
            games = list(_games(table, browser, int(float(marks[key])), copies[browser])) if table else []
            if waiting := await family.change(partial(_give, family, code, games)):
                await tables.change_unseen(code, None, partial(_left_waiting, browser, waiting))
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


async def _replayed(tables: Tables, code: str) -> Table | None:
    try:
        return await LoadedTable(code).load(tables.store, tables.workers.play)
    except RefusedError as refusal:
        if refusal.reason in ("damaged", "no-table"):
            return None
        raise


def _games(table: Table, browser: str, changed: int, copies: Counter[str]) -> Iterator[_Game]:
    """An earlier log has no time but that of its last change. The ids are those that release 1.1 gave."""
    for number, result in enumerate(table.results, start=1):
        if result.is_over and browser in result.played_by and number not in table.pictures:
            played, id_ = max(changed - len(table.results) + number, 0), id_of_values(result.record.to_dict())
            pictured = Pictured(game=number, played=played, id=id_)
            copies[id_] += 1
            has_moved = all(seat.device != table.seats.devices[browser] for seat in result.players)
            yield _Game(pictured, picture_of(table, pictured, browser), copies[id_], has_moved)


async def _give(family: Family, code: str, games: Sequence[_Game], change: Change) -> list[Pictured]:
    """Returns the games for which the album has no room. A picture that was copied, and is gone, stays deleted."""
    if await family.text(f"table/{code}") is None:
        return []
    note = await _note(family, code)
    change.delete.append(f"table/{code}")
    if note.is_put_away:
        change.put[f"put-away/{code}"] = ""
    in_album = Counter(map(picture_id, await family.picture_names() if games else ()))
    due = [
        game
        for game in games
        if game.copies > in_album[game.picture.id]
        and (game.pictured.game > note.games or game.has_moved or game.copies > 1)
    ]
    if not due:
        return []
    waiting = await add_pictures(family, change, code, [game.picture for game in due])
    await count_games(family, change, [game.picture for game in due])
    return [game.pictured for game in due if game.picture in waiting]


def _left_waiting(browser: str, games: list[Pictured], table: Table) -> list[Pictured]:
    latest = [table.pictures.get(game.game, game) for game in games]
    return [game.model_copy(update={"waiting": (*game.waiting, browser)}) for game in latest]


async def _note(family: Family, code: str) -> TableNote:
    return (await family.items(f"table/{code}", TableNote)).get("", TableNote())
