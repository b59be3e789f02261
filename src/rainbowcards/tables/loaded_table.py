"""One table in this process's memory, with everything that waits on it."""

import asyncio
import logging
import time
from contextlib import suppress
from dataclasses import dataclass, field

from rainbowcards.engine.errors import printable
from rainbowcards.engine.notation import Move
from rainbowcards.tables.log import Admitted, Created, read_entry
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table import Table
from rainbowcards.tables.table_store import Log, TableStore
from rainbowcards.tables.workers import Worker

AWAY_SECONDS = 4

log = logging.getLogger(__name__)


@dataclass(eq=False)
class Watcher:
    """A socket. However many changes it misses, it is woken once, and then looks at the table as it is."""

    device: int | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    is_sending: bool = False  # a push is under way; that lasts only if the device has stopped reading
    is_hidden: bool = False  # its tab is behind another, so nobody is looking


class LoadedTable:
    """`table` is only a copy of the log, and may be dropped at any time that `lock` is free.

    It is ahead of the log while a change is being stored, so read it under the lock too.
    """

    def __init__(self, code: str) -> None:
        self.code = code
        self.lock = asyncio.Lock()
        self.table: Table | None = None
        self.may_be_behind = False
        self.is_damaged = False
        self.users = 0  # those who hold the lock or wait for it
        self.last_used = self._listening_since = time.monotonic()
        self.watchers: set[Watcher] = set()
        self.present: dict[int, float] = {}
        """The devices that are not away, and when each was last heard from."""

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.changed.set()

    def connected_devices(self) -> set[int]:
        looking = (watcher.device for watcher in self.watchers if not (watcher.is_sending or watcher.is_hidden))
        return {device for device in looking if device is not None}

    def away_move(self, table: Table) -> Move | None:
        """The answer that is due because its person is away. After a restart, all get the time to come back first."""
        if table.to_move is None or table.seats[table.to_move].device in self.present:
            return None
        return table.away_move() if time.monotonic() - self._listening_since > AWAY_SECONDS else None

    def hear_from(self, device: int | None) -> None:
        if device is not None:
            if device not in self.present:
                self.wake()
            self.present[device] = time.monotonic()

    def notice_absences(self) -> None:
        """A device is away only after some seconds of silence, so that a reload does not show."""
        deadline = time.monotonic() - AWAY_SECONDS
        for device in [device for device, heard in self.present.items() if heard < deadline]:
            del self.present[device]
            self.wake()

    async def load(self, store: TableStore, worker: Worker) -> Table:
        """Bring the table up to date with its log. The caller holds the lock."""
        if self.is_damaged:
            raise self._damage()
        self.may_be_behind = False
        try:
            stored = await store.read(self.code, self.table.version if self.table else 0)
        except BaseException:
            self.may_be_behind = True
            raise
        table, self.table = self.table, None
        if stored is None:
            raise RefusedError("no-table", f"there is no table {self.code}; check the code")
        if table and stored.version < table.version:  # a backup has been restored
            return await self.load(store, worker)
        try:
            self.table = self._replay(table, stored) if table else await worker(lambda: self._replay(None, stored))
        except (ValueError, LookupError, TypeError) as error:
            # The error itself may name a hidden card, so it stays out of both the answer and the server's log.
            log.error("table %s is damaged: %s", self.code, printable(" ".join(getattr(error, "__notes__", ()))))
            self.is_damaged = True
            raise self._damage() from None
        return self.table

    def _replay(self, table: Table | None, stored: Log) -> Table:
        expected = table.version + 1 if table else 1
        try:
            for version, text in stored.entries:
                entry = read_entry(text)
                if table is None and isinstance(entry, Created):
                    table = Table(self.code, entry)
                if table is None or version != expected:
                    break
                table.apply(entry)
                expected += 1
            if table is None or table.version != stored.version:
                raise LookupError
        except Exception as error:
            error.add_note(f"entry {expected} of its log is missing or cannot be replayed")
            raise
        return table

    def _damage(self) -> RefusedError:
        return RefusedError("damaged", f"table {self.code} is damaged in the database; restore it from a backup")


def host_keys(stored: Log) -> set[str]:
    """The keys of a damaged table's host, as far as its entries can still be read."""
    host, devices = None, {}
    for _, text in stored.entries:
        with suppress(ValueError):
            if isinstance(entry := read_entry(text), Admitted):
                devices[entry.token] = devices[entry.browser] = entry.device
                host = entry.device if entry.as_host else host
    return {key for key, device in devices.items() if device == host}
