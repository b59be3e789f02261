"""A game gets its picture in the write that ends it: once, with its true time, on each device that played."""

import json
import time
from contextlib import closing

import pytest

from rainbowcards.family import limits
from rainbowcards.family.items import Picture, Player
from rainbowcards.family.robots import after_game, next_robot
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.tables.refusals import RefusedError
from tests.family.homes import EVA, ONE_KIND, Browser, finished, play_again
from tests.family.stores import InApps, OnServer
from tests.web.devices import Device, eventually, play_out, refusal, seats

DAY = 24 * 3600
SURE_WIN = {"seats": [EVA | {"goal": 3}, {"kind": "bot", "level": "random", "goal": 8}], "deck": ONE_KIND}


def with_a_guest(home, guest):
    host = home.start(seats=[EVA, {"kind": "open"}], deck=ONE_KIND, goal=3)
    return host, Device(home.client, host.code, guest.post(f"{host.path}/join", {}).json()["token"])


def follow_link(seat, browser):
    secret = seat.post("/seats/1/link").json()["secret"]
    return Device(seat.client, seat.code, browser.post(f"{seat.path}/arrive", {"secret": secret}).json()["token"])


def test_a_guest_who_follows_her_own_link_keeps_her_pictures(home, client):
    tablet, phone = Browser(client), Browser(client)
    host, guest = with_a_guest(home, tablet)
    play_out(host, guest)
    for _ in range(2):
        play_again(host, guest)
    follow_link(follow_link(guest, phone), tablet)
    assert [len(device.pictures()) for device in (home, tablet, phone)] == [3, 3, 0]


def test_a_game_that_moves_to_another_device_is_in_both_albums_and_a_file_does_not_double_it(home, client):
    tablet, phone = Browser(client), Browser(client)
    host, guest = with_a_guest(home, tablet)
    while not guest.look()["legal_moves"]:
        host.move()
    guest.move()
    play_out(host, follow_link(guest, phone))
    assert len(tablet.pictures()) == 1
    assert tablet.pictures() == phone.pictures() == home.pictures()
    assert phone.open_file(tablet.file()).json()["pictures"] == 0


def test_a_rematch_leaves_an_old_game_the_day_on_which_it_ended(anywhere, monkeypatch):
    home, today = anywhere.new_device(), time.time()
    with monkeypatch.context() as earlier:
        earlier.setattr(time, "time", lambda: today - 5 * DAY)
        table = home.play_alone()
    play_again(table)
    first, second = (picture["played"] for picture in home.kept()["pictures"])
    assert (first, second) == (int(today - 5 * DAY), pytest.approx(time.time(), abs=60))


def test_three_equal_games_are_three_pictures_also_in_the_file(anywhere):
    home, other = anywhere.new_device(), anywhere.new_device()
    for _ in range(3):
        home.play_alone()
    assert len({json.dumps(picture["record"]) for picture in home.kept()["pictures"]}) == 1
    assert other.open_file(home.file()).json()["pictures"] == len(home.pictures()) == 3


@pytest.mark.slow
def test_a_full_album_is_said_at_the_end_and_before_the_table_goes_and_loses_nothing(anywhere, monkeypatch):
    monkeypatch.setitem(limits.MOST, "picture", 2)
    home = anywhere.new_device()
    table, said = home.play_alone(), []
    for _ in range(3):
        play_again(table)
        said.append('href="make-room"' in home.get(f"/t/{table.code}").text)
    assert (said, len(home.pictures())) == ([False, True, True], 2)
    assert 'href="make-room"' in home.get("/album").text
    assert "2 pictures" in home.get(f"/t/{table.code}/seats").text
    assert table.look()["waiting_for_album"] == 2

    anywhere.restart()
    second, first = home.pictures()
    assert f'data-delete="{first}"' in home.get("/make-room").text
    for _ in range(2):
        home.request("DELETE", f"/make-room/{first}")
    third, kept = home.pictures()
    assert kept == second
    assert home.get(f"/album/{third}/record").json() == home.get(f"{table.path}/record?game=3").json()
    assert "One picture" in home.get(f"/t/{table.code}/seats").text

    assert home.request("DELETE", table.path).status_code == 204
    assert home.pictures() == [third, second]
    home.request("DELETE", f"/album/{second}")
    assert "The album has room" in home.get("/make-room").text


