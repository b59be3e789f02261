import asyncio
import sqlite3
import stat
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from rainbowcards.server.storage.database import DatabaseError, open_database
from rainbowcards.server.storage.schema import metadata
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.tables.table_store import Append, ConflictError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Žofie's 100% #games" / "tables.db"


def test_the_migrations_build_the_schema_and_every_commit_reaches_the_disk(path):
    with closing(open_database(str(path))) as database, database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert pragmas == ["wal", 2]
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_database_from_a_newer_version_is_refused_untouched(path, journal):
    open_database(str(path)).close()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(f"PRAGMA journal_mode={journal}; UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match="from a newer rainbowcards"):
        open_database(str(path))
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Granny, " * 50)
    with pytest.raises(DatabaseError, match=r"letter\.txt cannot be used .file is not a database"):
        open_database(str(letter))
    assert letter.read_text() == "Dear Granny, " * 50
    with pytest.raises(DatabaseError, match="choose another file"):
        open_database(str(letter / "tables.db"))


@pytest.mark.parametrize("address", ["mysql://ana:hunter2@localhost/x", "sqlite://", ":memory:", "://", ""])
def test_an_address_of_another_kind_is_refused_with_the_right_forms(address):
    with pytest.raises(DatabaseError, match="--database takes") as caught:
        open_database(address)
    assert "hunter2" not in str(caught.value)


def test_a_second_server_is_kept_off_an_sqlite_file(path):
    with closing(open_database(str(path))), pytest.raises(DatabaseError, match="already serving"):
        open_database(str(path))
    open_database(str(path)).close()


def test_appends_share_a_commit_and_a_late_one_fails_alone(path):
    def append(code, version):
        return store.append(Append(code, version, [(f"{code} {version}", None)], True, False))

    async def write():
        await asyncio.gather(*(append(code, 1) for code in "ABC"))
        assert len(commits) == 1
        outcomes = await asyncio.gather(append("A", 2), append("A", 2), append("X", 2), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), ConflictError, ConflictError]
        assert (await store.read("A")).entries == [(1, "A 1"), (2, "A 2")]
        assert await store.read("X") is None
        await store.close()

    store, commits = SqlTableStore(open_database(str(path))), []
    sa.event.listen(store.database.engine, "commit", commits.append)
    asyncio.run(write())
