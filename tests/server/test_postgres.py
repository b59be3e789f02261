"""Two server processes that share one real PostgreSQL."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import alembic.command
import alembic.config
import psycopg
import pytest
import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed

import rainbowcards as rc
from rainbowcards.family.limits import MAX_DECKS
from rainbowcards.server.settings import Settings
from rainbowcards.server.site import ServerSite
from rainbowcards.server.storage import schema
from rainbowcards.server.storage.database import MIGRATIONS, DatabaseError, open_database
from tests.family.homes import EVA, ONE_KIND, Browser, check_released_evening, released_browser
from tests.server.postgres import Postgres
from tests.servers import Server
from tests.web.devices import app_client, client_of, eventually, new_table, pushed, refusal, two_players

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="module")
def clients(postgres, tmp_path_factory):
    """Both start at once on an empty database, so they race to migrate it."""
    with ExitStack() as stack:
        servers = [
            Server(tmp_path_factory.mktemp("server"), database=postgres.url(), compiled=False).launch()
            for _ in range(2)
        ]
        for server in servers:
            stack.callback(server.kill)
        yield [stack.enter_context(client_of(server.wait_until_ready())) for server in servers]
    for server in servers:
        assert "Traceback" not in server.output
        assert "hunter2" not in server.output


def copy_released_database(url):
    """The rows of the SQLite fixture, in the tables that release 1.1 made."""
    engine, settings = sa.create_engine(url.replace("postgresql", "postgresql+psycopg")), alembic.config.Config()
    settings.set_main_option("script_location", str(MIGRATIONS))
    with closing(sqlite3.connect(":memory:")) as fixture, engine.begin() as connection:
        fixture.executescript(Path(__file__).with_name("database-0002.sql").read_text("utf-8"))
        fixture.row_factory = sqlite3.Row
        settings.attributes["connection"] = connection
        alembic.command.upgrade(settings, "0002")
        for table in (schema.tables, schema.entries, schema.family_items):
            connection.execute(table.insert(), [dict(row) for row in fixture.execute(f"SELECT * FROM {table.name}")])
    engine.dispose()


def mover_of(players):
    return players[players[0].look()["view"]["to_move"]]


def moves_of(host):
    host.post("/end")
    return host.get("/record").json()["moves"]


def test_a_family_is_the_same_through_either_process(clients):
    home = Browser(clients[0])
    table = home.play()
    home.client = clients[1]
    assert table.delete().status_code == 204
    assert ([player["name"] for player in home.players()], len(home.pictures())) == (["Eva"], 1)


def test_games_and_edits_in_both_processes_at_once_each_count_once(clients):
    home, robot = Browser(clients[0]), {"kind": "bot", "level": "random", "goal": 8}
    tables = [home.start(seats=[EVA | {"goal": 3}, robot], deck=ONE_KIND) for _ in range(6)]
    for table in tables:
        while not eventually(lambda table=table: table.look()["legal_moves"])[0].startswith("finish"):
            table.move()
    tabs, [eva] = [Browser(client, **home.headers) for client in clients], home.kept()["players"]

    def keep_deck(number):
        deck = {"id": f"{number:016}", "cards": ONE_KIND}
        return tabs[number % 2].request("POST", "/deck-editor/jellyfish/keep", json=deck)

    with ThreadPoolExecutor(12) as threads:
        ending = [threads.submit(table.through(clients[number % 2]).move) for number, table in enumerate(tables)]
        editing = threads.submit(tabs[0].post, f"/players/{eva['id']}", {"help": "sparkle"})
        assert [answer.result().status_code for answer in (*ending, editing)] == [200] * 6 + [204]
        assert sum(answer.is_success for answer in threads.map(keep_deck, range(MAX_DECKS + 6))) == MAX_DECKS
    kept = home.kept()
    [eva] = kept["players"]
    assert (len(kept["pictures"]), eva["streaks"]["jellyfish"]["games"], eva["help"]) == (6, 6, "sparkle")
    assert len(kept["decks"]) == MAX_DECKS


def test_two_processes_that_start_at_once_on_a_database_of_release_1_1_give_each_picture_once(postgres, tmp_path):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE released")
    copy_released_database(postgres.url("released"))
    settings = Settings(database=postgres.url("released"))
    sites = [ServerSite(settings) for _ in range(2)]

    async def start(site):
        async with site.running():
            pass

    async def start_both():
        await asyncio.gather(*map(start, sites))

    asyncio.run(start_both())
    with app_client(tmp_path, database=postgres.url("released")) as client:
        check_released_evening(released_browser(client, "tablet"))
        assert len(released_browser(client, "guest").pictures()) == 2


def test_a_move_sent_to_both_processes_at_once_is_made_once(clients):
    players, made = two_players(clients[0], "rainbow"), []
    with ThreadPoolExecutor(4) as tabs:
        for _ in range(20):
            mover = mover_of(players)
            table = mover.through(clients[1]).look()
            made.append(table["legal_moves"][0])
            racing = [tabs.submit(mover.through(client).move, made[-1], table["version"]) for client in clients * 2]
            assert sorted(answer.result().status_code for answer in racing) == [200, 409, 409, 409]
    assert moves_of(players[0]) == made


def test_moves_presence_and_deletion_reach_sockets_on_the_other_process(clients):
    host, guest = two_players(clients[0])
    with guest.through(clients[1]).socket() as far, host.socket():
        pushed(far, lambda table: not table["seats"][0]["away"])
        version = host.move().json()["version"]
        pushed(far, lambda table: table["version"] == version)
        host.delete()
        with pytest.raises(ConnectionClosed, match="4404"):
            pushed(far, lambda table: False)


def test_each_bot_move_is_made_once_whichever_process_is_asked(clients):
    host = new_table(clients[0], seated="here easy medium")
    first_version, requests = host.look()["version"], 0
    while (table := host.through(clients[(requests := requests + 1) % 2]).look())["status"] == "playing":
        if table["legal_moves"]:
            assert host.through(clients[requests // 3 % 2]).move().status_code == 200
    moves, pictures = len(rc.replay(host.get("/record").json()).steps), 1
    assert moves + pictures == table["version"] - first_version


def test_a_bot_left_waiting_by_a_process_that_stopped_is_moved_by_another(postgres, clients, tmp_path):
    with app_client(tmp_path, database=postgres.url(), pause=60) as client:
        host = new_table(client, seated="easy here")
    eventually(lambda: host.through(clients[0]).look()["legal_moves"])


def test_postgres_crashing_under_play_loses_and_doubles_nothing(postgres, clients):
    players = two_players(clients[0], "rainbow")
    first_version, tried, acknowledged, refusals = players[0].look()["version"], {}, set(), []
    done = threading.Event()

    def play():
        while not done.is_set():
            for player in (player.through(client) for client in clients for player in players):
                answer = player.get()
                if answer.status_code == 200 and (table := answer.json())["legal_moves"]:
                    tried[table["version"]] = table["legal_moves"][0]
                    answer = player.move(table["legal_moves"][0], table["version"])
                    if answer.status_code == 200:
                        assert table["version"] not in acknowledged
                        acknowledged.add(table["version"])
                if answer.status_code != 200:
                    refusals.append(refusal(answer))

    quiet, watcher = two_players(clients[0])
    with ThreadPoolExecutor(1) as background, watcher.through(clients[1]).socket() as far:
        playing = background.submit(play)
        try:
            eventually(lambda: len(acknowledged) > 5)
            postgres.crash()
            try:
                eventually(lambda: refusals)
                assert clients[0].get("/healthz").status_code == 503
                assert clients[0].get("/healthz", headers={"accept": "text/html"}).headers["refresh"] == "5"
            finally:
                postgres.start()
            version = quiet.move().json()["version"]
            pushed(far, lambda table: table["version"] == version)
            before = len(acknowledged)
            eventually(lambda: len(acknowledged) > before + 5)
        finally:
            done.set()
        playing.result()
    assert set(refusals) == {(503, "storage")}
    stored = dict(enumerate(moves_of(players[0]), start=first_version))
    assert stored == tried
    assert acknowledged <= set(stored)


def test_a_dump_restores_and_a_newer_one_is_refused(postgres, clients, tmp_path):
    host, _ = two_players(clients[0])
    before = host.move().json()
    postgres.run("pg_dump", "--format=custom", "--file=backup", postgres.url())
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE restored")
    postgres.run("pg_restore", f"--dbname={postgres.url('restored')}", "backup")
    with app_client(tmp_path, database=postgres.url("restored")) as client:
        assert host.through(client).look()["view"] == before["view"]
        assert host.through(client).move().status_code == 200

    with psycopg.connect(postgres.url("restored")) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(DatabaseError, match="from a newer rainbowcards"):
        open_database(postgres.url("restored"))


def test_a_database_that_is_not_there_is_named_without_its_password(postgres):
    with pytest.raises(DatabaseError, match="does not exist") as caught:
        open_database(postgres.url("missing"))
    assert "hunter2" not in str(caught.value)
