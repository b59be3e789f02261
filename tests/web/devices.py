"""Programs that sit at tables through the API, whether the server is in this process or in another."""

import json
import time
from contextlib import contextmanager
from unittest.mock import patch

import httpx
from starlette.testclient import TestClient
from websockets.sync.client import connect

from rainbowcards.server.app import create_app
from rainbowcards.server.settings import Settings
from rainbowcards.tables import opponents
from rainbowcards.tables.table import Table
from tests.seeded import SEED, SeededBot

PATIENCE_SECONDS = 120  # a bot may have to be compiled first


@contextmanager
def same_luck():
    """The first table has the same deals and bots' moves in every run, the second has others, and so on."""
    make_table, seeds = Table.__init__, {}

    def make_seeded_table(table, code, created, seed=None):
        make_table(table, code, created, seeds.setdefault(code, SEED + 100 * len(seeds)))

    with patch.object(Table, "__init__", make_seeded_table), patch.object(opponents, "make_bot", SeededBot):
        yield


@contextmanager
def app_client(folder, **settings):
    """The whole app, with no process and no port."""
    settings = {"database": str(folder / "tables.db"), "pause": 0, "lan_address": "127.0.0.2", **settings}
    settings["cloudflared"] = str(folder / "cloudflared")  # never the real one
    with same_luck(), TestClient(create_app(Settings(**settings))) as client:
        yield client


def client_of(server, **settings):
    """It keeps no connection open, so it outlasts a restart."""
    limits = httpx.Limits(max_keepalive_connections=0)
    return httpx.Client(
        base_url=server.url, timeout=PATIENCE_SECONDS, limits=limits, trust_env=False, verify=False, **settings
    )


def eventually(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def refusal(response):
    return response.status_code, response.json()["reason"]


def seats(words):
    return [{"kind": word} if word in ("here", "open") else {"kind": "bot", "level": word} for word in words.split()]


def new_table(client, game="jellyfish", seated="here open", **body):
    """The host's device."""
    response = client.post("/api/tables", json={"game": game, "seats": seats(seated), **body})
    assert response.status_code == 201, response.text
    return Device(client, **response.json())


def two_players(client, game="jellyfish", **body):
    host = new_table(client, game, **body)
    return host, host.invite()


def pushed(socket, condition):
    """The next screen on a JSON socket that meets the condition."""
    while not condition(table := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return table


def play_out(*devices):
    def move_or_end():
        for device in devices:
            while (table := device.look())["legal_moves"]:
                assert device.move(table["legal_moves"][0], table["version"]).status_code == 200
        return table["status"] != "playing" and table

    return eventually(move_or_end)


class Device:
    def __init__(self, client, code, token):
        self.client, self.code, self.token = client, code, token
        self.path = f"/api/tables/{code}"
        self.headers = {"Authorization": f"Bearer {token}"}

    def through(self, client):
        return Device(client, self.code, self.token)

    def get(self, route="", **query):
        return self.client.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, **body):
        return self.client.post(self.path + route, json=body, headers=self.headers)

    def delete(self):
        return self.client.delete(self.path, headers=self.headers)

    def look(self):
        response = self.get()
        assert response.status_code == 200, response.text
        return response.json()

    def invite(self, **body):
        response = self.client.post(f"{self.path}/join", json=body)
        assert response.status_code == 200, response.text
        return Device(self.client, self.code, response.json()["token"])

    def move(self, move=None, version=None):
        """By default, the first legal move."""
        if version is None:
            table = self.look()
            move, version = move or table["legal_moves"][0], table["version"]
        return self.post("/moves", move=move, version=version)

    def socket(self, path=None, **settings):
        url = str(self.client.base_url.copy_with(scheme="ws", path=path or f"{self.path}/socket"))
        return connect(url, additional_headers=self.headers, proxy=None, open_timeout=PATIENCE_SECONDS, **settings)
