"""The database's tables, as the migrations leave them."""

import sqlalchemy as sa

metadata = sa.MetaData()

# A summary of each log, to find tables without replaying them.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("changed", sa.Double, nullable=False),  # seconds since 1970
    sa.Column("unfinished", sa.Boolean, nullable=False),
    sa.Column("servers_move", sa.Boolean, nullable=False),
)
_servers_move = tables.c.servers_move == sa.true()
sa.Index("tables_servers_move", tables.c.code, sqlite_where=_servers_move, postgresql_where=_servers_move)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("code", sa.String, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("entry", sa.Text, nullable=False),  # JSON
    sa.Column("browser", sa.String),  # the key of the browser that this entry admits
    sqlite_with_rowid=False,
)
_admits = entries.c.browser.is_not(None)
sa.Index("entries_browser", entries.c.browser, sqlite_where=_admits, postgresql_where=_admits)

# What the keys mean is in family/family_store.py.
family_items = sa.Table(
    "family_items",
    metadata,
    sa.Column("owner", sa.String, primary_key=True),  # the key of a browser
    sa.Column("key", sa.String().with_variant(sa.String(collation="C"), "postgresql"), primary_key=True),
    sa.Column("item", sa.Text, nullable=False),  # JSON
)
