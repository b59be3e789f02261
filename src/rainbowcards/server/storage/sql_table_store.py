"""Reading and appending to logs, off the event loop. Appends that come in during one commit share the next."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import sqlalchemy as sa

from rainbowcards.server.storage import channel
from rainbowcards.server.storage.database import POSTGRES_CONNECTIONS, Database, cause_of
from rainbowcards.server.storage.family_writes import write_family
from rainbowcards.server.storage.schema import entries, tables
from rainbowcards.server.workers.threads import Threads
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.table_store import Append, ConflictError, Log

T = TypeVar("T")

TIMEOUT_SECONDS = 8
SECONDS_BETWEEN_LOGS = 10  # of a database that keeps failing

log = logging.getLogger(__name__)

_INSERT_ENTRIES = entries.insert()
_UPDATE_SUMMARY = tables.update().where(tables.c.code == sa.bindparam("of"))
_READ = (
    sa.select(tables.c.version, entries.c.version, entries.c.entry)
    .outerjoin(entries, (entries.c.code == tables.c.code) & (entries.c.version > sa.bindparam("after")))
    .where(tables.c.code == sa.bindparam("of"))
    .order_by(entries.c.version)
)


class SqlTableStore:
    """A `TableStore`. It refuses if the database is full, unreachable or silent."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_shared = database.is_shared
        self._threads = Threads("database", POSTGRES_CONNECTIONS if database.is_shared else 1)
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_logged = -float(SECONDS_BETWEEN_LOGS)

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._threads(self.database.close)  # SQLite has one thread, so this comes after all its other work
        self._threads.close()

    async def append(self, append: Append) -> None:
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((append, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_all())
        await stored

    async def read(self, code: str, after: int = 0) -> Log | None:
        rows = await self.run(lambda connection: connection.execute(_READ, {"of": code, "after": after}).all())
        return Log(rows[0][0], [(version, entry) for _, version, entry in rows if version]) if rows else None

    async def waiting_for_server(self, since: float) -> Sequence[str]:
        return await self._codes(
            sa.select(tables.c.code).where(tables.c.servers_move == sa.true(), tables.c.changed <= since)
        )

    async def delete(self, code: str) -> None:
        await self._delete(tables.c.code == code)

    async def delete_unchanged(self, since: float, limit: int) -> Sequence[str]:
        is_old = tables.c.changed < since
        codes = await self._codes(sa.select(tables.c.code).where(is_old).limit(limit))
        return await self._delete(is_old & tables.c.code.in_(codes))

    async def check(self) -> None:
        await self._codes(sa.select(tables.c.code).limit(1))

    async def announce(self, topic: str, words: Sequence[str]) -> None:
        def send(connection: sa.Connection) -> None:
            channel.notify(connection, topic, words)
            connection.commit()

        await self.run(send)

    async def _codes(self, query: sa.Select[str]) -> Sequence[str]:
        return await self.run(lambda connection: connection.scalars(query).all())

    async def _delete(self, condition: sa.ColumnElement[bool]) -> Sequence[str]:
        def delete(connection: sa.Connection) -> Sequence[str]:
            codes = connection.scalars(sa.select(tables.c.code).where(condition).with_for_update()).all()
            connection.execute(tables.delete().where(tables.c.code.in_(codes)))
            self._commit(connection, codes, [0] * len(codes))
            return codes

        return await self.run(delete)

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._writer = None

    async def _write(self, batch: Sequence[tuple[Append, asyncio.Future[None]]]) -> None:
        failure: Exception | None = None
        try:
            await self.run(lambda connection: self._insert(connection, [append for append, _ in batch]))
        except ConflictError as conflict:
            if len(batch) > 1:
                for one in batch:
                    await self._write([one])
                return
            failure = conflict
        except Exception as error:  # whatever it is, the requests that wait must hear of it
            failure = error
        for _, stored in batch:
            if stored.cancelled():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    def _insert(self, connection: sa.Connection, appends: list[Append]) -> None:
        # Processes that lock tables, and then families, in the same order cannot deadlock.
        appends.sort(key=lambda append: append.code)
        now = time.time()
        created: list[dict[str, Any]] = []
        changed: list[dict[str, Any]] = []
        rows: list[dict[str, Any]] = []
        for append in appends:
            before = append.version - len(append.entries)
            summary = {
                "of" if before else "code": append.code,
                "version": append.version,
                "changed": now,
                "unfinished": append.unfinished,
                "servers_move": append.servers_move,
            }
            (changed if before else created).append(summary)
            for version, (entry, browser) in enumerate(append.entries, start=before + 1):
                rows.append({"code": append.code, "version": version, "entry": entry, "browser": browser})
        try:
            if created:
                connection.execute(tables.insert(), created)
            if changed:
                connection.execute(_UPDATE_SUMMARY, changed)
            connection.execute(_INSERT_ENTRIES, rows)
        except sa.exc.IntegrityError as error:
            raise ConflictError from error
        for write in sorted((write for append in appends for write in append.families), key=lambda write: write.owner):
            write_family(connection, write)
        self._commit(connection, [append.code for append in appends], [append.version for append in appends])

    def _commit(self, connection: sa.Connection, codes: Sequence[str], versions: Sequence[int]) -> None:
        if self.database.is_shared:
            changes = [f"{code}:{version}" for code, version in zip(codes, versions, strict=True)]
            channel.notify(connection, channel.CHANGED, changes)
        connection.commit()

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        def connected() -> T:
            with self.database.engine.connect() as connection:
                return work(connection)

        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await self._threads(connected)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            if time.monotonic() > self._last_logged + SECONDS_BETWEEN_LOGS:
                self._last_logged = time.monotonic()
                log.error("the database %s is failing: %s", self.database.name, cause_of(error))
            raise RefusedError(
                "storage", "the server's disk is full, or its database is out of reach; the game is safe, so try again"
            ) from error
