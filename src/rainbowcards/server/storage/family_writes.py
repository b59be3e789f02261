"""Changing a family's items inside a transaction, which may be the one that ends a game."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from rainbowcards.family.family_store import USAGE
from rainbowcards.server.storage.schema import family_items
from rainbowcards.tables.table_store import ConflictError, FamilyWrite

_owner, _key, _item = family_items.c.owner, family_items.c.key, family_items.c.item


def write_family(connection: sa.Connection, write: FamilyWrite) -> None:
    """Every change replaces the family's usage first. So of two that began alike, the second waits, and then fails."""
    insert = (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(family_items)
    usage = insert.values(owner=write.owner, key=USAGE, item=write.put[USAGE])
    replace = {"item": insert.excluded.item}
    swap = usage.on_conflict_do_update(index_elements=[_owner, _key], set_=replace, where=_item == write.usage_before)
    if not connection.execute(swap, execution_options={"preserve_rowcount": True}).rowcount:
        raise ConflictError
    if write.delete:
        removal = family_items.delete().where(_owner == write.owner, _key == sa.bindparam("old"))
        connection.execute(removal, [{"old": key} for key in write.delete])
    if rows := [{"owner": write.owner, "key": key, "item": item} for key, item in write.put.items() if key != USAGE]:
        connection.execute(insert.on_conflict_do_update(index_elements=[_owner, _key], set_=replace), rows)
