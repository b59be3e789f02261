"""Tables and their logs. A migration's file name starts with its revision."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
        sa.Column("unfinished", sa.Boolean, nullable=False),
        sa.Column("servers_move", sa.Boolean, nullable=False),
    )
    servers_move = sa.column("servers_move") == sa.true()
    op.create_index("tables_servers_move", "tables", ["code"], sqlite_where=servers_move, postgresql_where=servers_move)
    op.create_table(
        "entries",
        sa.Column("code", sa.String, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("browser", sa.String),
        sqlite_with_rowid=False,
    )
    admits = sa.column("browser").is_not(None)
    op.create_index("entries_browser", "entries", ["browser"], sqlite_where=admits, postgresql_where=admits)
