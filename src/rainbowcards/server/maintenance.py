"""The work that no request starts: presence, idle and old tables, waiting bots, and other processes' changes."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager

from rainbowcards.server.settings import Settings
from rainbowcards.server.storage import channel
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import Tables

ROUND_SECONDS = 1
RETENTION_SECONDS = 3600
DELETIONS_AT_ONCE = 50
DAY = 24 * 3600

# The process that stored a move makes the bot's next one. Others step in when it is this much later than the pause.
OVERDUE_SECONDS = 2

log = logging.getLogger(__name__)


class Maintenance:
    def __init__(self, tables: Tables, store: SqlTableStore, opponents: Opponents, settings: Settings) -> None:
        self._tables = tables
        self._store = store
        self._opponents = opponents
        self._settings = settings
        self._overdue_seconds = 0.0  # at the start, every waiting bot is overdue

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop, database = asyncio.get_running_loop(), self._store.database
        jobs = [(self._look_at_loaded_tables, ROUND_SECONDS), (self._wake_bots, ROUND_SECONDS)]
        if self._settings.keep_days is not None:
            jobs.append((self._delete_old_tables, RETENTION_SECONDS))
        listener = None
        if database.is_shared:
            jobs.append((self._announce_presence, ROUND_SECONDS))
            listener = channel.Listener(database.engine, lambda *heard: loop.call_soon_threadsafe(self._hear, *heard))
            listener.start()
        tasks = [asyncio.create_task(_repeat(job, seconds)) for job, seconds in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._opponents.close()
            if listener:
                await asyncio.to_thread(listener.stop)

    async def _look_at_loaded_tables(self) -> None:
        idle_since = time.monotonic() - self._settings.idle_seconds
        for code, loaded in list(self._tables.loaded.items()):
            for device in loaded.connected_devices():
                loaded.hear_from(device)
            loaded.notice_absences()
            if loaded.users:
                continue
            if loaded.table and loaded.away_move(loaded.table):
                self._opponents.attend(code)
            if loaded.last_used < idle_since:
                loaded.table, loaded.is_damaged = None, False
            if loaded.table is None and not loaded.is_damaged and not loaded.watchers:
                del self._tables.loaded[code]
                self._opponents.forget(code)

    async def _wake_bots(self) -> None:
        for code in await self._store.waiting_for_server(time.time() - self._overdue_seconds):
            self._opponents.attend(code)
        self._overdue_seconds = self._settings.pause + OVERDUE_SECONDS

    async def _delete_old_tables(self) -> None:
        since = time.time() - (self._settings.keep_days or 0) * DAY
        while codes := await self._store.delete_unchanged(since, DELETIONS_AT_ONCE):
            for code in codes:
                self._tables.hear_of_change(code)

    async def _announce_presence(self) -> None:
        tables = self._tables.loaded.values()
        here = [f"{loaded.code}:{device}" for loaded in tables for device in loaded.connected_devices()]
        if here:
            await self._store.announce(channel.PRESENT, here)

    def _hear(self, topic: str, words: Sequence[str]) -> None:
        if topic == channel.LISTENING:
            for code in self._tables.loaded:
                self._tables.hear_of_change(code)
        for word in words:
            code, _, number = word.partition(":")
            if topic == channel.CHANGED:
                self._tables.hear_of_change(code, int(number))
            elif topic == channel.PRESENT and code in self._tables.loaded:
                self._tables.loaded[code].hear_from(int(number))


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await job()
        except RefusedError:
            pass  # the database is failing, which the store has logged
        except Exception:
            log.exception("a job of the maintenance failed")
        await asyncio.sleep(seconds)
