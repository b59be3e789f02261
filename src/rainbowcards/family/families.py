"""The families of all devices, and the copying of finished games from the tables into their albums."""

import time
from functools import partial
from weakref import WeakValueDictionary

from rainbowcards.family.family import Family
from rainbowcards.family.family_store import FamilyStore, TableSummary
from rainbowcards.family.items import MAX_PICTURES, Item, Picture, PictureSeat, TableNote
from rainbowcards.family.robots import after_game
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table
from rainbowcards.tables.tables import Tables

CATCHING_UP_SECONDS = 1.5


class Families:
    def __init__(self, store: FamilyStore, tables: Tables) -> None:
        self.store, self._tables = store, tables
        self._in_use: WeakValueDictionary[str, Family] = WeakValueDictionary()

    def of(self, owner: str) -> Family:
        return self._in_use.setdefault(owner, Family(self.store, owner))

    async def catch_up(self, owner: str, seconds: float = CATCHING_UP_SECONDS) -> bool:
        """Copy the games that a device has finished since the last time. False if some must wait for the next."""
        family, deadline = self.of(owner), time.monotonic() + seconds
        async with family.lock:
            notes = await family.table_notes()
            for summary in reversed(await self.store.tables_of(owner)):
                note = notes.get(summary.code, TableNote())
                if note.version != summary.version:
                    if time.monotonic() > deadline:
                        return False
                    await self._copy(family, summary, note)
        return True

    async def before_deleting(self, code: str, *, for_strangers: bool = True) -> None:
        """Copy a table's games for all who sat there. A stranger keeps nothing else here, as a program does not."""
        for owner in await self.store.browsers_at(code):
            if for_strangers or await self.store.keys(owner, ""):
                family = self.of(owner)
                async with family.lock:
                    summary = next((each for each in await self.store.tables_of(owner) if each.code == code), None)
                    if summary:
                        await self._copy(family, summary, (await family.table_notes()).get(code, TableNote()))
                    await family.keep({}, delete=[f"table/{code}"])

    async def _copy(self, family: Family, summary: TableSummary, note: TableNote) -> None:
        """A game that a full album has no room for stays at its table, and is tried again."""
        found: list[Picture | None] = []
        try:
            found = await self._tables.read(summary.code, partial(_pictures, family.owner, summary, note))
        except RefusedError as refusal:
            if refusal.reason not in ("damaged", "no-table"):
                raise
        items: dict[str, Item] = {}
        if any(found):
            names, players = await family.picture_names(), await family.players()
            known = {name.partition("-")[2] for name in names}
            new = [picture for picture in found if picture and picture.id not in known]
            if len(names) + len(new) > MAX_PICTURES:
                return
            for picture in new:
                players = [after_game(player, picture) for player in players]
            items = {**{picture.key: picture for picture in new}, **{f"player/{each.id}": each for each in players}}
        played = max([note.played, *(picture.played for picture in found if picture)])
        note = note.model_copy(update={"version": summary.version, "games": note.games + len(found), "played": played})
        await family.keep({**items, f"table/{summary.code}": note})


def _pictures(owner: str, summary: TableSummary, note: TableNote, table: Table) -> list[Picture | None]:
    """For each further game, its picture if it was won and that device played. A log has no times but its last."""
    device, results = table.seats.devices.get(owner), table.results[note.games :]
    pictures: list[Picture | None] = []
    first = max(int(summary.changed) - len(results), note.played + 1)
    for played, result in enumerate(results, start=first):
        seats = [
            PictureSeat(
                avatar=seat.avatar,
                arm=seat.arm,
                name=seat.name,
                level=seat.level,
                player=seat.profile.player if seat.profile and seat.device == device else None,
                mine=seat.device is not None and seat.device == device,
            )
            for seat in result.players
        ]
        is_theirs = result.winners and any(seat.mine for seat in seats)
        record = result.record.to_dict()
        pictures.append(
            Picture(played=played, record=record, seats=seats, winners=list(result.winners)) if is_theirs else None
        )
    return pictures
