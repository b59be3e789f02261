"""Families' items, in the database of the tables."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from rainbowcards.family.family_store import TableSummary
from rainbowcards.server.storage.family_writes import write_family
from rainbowcards.server.storage.schema import entries, family_items, tables
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.tables.table_store import FamilyWrite

PAGE = 200  # rows read at a time, so that no move waits long for the one connection of SQLite

_owner, _key, _item = family_items.c.owner, family_items.c.key, family_items.c.item


class SqlFamilyStore:
    def __init__(self, store: SqlTableStore) -> None:
        self._run = store.run

    async def read(self, owner: str, prefix: str) -> dict[str, str]:
        query = sa.select(_key, _item).where(_starts_with(owner, prefix)).order_by(_key).limit(PAGE)
        found: dict[str, str] = {}
        while True:
            rows = await self._all(query.where(_key > next(reversed(found), "")))
            found.update((key, item) for key, item in rows)
            if len(rows) < PAGE:
                return found

    async def keys(self, owner: str, prefix: str) -> Sequence[str]:
        return [key for (key,) in await self._all(sa.select(_key).where(_starts_with(owner, prefix)).order_by(_key))]

    async def write(self, write: FamilyWrite) -> None:
        def commit(connection: sa.Connection) -> None:
            write_family(connection, write)
            connection.commit()

        await self._run(commit)

    async def tables_of(self, owner: str) -> Sequence[TableSummary]:
        admitted = sa.select(entries.c.code).where(entries.c.browser == owner)
        query = sa.select(tables.c.code, tables.c.version, tables.c.changed, tables.c.unfinished)
        rows = await self._all(query.where(tables.c.code.in_(admitted)).order_by(tables.c.changed.desc()))
        return [TableSummary(*row) for row in rows]

    async def owners(self) -> Sequence[str]:
        """Every browser that keeps anything, or was admitted to a table that is unfinished."""
        admitted = sa.select(entries.c.browser).join(tables).where(entries.c.browser.is_not(None), tables.c.unfinished)
        return [owner for (owner,) in await self._all(sa.select(sa.union(sa.select(_owner), admitted).subquery()))]

    async def _all(self, query: "sa.Select[*tuple[Any, ...]]") -> Sequence[Sequence[Any]]:
        return await self._run(lambda connection: connection.execute(query).all())


def _starts_with(owner: str, prefix: str) -> sa.ColumnElement[bool]:
    """A range, which can use the index. Every character of a key sorts before the tilde."""
    return sa.and_(_owner == owner, _key >= prefix, _key < f"{prefix}~")
