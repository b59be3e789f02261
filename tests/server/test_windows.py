"""What Windows does differently, acted out on any system."""

import asyncio
import errno
import socket
import sqlite3
from contextlib import closing, suppress
from ipaddress import IPv4Address
from pathlib import PureWindowsPath

import httpx
import ifaddr
import pytest

from rainbowcards.server.network import listening as network
from rainbowcards.server.settings import Settings
from rainbowcards.server.storage.database import sqlite_uri
from tests.servers import Server
from tests.web.devices import client_of, eventually

# The server imports it as a bot's module. Its first two accepts then fail as they do in asyncio's proactor.
FAILING_ACCEPTS = """
import sys
from asyncio.selector_events import BaseSelectorEventLoop as Loop

sys.modules["uvloop"] = None
accept, failures = Loop._accept_connection, [1, 2]

def accept_or_close(loop, protocol, listening, *others):
    if not failures:
        return accept(loop, protocol, listening, *others)
    print("accept failed", failures.pop(), flush=True)
    loop._remove_reader(listening.fileno())
    listening.close()

Loop._accept_connection = accept_or_close

class Bot:
    def choose(self, view): ...
"""


@pytest.mark.slow
def test_the_server_listens_again_after_a_failed_accept(tmp_path):
    def is_healthy():
        with suppress(httpx.TransportError):
            return client.get("/healthz").is_success

    (tmp_path / "failing.py").write_text(FAILING_ACCEPTS)
    with Server(tmp_path, "--bot", "failing:Bot", compiled=False) as server, client_of(server) as client:
        eventually(is_healthy)
        server.stop()
    assert server.output.count("accept failed") == 2
    assert "Traceback" not in server.output


@pytest.mark.parametrize("lan", [False, True])
def test_a_dead_adapter_is_passed_over(monkeypatch, lan):
    class Socket(socket.socket):
        def bind(self, address):
            if address[0] == "127.0.0.3":
                raise OSError(errno.EADDRNOTAVAIL, "The requested address is not valid in its context")
            super().bind(("127.0.0.1", 0))

    async def listen(listening):
        listening.close()

    monkeypatch.setattr(socket, "socket", Socket)
    monkeypatch.setattr(network, "home_addresses", lambda: [IPv4Address("127.0.0.3"), IPv4Address("127.0.0.2")])
    home = network.HomeNetwork(Settings(lan=lan, port=81))
    home.listen = listen
    assert asyncio.run(home.open()) == ["http://127.0.0.2:81"]


def test_having_no_adapter_is_no_error(monkeypatch):
    def get_adapters():
        raise OSError(232, "ERROR_NO_DATA")

    monkeypatch.setattr(ifaddr, "get_adapters", get_adapters)
    assert network.home_addresses() == []


def test_a_database_on_a_share_or_a_drive_has_a_uri_that_sqlite_takes(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\nas\our games\t.db")) == "file:////nas/our%20games/t.db"
    assert sqlite_uri(PureWindowsPath(r"C:\100% #1\t.db")) == "file:///C:/100%25%20%231/t.db"
    if not tmp_path.drive:  # there, //tmp/x is /tmp/x, so a real file can be opened as if it were on a share
        (tmp_path / "t.db").touch()
        share = PureWindowsPath(f"/{tmp_path}/t.db")
        with closing(sqlite3.connect(f"{sqlite_uri(share)}?mode=ro", uri=True)) as connection:
            assert connection.execute("SELECT count(*) FROM sqlite_schema").fetchone() == (0,)