def test_an_album_can_be_full_by_its_bytes_and_deleting_gives_them_back(anywhere, monkeypatch):
    home = anywhere.new_device()
    table = home.play_alone()
    monkeypatch.setattr(limits, "MAX_ALBUM_BYTES", len(json.dumps(home.kept()["pictures"])) + 100)
    play_again(table)
    [first] = home.pictures()
    assert 'href="make-room"' in home.get("/album").text
    home.request("DELETE", f"/album/{first}")
    assert home.pictures() not in ([], [first])


@pytest.mark.parametrize("is_stored", [False, True])
@pytest.mark.parametrize(
    ("kind", "owner", "method"), [(OnServer, SqlTableStore, "_commit"), (InApps, MemoryDatabase, "write")]
)
@pytest.mark.slow
def test_a_failure_at_the_last_write_leaves_the_move_picture_and_cup_all_there_or_none(
    kind, owner, method, is_stored, tmp_path, monkeypatch
):
    store_it = getattr(owner, method)

    def fail(*arguments, **named):
        if is_stored:
            store_it(*arguments, **named)
        raise RefusedError("storage", "the power went")

    async def fail_later(*arguments, **named):
        if is_stored:
            await store_it(*arguments, **named)
        raise RefusedError("storage", "the power went")

    def progress():
        kept = home.kept()
        return table.look()["status"], len(kept["pictures"]), kept["players"][0]["streaks"]

    with closing(kind(tmp_path)) as store:
        home = store.new_device()
        table = home.start(**SURE_WIN)
        while not eventually(lambda: table.look()["legal_moves"])[0].startswith("finish"):
            table.move()
        with monkeypatch.context() as failing:
            failing.setattr(owner, method, fail if kind is OnServer else fail_later)
            assert refusal(table.move()) == (503, "storage")
        store.restart()
        table = table.through(home.client)
        if not is_stored:
            assert progress() == ("playing", 0, {})
            table.move()
        assert progress() == ("over", 1, {"jellyfish": {"level": "random", "games": 1}})


@pytest.mark.parametrize(
    ("winners", "offered"),
    [
        ("robot robot", "random"),
        ("robot robot Jan Jan", "medium"),
        ("robot robot Jan", None),
        ("Eva Eva Jan", "medium"),
        ("Eva Jan Eva", "medium"),
        ("robot Jan robot", None),
        ("nobody nobody", None),
        ("all all", None),
        ("Eva nobody Eva", "medium"),
    ],
)
def test_the_robot_that_is_offered_to_two_children(winners, offered):
    players = [Player(id=digit * 16, avatar="owl") for digit in "01"]
    sitting = [*({"player": player.id} for player in players), {"level": "easy"}]
    faces = [{"avatar": "owl", "arm": 0, **seat} for seat in sitting]
    record = finished("jellyfish", 1, players=3, goal=3).record().to_dict()
    for winner in winners.split():
        won = {"Eva": [0], "Jan": [1], "robot": [2], "nobody": [], "all": [0, 1, 2]}[winner]
        players = [after_game(player, Picture(played=0, record=record, seats=faces, winners=won)) for player in players]
    assert next_robot(players, "jellyfish", "easy") == offered
    assert any(player.beaten.get("jellyfish") for player in players) == ("Eva" in winners or "Jan" in winners)


def test_a_game_that_is_lost_together_has_its_picture_and_travels_in_the_file(home, client):
    body = {"game": "jellyfish", "options": {"variant": "together", "air": 8}, "seats": seats("here easy")}
    play_out(table := Device(client, **home.post("/api/tables", body).json()))
    assert (table.look()["status"], table.look()["winners"]) == ("over", [])
    other = Browser(client)
    assert other.open_file(home.file()).json()["pictures"] == 1
    assert other.get(f"/album/{other.pictures()[0]}.svg").text.startswith("<svg")
