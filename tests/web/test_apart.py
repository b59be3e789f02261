"""A turn at a time, through the API and the pages' HTML."""

import sqlite3
from contextlib import closing

import pytest

from rainbowcards.server import maintenance
from rainbowcards.tables import loaded_table
from tests.family.stores import InApps
from tests.web.devices import Device, app_client, eventually, new_table, pushed, refusal, two_players

# A thief who picks a sun asks nobody.
NO_SUNS = {f"{shape}-{number}": 1 for shape in ("circle", "triangle", "square") for number in range(1, 8)}


@pytest.fixture
def hasty(tmp_path, monkeypatch):
    """A server at which a device is away almost at once."""
    monkeypatch.setattr(loaded_table, "AWAY_SECONDS", 0.05)
    monkeypatch.setattr(maintenance, "ROUND_SECONDS", 0.02)
    with app_client(tmp_path, public_url="https://cards.example.test") as client:
        yield client


def test_a_links_secret_is_in_its_fragment_and_not_in_the_database(hasty, tmp_path):
    host, guest = two_players(hasty)
    link = guest.post("/seats/1/link").json()
    assert link["url"] == f"https://cards.example.test/t/{host.code}#seat={link['secret']}"
    for _ in range(2):
        assert hasty.post(f"{host.path}/arrive", json={"secret": link["secret"]}).json()["seats"] == [1]
    with closing(sqlite3.connect(f"file:{tmp_path / 'tables.db'}?mode=ro", uri=True)) as database:
        stored = "".join(database.iterdump())
    assert '"offered"' in stored
    assert link["secret"] not in stored


def test_a_steal_is_answered_for_one_who_is_away_and_chose_that_but_not_for_a_program(hasty):
    for answer, phase in (("never", "give-back"), (None, "answer")):
        host = new_table(hasty, "rainbow", deck=NO_SUNS)
        host.invite(away_answer=answer)
        assert host.look()["seats"][1]["away_answer"] is None
        host.move("steal 1")
        eventually(lambda host=host: host.look()["seats"][1]["away"])
        table = eventually(lambda host=host, phase=phase: (seen := host.look())["view"]["phase"] == phase and seen)
        assert bool(table["legal_moves"]) == (answer is not None)
    assert refusal(new_table(hasty).post("/join", away_answer="never")) == (422, "invalid")


def test_a_steal_is_answered_for_a_host_who_is_away_unless_they_chose_to_be_waited_for(hasty):
    def open_page(host):
        hasty.get(f"/t/{host.code}", headers=host.headers)
        return next(seat["away_answer"] for seat in host.look()["seats"] if seat["mine"])

    host = new_table(hasty, "rainbow", "open here", deck=NO_SUNS)
    assert open_page(host) == "best-shape"
    thief = host.invite()
    thief.move("steal 1")
    assert eventually(lambda: thief.look()["legal_moves"])
    host.post("/away-answer", seat=1, answer=None)
    assert open_page(host) is None
    assert open_page(new_table(hasty, "rainbow", "here easy")) is None


@pytest.mark.slow
def test_one_who_is_there_is_asked_until_their_tab_is_hidden(live):
    host = new_table(live, "rainbow", deck=NO_SUNS)
    guest = host.invite(away_answer="best-shape")
    with guest.socket() as tab, host.socket() as watching:
        host.move("steal 1")
        assert "yield" in pushed(tab, lambda table: table["legal_moves"])["legal_moves"]
        tab.send("hidden")
        assert pushed(watching, lambda table: table["view"]["phase"] not in ("choose", "answer"))["seats"][1]["away"]


def test_the_message_is_in_the_absent_players_language_and_has_only_the_tables_address(hasty):
    host = new_table(hasty, "rainbow", "open here")
    hasty.cookies.clear()
    browser = {"Accept-Language": "cs", "Origin": "https://cards.example.test"}
    joined = hasty.post(f"{host.path}/join", json={"name": "<b>Eva"}, headers=browser)
    guest = Device(hasty, host.code, joined.json()["token"])

    def message():
        eventually(lambda: host.look()["seats"][0]["away"])
        return hasty.post(f"/t/{host.code}/tell", headers=host.headers).text

    assert "&lt;b&gt;Eva: jsi na řadě" in message()
    assert f"! <small>https://cards.example.test/t/{host.code}</small>" in message()
    hasty.get(f"/t/{host.code}", headers=guest.headers | {"Accept-Language": "es"})
    assert "¡te toca" in message()


def test_a_device_with_a_socket_can_do_without_the_answer(client):
    host, _ = two_players(client)
    table = host.look()
    move = {"move": table["legal_moves"][0], "version": table["version"]}
    answers = [
        client.post(f"{host.path}/moves", json=move, headers=host.headers | {"Prefer": "return=minimal"})
        for _ in range(2)
    ]
    assert (answers[0].status_code, answers[0].content, refusal(answers[1])) == (204, b"", (409, "old-version"))


def test_the_offline_app_says_why_it_has_no_invitations_and_a_server_does_not(client):
    with closing(InApps()) as apps:
        assert "a computer must host" in apps.new_device().get("/").text
    assert "a computer must host" not in client.get("/").text
