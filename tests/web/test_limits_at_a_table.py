"""One device cannot flood a table, and a damaged table gives nothing away."""

import sqlite3
from contextlib import ExitStack, closing

import pytest
from starlette.websockets import WebSocketDisconnect

from rainbowcards.tables import tables
from tests.web.devices import app_client, new_table, refusal, two_players


def test_changes_that_are_not_moves_have_a_rate_for_each_device(tmp_path):
    with app_client(tmp_path, rate_limit=20) as client:
        host, guest = two_players(client)
        answers = [guest.post("/open-hands", on=flip % 2 == 0) for flip in range(12)]
        assert refusal(answers[-1]) == (429, "too-many")
        assert host.post("/hints", on=False).status_code == host.move().status_code == 200


@pytest.mark.slow
def test_a_shared_screen_lifts_its_curtain_as_fast_as_it_plays(tmp_path):
    with app_client(tmp_path, rate_limit=8) as client:
        host = new_table(client, seated="here here")
        while (table := host.look())["status"] == "playing":
            answer = host.move() if table["curtain"] is None else host.post("/curtain", seat=table["curtain"])
            assert answer.status_code == 200


def test_the_sockets_of_a_device_that_has_lost_its_seats_count_as_onlookers(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_SOCKETS", 1)
    with app_client(tmp_path) as client, ExitStack() as opened:
        host, _ = two_players(client)
        client.cookies.clear()
        sockets = [
            opened.enter_context(client.websocket_connect(f"{host.path}/socket", headers=dict(headers)))
            for headers in ({}, host.headers)
        ]
        assert [socket.receive_json()["is_host"] for socket in sockets] == [False, True]
        client.post(f"{host.path}/arrive", json={"secret": host.post("/carry").json()["secret"]})
        with pytest.raises(WebSocketDisconnect) as closed:
            [sockets[1].receive_json() for _ in range(3)]
        assert closed.value.code == 4429


@pytest.mark.parametrize(
    ("entry", "whole", "damaged"),
    [(b"dealt", b'["', b'["\xf2'), (b"created", b"fox", b"fop"), (b"created", b'"arm":3', b'"arm":7')],
)
def test_a_damaged_table_is_refused_names_no_card_and_can_be_deleted_by_its_host(
    tmp_path, caplog, entry, whole, damaged
):
    with app_client(tmp_path) as client:
        host, guest = two_players(client)
    with closing(sqlite3.connect(tmp_path / "tables.db")) as database, database:
        rows = database.execute("SELECT version, CAST(entry AS BLOB) FROM entries").fetchall()
        version, text = next(row for row in rows if entry in row[1])
        database.execute(
            "UPDATE entries SET entry = CAST(? AS TEXT) WHERE version = ?", [text.replace(whole, damaged), version]
        )
    with app_client(tmp_path) as client:
        host, guest = host.through(client), guest.through(client)
        assert refusal(host.get()) == refusal(guest.delete()) == (410, "damaged")
        assert client.get(f"/t/{host.code}", headers={"accept": "text/html"}).status_code == 410
        assert caplog.messages == [
            f"table {host.code} is damaged: entry {version} of its log is missing or cannot be replayed"
        ]
        assert host.delete().status_code == 204
        assert refusal(host.get()) == (404, "no-table")


@pytest.mark.slow
def test_a_request_that_is_repeated_with_its_secret_gets_the_same_table_and_seat(tmp_path):
    with app_client(tmp_path) as client:
        hosts = [new_table(client, seated="here open open", request_secret="h" * 32) for _ in range(2)]
        assert (hosts[0].code, hosts[0].token) == (hosts[1].code, hosts[1].token)
        for _ in range(2):
            client.cookies.clear()
            guest = hosts[0].invite(request_secret="g" * 32)
        assert [seat["kind"] for seat in guest.look()["seats"]] == ["person", "person", "open"]
        assert client.get(guest.path).json()["seats"][1]["mine"]
