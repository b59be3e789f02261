"""A game now gets its picture when it ends. This marks the tables that are here for `family/earlier_games.py`."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute(
        """
        INSERT INTO family_items (owner, key, item)
        SELECT '', 'earlier/' || code, CAST(changed AS TEXT) FROM tables
        """
    )
    op.execute(
        """
        INSERT INTO family_items (owner, key, item)
        SELECT DISTINCT browser, 'table/' || code, '{}' FROM entries WHERE browser IS NOT NULL
        ON CONFLICT DO NOTHING
        """
    )
