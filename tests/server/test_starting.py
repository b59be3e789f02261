import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

import rainbowcards as rc
from rainbowcards.server.settings import read_settings
from rainbowcards.server.storage.database import open_database
from tests.servers import Server
from tests.web.devices import Device, client_of, new_table, pushed


def complaint(server):
    server.launch()
    try:
        assert server.process.wait(300) == 1
    finally:
        server.kill()
    [line] = server.output.splitlines()
    return line


@pytest.mark.slow
def test_a_busy_port_gets_a_plain_message(tmp_path):
    server = Server(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as other:
        server.port = other.getsockname()[1]
        assert f"port {server.port} is already in use" in complaint(server)


@pytest.mark.slow
def test_a_data_folder_that_cannot_be_written_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    assert "choose another file with --database" in complaint(Server(tmp_path, database=tmp_path / "file" / "x.db"))


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "it is a folder"), ("file/x.db", "file is not a folder"), ("other.db", "belongs to another program")],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_alone(tmp_path, name, words):
    (tmp_path / "file").touch()
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(rc.GameError, match=words):
        open_database(str(tmp_path / name))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.slow
def test_whoever_starts_the_server_can_give_a_lost_host_their_role_back(tmp_path):
    with Server(tmp_path, compiled=False) as server, client_of(server) as client:
        lost = new_table(client, seated="here open")
        assert client.head("/healthz").status_code == 200
    with Server(tmp_path, "--recover", lost.code.lower(), compiled=False) as server, client_of(server) as client:
        [secret] = re.findall(rf"{server.url}/t/{lost.code}#seat=(\S+)", server.output)
        assert "Phones and tablets cannot reach it" in server.output
        assert "on this computer only" in server.output
        answers = [client.post(f"/api/tables/{lost.code}/arrive", json={"secret": secret}) for _ in range(2)]
        assert [answer.status_code for answer in answers] == [200, 403]
        found, old = Device(client, lost.code, answers[0].json()["token"]).look(), lost.through(client).look()
        assert [(table["is_host"], table["seats"][0]["mine"]) for table in (found, old)] == [(True,) * 2, (False,) * 2]


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
@pytest.mark.slow
def test_a_bot_in_the_current_folder_is_offered_and_ctrl_c_stops_quietly(tmp_path):
    (tmp_path / "mine.py").write_text(
        "class Mine:\n    def choose(self, view):\n        return view.legal_moves()[0]\n"
    )
    with Server(tmp_path, "--bot", "mine:Mine", compiled=False) as server, client_of(server) as client:
        host = new_table(client, seated="Mine here")
        with host.socket() as connection:
            assert pushed(connection, lambda table: table["legal_moves"])["seats"][0]["level"] == "Mine"
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(30) == 0
    assert server.output.splitlines()[-1].endswith("Press Ctrl-C to stop.")


def test_a_flag_comes_before_the_environment(monkeypatch):
    monkeypatch.setenv("RAINBOWCARDS_PORT", "1")
    monkeypatch.setenv("RAINBOWCARDS_BOTS", "a:A, b:B")
    monkeypatch.setenv("RAINBOWCARDS_PUBLIC_URL", "HTTPS://Cards.Example.test:443/")
    settings = read_settings(port=2, public_url=None)
    assert (settings.port, settings.bots, settings.public_url) == (2, ("a:A", "b:B"), "https://cards.example.test")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("PAUSE", "soon", "valid number"),
        ("PORT", "70000", "65535"),
        ("KEEP_DAYS", "0", "greater than 0"),
        ("PUBLIC_URL", "cards.example.test", "a whole address"),
        ("PUBLIC_URL", "https://example.test/cards", "a host name of their own"),
        ("PUBLIC_URL", "https://example.test:abc", "must be a number"),
        ("PROXIES", "everyone", "network"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value, words):
    monkeypatch.setenv(f"RAINBOWCARDS_{name}", value)
    with pytest.raises(rc.OptionError, match=f'RAINBOWCARDS_{name} cannot be "{value}"; .*{words}'):
        read_settings()
