"""All the tables, and the one write path: check, apply, store, and only then answer and announce."""

import math
import time
from collections.abc import AsyncIterator, Callable, Container, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from typing import TypeAlias, TypeVar

from rainbowcards.tables import requests
from rainbowcards.tables.keys import code_for
from rainbowcards.tables.loaded_table import LoadedTable, Watcher, host_keys
from rainbowcards.tables.log import Admitted, Created, CurtainSet, Entry, Moved, Pictured, Undone
from rainbowcards.tables.rate_limit import RateLimit
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import Screen, screen_of
from rainbowcards.tables.seating import Keys, is_repeat, readmit
from rainbowcards.tables.table import Table
from rainbowcards.tables.table_store import Append, ConflictError, FamilyWrite, TableStore
from rainbowcards.tables.workers import Workers

T = TypeVar("T")

Picturing: TypeAlias = Callable[[Table], AbstractAsyncContextManager[tuple[Pictured, Sequence[FamilyWrite]]]]
"""Gives what is to be stored with the end of a table's game, and keeps those families from changing meanwhile."""

MAX_SOCKETS = 100  # at one table, for each device and for all the onlookers together
ATTEMPTS = 5
CHANGE_SECONDS = 15  # the span in which changes are counted
FREE_CHANGES = 3  # after a move: enough to deal again and lift a curtain, however fast a program plays


