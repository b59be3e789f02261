"""Opening a database: finding it, checking that it is ours to use, and bringing it up to date."""

import os
import sqlite3
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from rainbowcards.engine.errors import GameError, printable
from rainbowcards.engine.extras import install_command

MIGRATIONS = Path(__file__).with_name("migrations")
POSTGRES_CONNECTIONS = 4
MIGRATION_LOCK = 0x7261696E  # any number that all our processes agree on

# With these timeouts, a database that stops answering is an error within seconds. The URL can override them.
POSTGRES_SETTINGS = {
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}


class DatabaseError(GameError):
    """A database that cannot be opened or must not be used."""


@dataclass(frozen=True)
class Database:
    engine: sa.Engine
    name: str  # for messages, so without a password
    is_shared: bool  # whether other processes may write to it
    _resources: ExitStack

    def close(self) -> None:
        self._resources.close()


def open_database(address: str) -> Database:
    """`address` is a PostgreSQL or SQLite URL, or the path of an SQLite file."""
    url = _url_of(address)
    is_shared = url.get_backend_name() == "postgresql"
    bare = url.set(drivername="postgresql", query={})
    name = printable(bare.render_as_string(hide_password=True) if is_shared else str(url.database))
    try:
        with ExitStack() as resources:
            engine = _postgres(url) if is_shared else _sqlite(Path(str(url.database)), name, resources)
            resources.callback(engine.dispose)
            _migrate(engine, name)
            return Database(engine, name, is_shared, resources.pop_all())
    except (OSError, sqlite3.Error, sa.exc.SQLAlchemyError) as error:
        remedy = "check that it is running, and the URL" if is_shared else "choose another file with --database"
        raise DatabaseError(f"the database {name} cannot be used ({cause_of(error)}); {remedy}") from error


def cause_of(error: BaseException) -> str:
    """The first line of what the system or the driver said, with no SQL and no stored value."""
    said = getattr(error, "strerror", None) or str(getattr(error, "orig", None) or error)
    return printable(said.strip().partition("\n")[0] or type(error).__name__)


def _url_of(address: str) -> sa.URL:
    expected = "--database takes the path of a file, sqlite:///PATH, or postgresql://USER:PASSWORD@HOST/NAME"
    try:
        url = sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
    except (ValueError, sa.exc.ArgumentError):
        raise DatabaseError(expected) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg", query={**POSTGRES_SETTINGS, **url.query})
    if url.get_backend_name() != "sqlite" or url.host or url.database in (None, "", ":memory:"):
        raise DatabaseError(expected)
    return sa.URL.create("sqlite", database=str(Path(str(url.database)).expanduser().absolute()))


def _postgres(url: sa.URL) -> sa.Engine:
    if find_spec("psycopg") is None:
        raise DatabaseError(f'PostgreSQL needs the extra "postgres"; install it with: {install_command("postgres")}')
    return sa.create_engine(url, pool_size=POSTGRES_CONNECTIONS, pool_pre_ping=True, hide_parameters=True)


def _sqlite(path: Path, name: str, resources: ExitStack) -> sa.Engine:
    """One connection does everything: older SQLites can corrupt a WAL that several connections checkpoint."""
    _make_folder_for(path)
    if path.exists():
        _check_without_writing(path, name)
    _lock_out_other_servers(path, name, resources)
    # The file holds every hand, so other users of the computer may not read it.
    os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        poolclass=sa.StaticPool,
        # The driver begins a transaction at the first row that is changed, so reading takes no lock.
        connect_args={"check_same_thread": False, "isolation_level": "IMMEDIATE", "timeout": 3},
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def set_up(connection: sqlite3.Connection, _: Any) -> None:
        # The driver's own error for a damaged text would quote it, with its hidden cards.
        connection.text_factory = lambda stored: stored.decode(errors="surrogateescape")
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _make_folder_for(path: Path) -> None:
    """Name each fault of the path here, since SQLite's words for them, such as "disk I/O error", mislead."""
    if path.is_dir():
        raise OSError("it is a folder")
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise OSError(f"{folder} is not a folder")
    if not os.access(folder, os.W_OK):
        raise OSError(f"the folder {folder} cannot be written to")
    path.parent.mkdir(parents=True, exist_ok=True)


def sqlite_uri(path: PurePath) -> str:
    """`Path.as_uri` would make the server of a Windows share the URI's host, and SQLite allows none."""
    text = path.as_posix()
    return "file://" + quote(os.fsencode(text if text.startswith("/") else f"/{text}"), safe="/:")


def _check_without_writing(path: Path, name: str) -> None:
    """Even setting a pragma writes to the file, so a newer database is recognised through a read-only connection."""
    url = sa.URL.create("sqlite", database=sqlite_uri(path.resolve()), query={"mode": "ro", "uri": "true"})
    with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
        if _revision(connection, name) is None and sa.inspect(connection).get_table_names():
            raise OSError("it belongs to another program")


def _lock_out_other_servers(path: Path, name: str, resources: ExitStack) -> None:
    """The lock is SQLite's own, on an empty file, since that works on every system and ends with the process."""
    lock = sqlite3.connect(f"{path.resolve()}.lock", timeout=1, check_same_thread=False)
    resources.callback(lock.close)
    try:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise DatabaseError(
            f"another rainbowcards is already serving {name}; stop it, or choose another file with --database"
        ) from error


def _revisions() -> list[str]:
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))


def _revision(connection: sa.Connection, name: str) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if revision not in (None, *_revisions()):
        raise DatabaseError(
            f"the database {name} is from a newer rainbowcards, or from another program, and was left as it is; "
            "install a newer rainbowcards, or choose another database with --database"
        )
    return revision


def _migrate(engine: sa.Engine, name: str) -> None:
    with engine.begin() as connection:
        if connection.dialect.name == "postgresql":
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        else:
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # which the driver would not do for a change of schema
        if _revision(connection, name) == _revisions()[-1]:
            return
        # Alembic is slow to import, and most starts have nothing for it to do.
        from alembic import command, config

        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")
