"""The tunnel, with a stand-in for cloudflared on loopback."""

import socket
import sys
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import psutil
import pytest
from starlette.testclient import TestClient

from rainbowcards.engine.child_process import ChildProcess
from rainbowcards.engine.errors import OptionError
from rainbowcards.server.serving import serve
from rainbowcards.server.settings import Settings
from rainbowcards.server.workers.jobs import next_line_of_cloudflared
from tests import cloudflared
from tests.servers import Server
from tests.web.devices import app_client, client_of, eventually, new_table, pushed, refusal, seats

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is started by a shell script")


@pytest.fixture(autouse=True)
def tunnel_names(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", cloudflared.resolver())


def has_ended(start):
    try:
        return psutil.Process(start["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_it_starts_at_a_tap_comes_back_and_stops_and_its_visitors_are_never_the_host_computer(tmp_path):
    cloudflared.install(tmp_path)
    variables = {"TUNNEL_NAME": "my-other-tunnel", "RAINBOWCARDS_RATE_LIMIT": "4"}
    with Server(tmp_path, env=variables, compiled=False) as server, client_of(server) as computer:
        host = new_table(computer)
        with host.socket(f"/t/{host.code}/socket") as lobby:
            for _ in range(2):
                assert computer.post("/api/tunnel", json={"on": True}).json() == {"state": "starting", "url": None}
            url = eventually(lambda: computer.get("/api/tunnel").json()["url"])
            eventually(lambda: f"{url}/t/{host.code}" in lobby.recv(60))
        [first] = cloudflared.starts(tmp_path)
        assert (first["url"], first["variables"]) == (url, [])

        # Straight at the tunnel's port, nothing in a request tells it from the host computer's own.
        for address in (url, first["origin"]):
            with client_of(SimpleNamespace(url=address)) as visitor:
                assert refusal(visitor.get("/apart")) == (403, "no-invitation")
                new_table(computer).through(visitor).invite()
                for route in ("lan", "lan/at-start", "tunnel"):
                    assert refusal(visitor.post(f"/api/{route}", json={"on": False})) == (403, "not-host-computer")
                assert "data-tunnel" not in visitor.get("/apart").text
        with client_of(SimpleNamespace(url=url), headers={"Origin": url}) as visitor:
            with host.through(visitor).invite().socket(origin=url) as connection:
                version = host.move().json()["version"]
                pushed(connection, lambda table: table["version"] == version)
            table = {"game": "rainbow", "seats": seats("here open")}
            assert [visitor.post("/api/tables", json=table).status_code for _ in range(5)] == [201] * 4 + [429]
        assert computer.post("/api/tables", json=table).status_code == 201

        psutil.Process(first["pid"]).kill()
        eventually(lambda: computer.get("/api/tunnel").json()["url"] not in (None, url))
        second = cloudflared.starts(tmp_path)[1]
        assert host.post("/carry").json()["url"].startswith(second["url"])
        assert computer.post("/api/tunnel", json={"on": False}).json() == {"state": "off", "url": None}
        eventually(lambda: has_ended(second))
        assert not host.post("/carry").json()["is_reachable"]
    assert "Traceback" not in server.output


@pytest.mark.slow
@pytest.mark.parametrize("end", [Server.stop, Server.kill])
def test_the_flag_prints_the_address_and_the_tunnel_ends_with_the_server(tmp_path, end):
    cloudflared.install(tmp_path)
    with app_client(tmp_path) as client:
        code = new_table(client).code
    with Server(tmp_path, "--share", "--recover", code, compiled=False) as server:
        eventually(lambda: "the host's link" in server.output)
        [start] = cloudflared.starts(tmp_path)
        assert f"open {start['url']}\n" in server.output
        assert f"{start['url']}/t/{code}#seat=" in server.output
        end(server)
        eventually(lambda: has_ended(start))
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_a_program_that_fails_is_reported_and_tried_again(tmp_path):
    program = tmp_path / "cloudflared"
    program.write_text('#!/bin/sh\necho "failed to request quick Tunnel: Post http://127.0.0.1:1/tunnel" >&2\n')
    program.chmod(0o755)
    with Server(tmp_path, "--share", compiled=False) as server, client_of(server) as computer:
        eventually(lambda: server.output.count("failed to request quick Tunnel") > 1)
        assert computer.get("/api/tunnel").json() == {"state": "failing", "url": None}


def test_a_program_that_cannot_be_run_is_an_error_of_the_system(tmp_path):
    with closing(ChildProcess()) as child, pytest.raises(PermissionError):
        child.run(partial(next_line_of_cloudflared, (str(tmp_path),)))


def test_without_the_program_both_the_page_and_the_flag_say_how_to_get_it(tmp_path):
    with app_client(tmp_path) as client:
        computer = TestClient(client.app, "http://127.0.0.1", client=("127.0.0.1", 1))
        assert computer.post("/api/tunnel", json={"on": True}).json()["state"] == "missing"
        page = computer.get("/apart", headers={"Accept-Language": "cs"}).text
        assert "brew install cloudflared" in page
        assert "Je k tomu potřeba cloudflared" in page
    with pytest.raises(OptionError, match="brew install cloudflared"):
        serve(Settings(share=True, cloudflared=str(tmp_path / "cloudflared")), browser=False)
