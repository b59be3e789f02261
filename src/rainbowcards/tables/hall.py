"""All the tables, and the one write path: check, apply, store, and only then answer and announce."""

import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TypeVar

from rainbowcards.tables import requests
from rainbowcards.tables.entries import Admitted, Created, Entry
from rainbowcards.tables.keys import new_code
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.room import Room, Watcher
from rainbowcards.tables.screen import Screen
from rainbowcards.tables.showing import screen_of
from rainbowcards.tables.storage.store import Append, ConflictError, Store
from rainbowcards.tables.table import Table

T = TypeVar("T")

MAX_SOCKETS = 100  # at one table, for each device and for all the onlookers together
MAX_UNFINISHED = 12
ATTEMPTS = 5


class Hall:
    """`code` is a tidy table code, and `key` the hash of a token or cookie, or None for an onlooker."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.rooms: dict[str, Room] = {}
        self.on_servers_move: Callable[[str], None] = lambda code: None

    async def create(self, created: Created, first: Sequence[Entry]) -> str:
        """Open a table, and return its code."""
        for _ in range(ATTEMPTS):
            table = Table(new_code(), created)
            with suppress(ConflictError):
                await self._store(table, table.enter([created, *first]))
                break
        else:
            raise RefusedError("storage", "no free table code was found; try again")
        room = self._room(table.code)
        room.table = room.table or table
        room.hear_from(table.host)
        self._announce(room, table)
        return table.code

    async def change(self, code: str, key: str | None, request: Callable[[Table], Sequence[Entry]]) -> Screen:
        """Store the entries that `request` gives, if it does not refuse, and return the screen for `key`."""
        for _ in range(ATTEMPTS):
            async with self._visit(code) as (room, table):
                if entries := request(table):
                    # Copying a game takes longer as it goes on. So the table changes in place, and is dropped, to be
                    # read again, unless the change is known to be stored.
                    room.table = None
                    try:
                        await self._store(table, table.enter(entries))
                    except ConflictError:
                        continue
                    except RefusedError:
                        room.wake()  # the connection may have failed just after the commit
                        raise
                    room.table = table
                    self._announce(room, table)
                return self._screen(room, table, key)
        raise RefusedError("old-version", "the table keeps changing; look again")

    async def read(self, code: str, question: Callable[[Table], T]) -> T:
        async with self._visit(code) as (_, table):
            return question(table)

    async def screen(self, code: str, key: str | None) -> Screen:
        async with self._visit(code) as (room, table):
            return self._screen(room, table, key)

    async def is_seated(self, code: str, key: str | None) -> bool:
        with suppress(RefusedError):
            return key is not None and await self.read(code, lambda table: table.device_of(key) is not None)
        return False

    async def unfinished_screens(self, browser: str) -> list[Screen]:
        screens = []
        for code in await self.store.unfinished(browser, MAX_UNFINISHED):
            with suppress(RefusedError):
                async with self._visit(code) as (room, table):
                    if (device := table.device_of(browser)) is not None:
                        screens.append(screen_of(table, device, room.present))
        return screens

    async def delete(self, code: str, key: str | None) -> None:
        async with self._visit(code) as (room, table):
            requests.require_host(table, key)
            room.table = None
            room.wake()
            await self.store.delete(code)

    @contextmanager
    def watch(self, code: str, device: int | None) -> Iterator[Watcher]:
        room, watcher = self._room(code), Watcher(device)
        if sum(other.device == device for other in room.watchers) >= MAX_SOCKETS:
            raise RefusedError("too-many", f"at most {MAX_SOCKETS} screens can watch one table")
        room.watchers.add(watcher)
        room.hear_from(device)
        watcher.changed.set()
        try:
            yield watcher
        finally:
            room.watchers.remove(watcher)

    async def next_screen(self, code: str, key: str | None, watcher: Watcher) -> Screen:
        """Wait until the table may look different."""
        watcher.is_sending = False
        await watcher.changed.wait()
        async with self._visit(code, trust_news=True) as (room, table):
            watcher.changed.clear()
            watcher.device, watcher.is_sending = table.device_of(key), True
            return screen_of(table, watcher.device, room.present)

    def hear_of_change(self, code: str, version: int | None = None) -> None:
        """The log may have changed behind this process's back."""
        room = self.rooms.get(code)
        if room and not (version and room.table and room.table.version >= version):
            room.may_be_behind = True
            room.wake()

    def _room(self, code: str) -> Room:
        if code not in self.rooms:
            self.rooms[code] = Room(code)
        return self.rooms[code]

    @asynccontextmanager
    async def _visit(self, code: str, *, trust_news: bool = False) -> AsyncIterator[tuple[Room, Table]]:
        """A request can outrun the news of a move that another process has acknowledged, so it reads the log."""
        room = self._room(code)
        room.visitors += 1
        try:
            async with room.lock:
                table = room.table
                if table is None or room.may_be_behind or (self.store.database.is_shared and not trust_news):
                    table = await room.load(self.store)
                yield room, table
        finally:
            room.visitors -= 1
            room.last_visit = time.monotonic()

    async def _store(self, table: Table, entries: Sequence[Entry]) -> None:
        rows = [(entry.model_dump_json(), entry.browser if isinstance(entry, Admitted) else None) for entry in entries]
        await self.store.append(Append(table.code, table.version, rows, table.is_unfinished, table.is_servers_move))

    def _announce(self, room: Room, table: Table) -> None:
        room.wake()
        if table.is_servers_move:
            self.on_servers_move(table.code)

    def _screen(self, room: Room, table: Table, key: str | None) -> Screen:
        device = table.device_of(key)
        room.hear_from(device)
        return screen_of(table, device, room.present)
