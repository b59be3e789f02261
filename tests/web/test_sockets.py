import socket
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.web.devices import PATIENCE_SECONDS, Device, eventually, new_table, pushed, two_players


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:
        pushed(connection, lambda table: False)
    return closed.value.rcvd.code


def test_a_move_reaches_every_screen_and_each_gets_its_own(live):
    host, guest = two_players(live)
    devices = host, guest, Device(live, host.code, "onlooker")
    with host.socket() as first, guest.socket() as second, devices[2].socket() as third:
        version = host.move().json()["version"]
        for device, connection in zip(devices, (first, second, third), strict=True):
            assert pushed(connection, lambda table: table["version"] == version)["view"] == device.look()["view"]


def test_a_device_that_slept_is_shown_the_present_table(live):
    host, guest = two_players(live)
    with guest.socket() as connection:
        connection.recv(PATIENCE_SECONDS)
    version = host.move().json()["version"]
    with guest.socket() as connection:
        assert pushed(connection, lambda table: True)["version"] == version
        connection.send("ping")
        while connection.recv(PATIENCE_SECONDS) != "pong":
            pass


@pytest.mark.slow
def test_others_see_who_is_away_and_who_is_back(live):
    host, guest = two_players(live)
    with host.socket() as connection:
        with guest.socket():
            pushed(connection, lambda table: not table["seats"][1]["away"])
        pushed(connection, lambda table: table["seats"][1]["away"])
        assert not Device(live, host.code, "onlooker").look()["seats"][0]["away"]
        with guest.socket():
            pushed(connection, lambda table: not table["seats"][1]["away"])


def test_a_hidden_tab_is_sent_whose_turn_it_is_and_no_stage(live):
    host, guest = two_players(live)
    with guest.socket(f"/t/{host.code}/socket") as tab:
        assert 'id="stage"' in tab.recv(PATIENCE_SECONDS)
        tab.send("hidden")
        tab.send("ping")
        while tab.recv(PATIENCE_SECONDS) != "pong":
            pass
        while host.look()["legal_moves"]:
            host.move()
        sent = tab.recv(PATIENCE_SECONDS)
        while 'data-turn="mine"' not in sent:
            sent += tab.recv(PATIENCE_SECONDS)
    assert 'id="stage"' not in sent


def test_a_revoked_devices_open_socket_becomes_an_onlookers(live):
    host, leaver = two_players(live)
    with leaver.socket() as connection:
        assert pushed(connection, lambda table: True)["view"]["hand"]
        version = host.post("/seats/1", kind="open").json()["version"]
        assert pushed(connection, lambda table: table["version"] == version)["view"]["hand"] == []


def test_a_deleted_table_closes_its_sockets(live):
    host = new_table(live)
    with host.socket() as connection:
        connection.recv(PATIENCE_SECONDS)
        host.delete()
        assert close_code(connection) == 4404
    with host.socket() as connection:
        assert close_code(connection) == 4404


@pytest.mark.parametrize("path", ["/api/tables/{}/socket", "/t/{}/socket"])
def test_another_sites_page_gets_no_socket(live, shared_server, path):
    host = new_table(live)
    with pytest.raises(InvalidStatus, match="403"), host.socket(path.format(host.code), origin="http://other.test"):
        pass
    with host.socket(path.format(host.code), origin=shared_server.url) as connection:
        assert connection.recv(PATIENCE_SECONDS)


def test_a_message_over_the_limit_closes_the_socket(live):
    with new_table(live).socket() as connection:
        connection.send("x" * 16385)
        assert close_code(connection) == 1009


@pytest.mark.slow
def test_a_socket_that_stops_reading_holds_nobody_up_piles_nothing_up_and_is_away(live, shared_server):
    host, guest = two_players(live)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # which keeps the server's buffer small too
    narrow.connect(("127.0.0.1", shared_server.port))
    changes = 150
    with guest.socket(f"/t/{host.code}/socket", sock=narrow, max_queue=1) as stuck, host.socket() as reading:
        for change in range(changes):
            version = host.post("/hints", on=bool(change % 2)).json()["version"]
            pushed(reading, lambda table, version=version: table["version"] == version)
        eventually(lambda: host.look()["seats"][1]["away"])
        backlog = 0
        while f'data-version="{version}"' not in stuck.recv(PATIENCE_SECONDS):
            backlog += 1
    assert backlog < changes / 2


def test_the_same_move_from_many_tabs_at_once_is_one_move(live):
    host, _ = two_players(live)
    table = host.look()
    with ThreadPoolExecutor(6) as tabs:
        answers = tabs.map(lambda _: host.move(table["legal_moves"][0], table["version"]), range(6))
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert host.look()["version"] == table["version"] + 1