class Tables:
    """`code` is a tidy table code, and `key` the hash of a token or cookie, or None for an onlooker."""

    def __init__(self, store: TableStore, workers: Workers, change_limit: int | None = None) -> None:
        """`change_limit` is how many changes that are not moves one device may make at a table in a minute."""
        self._changes: RateLimit | None = None
        if change_limit:
            count = math.ceil(change_limit * CHANGE_SECONDS / 60)
            self._changes = RateLimit(count, CHANGE_SECONDS, f"{change_limit} changes a minute, moves aside")
        self.workers = workers
        self.store = store
        self.loaded: dict[str, LoadedTable] = {}
        self.on_servers_move: Callable[[str], None] = lambda code: None
        self.picturing: Picturing | None = None

    async def create(self, created: Created, first: Sequence[Entry], *, seed: int | None = None) -> str:
        """Open a table, and return its code. `first` admits its host; with the same token, it is the same table."""
        host = next(entry for entry in first if isinstance(entry, Admitted))
        for attempt in range(ATTEMPTS):
            table = Table(code_for(host.token, attempt), created, seed)
            try:
                await self._store(table, table.enter([created, *first]))
                break
            except ConflictError:
                if await self._readmit_host(table.code, created, Keys(host.token, host.browser, address=host.address)):
                    return table.code
        else:
            raise RefusedError("storage", "no free table code was found; try again")
        loaded = self._loaded(table.code)
        loaded.table = loaded.table or table
        loaded.hear_from(table.seats.host)
        self._announce(loaded, table)
        return table.code

    async def change(self, code: str, key: str | None, request: Callable[[Table], Sequence[Entry]]) -> Screen:
        """Store the entries that `request` gives, if it does not refuse, and return the screen for `key`."""
        return await self._change(code, key, request, lambda loaded, table: _screen(loaded, table, key))

    async def change_unseen(self, code: str, key: str | None, request: Callable[[Table], Sequence[Entry]]) -> int:
        """Like `change`, for one who has no use for a screen. Returns the table's version."""
        return await self._change(code, key, request, lambda _, table: table.version)

    async def _change(
        self,
        code: str,
        key: str | None,
        request: Callable[[Table], Sequence[Entry]],
        answer: Callable[[LoadedTable, Table], T],
    ) -> T:
        for _ in range(ATTEMPTS):
            async with self._locked(code) as (loaded, table):
                if entries := request(table):
                    if self._changes and _counts_as_change(table, entries):
                        self._changes.count_or_refuse((code, table.seats.device_of(key)))  # newcomers count as one
                    # Copying a game takes longer as it goes on. So the table changes in place, and is dropped, to be
                    # read again, unless the change is known to be stored.
                    loaded.table = None
                    try:
                        await self._store(table, table.enter(entries))
                    except ConflictError:
                        continue
                    except RefusedError:
                        loaded.wake()  # the connection may have failed just after the commit
                        raise
                    loaded.table = table
                    self._announce(loaded, table)
                loaded.hear_from(table.seats.device_of(key))
                return answer(loaded, table)
        raise RefusedError("old-version", "the table keeps changing; look again")

    async def read(self, code: str, question: Callable[[Table], T]) -> T:
        async with self._locked(code) as (_, table):
            return question(table)

    async def screen(self, code: str, key: str | None) -> Screen:
        async with self._locked(code) as (loaded, table):
            loaded.hear_from(table.seats.device_of(key))
            return _screen(loaded, table, key)

    def present(self, code: str) -> Container[int]:
        """The devices that are not away."""
        return self._loaded(code).present

    async def is_seated(self, code: str, key: str | None) -> bool:
        with suppress(RefusedError):
            return key is not None and await self.read(code, lambda table: table.seats.device_of(key) is not None)
        return False

    async def screens_of(self, browser: str, codes: Sequence[str]) -> list[Screen]:
        """Of those tables at which the browser has a place. Looking at them does not count as being there."""
        screens = []
        for code in codes:
            with suppress(RefusedError):
                async with self._locked(code) as (loaded, table):
                    if (device := table.seats.device_of(browser)) is not None:
                        screens.append(screen_of(table, device, loaded.present))
        return screens

    async def delete(self, code: str, key: str | None) -> None:
        try:
            await self.read(code, lambda table: requests.require_host(table, key))
        except RefusedError as refusal:
            stored = await self.store.read(code) if refusal.reason == "damaged" else None
            if stored is None or key not in host_keys(stored):
                raise
        loaded = self._loaded(code)
        async with loaded.lock:
            loaded.table, loaded.is_damaged = None, False
            loaded.wake()
            await self.store.delete(code)

    @contextmanager
    def watch(self, code: str, device: int | None) -> Iterator[Watcher]:
        loaded, watcher = self._loaded(code), Watcher(device)
        _require_free_socket(loaded, device)
        loaded.watchers.add(watcher)
        loaded.hear_from(device)
        watcher.changed.set()
        try:
            yield watcher
        finally:
            loaded.watchers.remove(watcher)

    async def next_screen(self, code: str, key: str | None, watcher: Watcher) -> Screen:
        """Wait until the table may look different."""
        watcher.is_sending = False
        await watcher.changed.wait()
        async with self._locked(code, trust_news=True) as (loaded, table):
            watcher.changed.clear()
            if (device := table.seats.device_of(key)) != watcher.device:
                _require_free_socket(loaded, device)
            watcher.device, watcher.is_sending = device, True
            return _screen(loaded, table, key)

    def hear_of_change(self, code: str, version: int | None = None) -> None:
        """The log may have changed behind this process's back."""
        loaded = self.loaded.get(code)
        if loaded and not (version and loaded.table and loaded.table.version >= version):
            loaded.may_be_behind = True
            loaded.wake()

    async def _readmit_host(self, code: str, created: Created, keys: Keys) -> bool:
        with suppress(RefusedError):
            if await self.read(code, lambda table: is_repeat(table, created, keys)):
                await self.change(code, keys.token, lambda table: readmit(table, keys))
                return True
        return False

    def _loaded(self, code: str) -> LoadedTable:
        if code not in self.loaded:
            self.loaded[code] = LoadedTable(code)
        return self.loaded[code]

    @asynccontextmanager
    async def _locked(self, code: str, *, trust_news: bool = False) -> AsyncIterator[tuple[LoadedTable, Table]]:
        """A request can outrun the news of a move that another process has acknowledged, so it reads the log."""
        loaded = self._loaded(code)
        loaded.users += 1
        try:
            async with loaded.lock:
                table = loaded.table
                if table is None or loaded.may_be_behind or (self.store.is_shared and not trust_news):
                    table = await loaded.load(self.store, self.workers.play)
                yield loaded, table
        finally:
            loaded.users -= 1
            loaded.last_used = time.monotonic()

    async def _store(self, table: Table, entries: Sequence[Entry]) -> None:
        result = table.results[-1] if table.results else None
        if self.picturing and result and result.is_over and result.version > table.version - len(entries):
            async with self.picturing(table) as (pictured, families):
                await self._append(table, [*entries, table.apply(pictured)], families)
        else:
            await self._append(table, entries, ())

    async def _append(self, table: Table, entries: Sequence[Entry], families: Sequence[FamilyWrite]) -> None:
        rows = [(entry.model_dump_json(), entry.browser if isinstance(entry, Admitted) else None) for entry in entries]
        append = Append(table.code, table.version, rows, table.is_unfinished, table.is_servers_move, families)
        await self.store.append(append)

    def _announce(self, loaded: LoadedTable, table: Table) -> None:
        loaded.wake()
        if table.is_servers_move:
            self.on_servers_move(table.code)


def _screen(loaded: LoadedTable, table: Table, key: str | None) -> Screen:
    return screen_of(table, table.seats.devices.get(key or ""), loaded.present)


def _require_free_socket(loaded: LoadedTable, device: int | None) -> None:
    if sum(watcher.device == device for watcher in loaded.watchers) >= MAX_SOCKETS:
        raise RefusedError("too-many", f"at most {MAX_SOCKETS} screens can watch one table")


def _counts_as_change(table: Table, entries: Sequence[Entry]) -> bool:
    """A curtain can always fall, as it must have been lifted first."""
    match entries:
        case [Moved()] | [Pictured(), *_] | [CurtainSet(lifted=None), *_]:
            return False
        case [Undone()]:
            return True
    return table.version - table.last_moved_at >= FREE_CHANGES
