"""Two server processes that share one real PostgreSQL."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

import rainbowcards as rc
from rainbowcards.server.storage.database import DatabaseError, open_database
from tests.family.homes import Browser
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
    assert len(rc.replay(host.get("/record").json()).steps) == table["version"] - first_version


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
