"""Nothing that happens to the server costs a move."""

import json
import shutil
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import httpx
import psutil
import pytest

from tests.servers import Server
from tests.web.devices import (
    Device,
    app_client,
    client_of,
    eventually,
    new_table,
    play_out,
    refusal,
    seats,
    two_players,
)

FIRST_VERSION = Path(__file__).with_name("database-0001")


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / "tables.db")) as connection:
        connection.executescript(script)


def keep_moving(players, acknowledged):
    with suppress(httpx.TransportError):
        while True:
            for player in players:
                while (table := player.look())["legal_moves"]:
                    if player.move(table["legal_moves"][0], table["version"]).status_code == 200:
                        acknowledged.append(table["legal_moves"][0])


@pytest.mark.slow
def test_acknowledged_moves_survive_a_kill_in_mid_play(tmp_path):
    with Server(tmp_path, compiled=False) as server, client_of(server) as client:
        tables = [(two_players(client, "rainbow", championship={"prize": "cake"}), []) for _ in range(4)]
        threads = [threading.Thread(target=keep_moving, args=table) for table in tables]
        for thread in threads:
            thread.start()
        eventually(lambda: all(len(acknowledged) > 10 for _, acknowledged in tables))
        server.kill()
        for thread in threads:
            thread.join()

        server.start()
        for (host, guest), acknowledged in tables:
            assert guest.look()["championship"]["prize"] == "cake"
            assert (host if host.look()["legal_moves"] else guest).move().status_code == 200
            host.post("/end")
            moves = host.get("/record").json()["moves"]
            assert moves[: len(acknowledged)] == acknowledged
            assert len(moves) - len(acknowledged) in (1, 2)  # one more may have been stored but not acknowledged


def test_a_waiting_bot_moves_after_a_restart_with_nobody_asking(tmp_path):
    with app_client(tmp_path, pause=60) as client:
        host = new_table(client, seated="easy here")
    with app_client(tmp_path) as client:
        with closing(sqlite3.connect(tmp_path / "tables.db")) as connection:
            eventually(lambda: connection.execute("SELECT NOT servers_move FROM tables").fetchone()[0])
        assert host.through(client).look()["legal_moves"]


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="this system cannot limit another process's files")
@pytest.mark.slow
def test_a_full_disk_is_refused_and_play_resumes_afterwards(tmp_path):
    with Server(tmp_path, compiled=False) as server, client_of(server) as client:
        host, _ = two_players(client)
        before, process = host.look(), psutil.Process(server.process.pid)
        roomy = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((tmp_path / "tables.db-wal").stat().st_size, roomy[1]))
        assert refusal(host.move()) == (503, "storage")
        body = {"game": "jellyfish", "seats": seats("here open")}
        assert refusal(client.post("/api/tables", json=body)) == (503, "storage")
        assert host.look()["view"] == before["view"]
        assert "the database" in server.output

        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        assert host.move().json()["version"] == before["version"] + 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET entry = '{\"kind' WHERE version = 6",
        "UPDATE entries SET entry = CAST(x'ff00' AS BLOB) WHERE version = 1",
        "UPDATE entries SET entry = json_set(entry, '$.move', 'shark 1') WHERE version = 6",
        "UPDATE entries SET entry = json_remove(entry, '$.chance') WHERE version = 5",
        "DELETE FROM entries WHERE version = 2",
        "DELETE FROM entries WHERE version = 6",
    ],
)
@pytest.mark.slow
def test_one_damaged_table_does_not_affect_the_others(tmp_path, caplog, damage):
    with app_client(tmp_path) as client:
        damaged, sound = (two_players(client)[0] for _ in range(2))
        assert damaged.move().json()["version"] == 6
    run_sql(tmp_path, f"{damage} AND code = '{damaged.code}'")
    cookies = client.cookies
    with app_client(tmp_path) as client:
        client.cookies = cookies
        assert refusal(damaged.through(client).get()) == (410, "damaged")
        assert sound.through(client).move().status_code == 200
        assert sound.code in client.get("/").text
    assert caplog.text.count(f"table {damaged.code} is damaged") == 1


def test_an_idle_table_leaves_memory_and_not_the_database(tmp_path):
    with app_client(tmp_path, idle_seconds=0.1) as client:
        host = new_table(client, seated="here here")
        host.post("/curtain", seat=0)
        before = host.move().json()
        eventually(lambda: not client.app.state.site.tables.loaded)
        assert host.look() == before


def test_old_tables_are_deleted_only_by_a_setting(tmp_path):
    with app_client(tmp_path) as client:
        old, recent = new_table(client), new_table(client)
    run_sql(tmp_path, f"UPDATE tables SET changed = {time.time() - 31 * 86400} WHERE code = '{old.code}'")
    with app_client(tmp_path) as client:
        assert old.through(client).get().status_code == 200
    with app_client(tmp_path, keep_days=30) as client:
        eventually(lambda: old.through(client).get().status_code == 404)
        assert recent.through(client).get().status_code == 200
    with closing(sqlite3.connect(tmp_path / "tables.db")) as connection:
        assert connection.execute("SELECT DISTINCT code FROM entries").fetchall() == [(recent.code,)]


@pytest.mark.slow
def test_a_backup_made_during_play_and_a_copy_made_after_stopping_both_restore(tmp_path):
    with Server(tmp_path, compiled=False) as server, client_of(server) as client:
        host, _ = two_players(client)
        at_backup = host.move().json()
        with closing(sqlite3.connect(f"{(tmp_path / 'tables.db').as_uri()}?mode=ro", uri=True)) as reader:
            reader.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
        at_stop = host.move().json()
        server.stop()
    shutil.copy(tmp_path / "tables.db", tmp_path / "copy.db")
    for name, expected in (("backup.db", at_backup), ("copy.db", at_stop)):
        with app_client(tmp_path, database=str(tmp_path / name)) as client:
            assert host.through(client).look()["view"] == expected["view"]


@pytest.mark.slow
def test_a_database_of_the_first_version_opens_as_it_was_and_plays_on(tmp_path):
    run_sql(tmp_path, FIRST_VERSION.with_suffix(".sql").read_text(encoding="utf-8"))
    kept = json.loads(FIRST_VERSION.with_suffix(".json").read_text(encoding="utf-8"))
    with app_client(tmp_path) as client:
        for token, code, expected in kept:
            table = Device(client, code, token).look()
            table["hand"] = table["view"]["hand"]
            assert {field: table[field] for field in expected} == expected
        assert play_out(Device(client, code, token))["winners"]
