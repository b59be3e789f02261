"""What each device keeps: its players, decks, last set-ups and album."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "family_items",
        sa.Column("owner", sa.String, primary_key=True),
        sa.Column("key", sa.String().with_variant(sa.String(collation="C"), "postgresql"), primary_key=True),
        sa.Column("item", sa.Text, nullable=False),
    )
