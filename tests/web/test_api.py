import json

import pytest

import rainbowcards as rc
from rainbowcards.web.api.answers import MAX_EVENTS_SENT
from tests.web.devices import Device, new_table, play_out, refusal, seats, two_players


def test_a_whole_game_against_a_bot_leaves_its_record(client):
    host = new_table(client, seated="here easy")
    assert refusal(host.get("/record")) == (409, "game-on")
    table = play_out(host)
    assert rc.replay(host.get("/record").json()).winners == table["winners"] != []
    assert host.post("/next", version=table["version"]).json()["game_number"] == 2
    assert rc.replay(host.get("/record", game=1).json()).winners == table["winners"]


def test_a_move_is_refused_for_the_first_reason_that_fits(client):
    host = new_table(client)
    assert refusal(host.move("nonsense", host.look()["version"])) == (409, "no-game")
    guest = host.invite(name="Ben")
    before = host.look()
    version = before["version"]
    client.cookies.clear()
    assert refusal(Device(client, "CCCCCC", "x").move("nonsense", 0)) == (404, "no-table")
    assert refusal(client.post(f"{host.path}/moves", json={"move": "nonsense", "version": 0})) == (401, "no-token")
    assert refusal(Device(client, host.code, new_table(client).token).move("nonsense", 0)) == (403, "no-seat")
    assert refusal(guest.move("nonsense", version - 1)) == (409, "old-version")
    assert refusal(guest.move("nonsense", version)) == (403, "not-your-move")
    assert refusal(host.move("nonsense", version)) == (422, "illegal-move")
    assert host.look() == before


def test_with_no_token_the_view_is_the_onlookers(client):
    host, _ = two_players(client)
    client.cookies.clear()
    table = client.get(f"/api/tables/{host.code[:3].lower()} {host.code[3:]}").json()
    assert (table["code"], table["view"]["hand"], table["legal_moves"], table["winners"]) == (host.code, [], [], [])
    assert refusal(client.post(f"{host.path}/join", json={"name": "Late"})) == (409, "full")


def test_one_cookie_holds_seats_at_many_tables(client):
    hosts = [new_table(client, seated="here easy") for _ in range(3)]
    assert len(client.cookies) == 1
    assert all(client.get(host.path).json()["legal_moves"] for host in hosts)


def test_the_start_page_lists_this_browsers_unfinished_games_alone(client):
    strangers = new_table(client)
    client.cookies.clear()
    waiting, ended, finished = new_table(client), new_table(client), new_table(client, seated="here easy")
    ended.post("/end")
    play_out(finished)
    page = client.get("/").text
    assert [host for host in (strangers, waiting, ended, finished) if host.code in page] == [waiting]


def test_a_browser_that_joins_its_own_table_gains_a_seat_and_stays_the_host(client):
    host = new_table(client)
    answer = client.post(f"{host.path}/join", json={}, headers={"Origin": "http://testserver"})
    assert answer.json()["seats"] == [0, 1]
    table = client.get(host.path).json()
    assert (table["is_host"], table["curtain"], table["view"]["hand"]) == (True, 0, [])
    assert client.post(f"{host.path}/curtain", json={"seat": 0}).json()["legal_moves"]


def test_a_seat_is_carried_by_a_link_whose_secret_stays_in_the_fragment(client):
    host, _ = two_players(client)
    offer = host.post("/carry").json()
    assert offer["url"] == f"http://testserver/t/{host.code}#seat={offer['secret']}"
    client.cookies.clear()
    assert client.post(f"{host.path}/arrive", json={"secret": offer["secret"]}).json()["seats"] == [0]
    assert client.get(host.path).json()["is_host"]
    assert host.look()["seat"] is None


def test_a_bot_plays_on_for_a_leaver(client):
    host, leaver = two_players(client, options={"first": 1})
    assert host.post("/seats/1", kind="bot", level="easy").status_code == 200
    assert play_out(host)["winners"]
    assert refusal(leaver.post("/next", version=host.look()["version"])) == (403, "no-seat")


def test_only_the_host_deletes_a_table(client):
    host, guest = two_players(client)
    assert refusal(guest.delete()) == (403, "not-host")
    assert host.delete().status_code == 204
    assert refusal(host.get()) == (404, "no-table")


@pytest.mark.slow
def test_a_deck_travels_in_the_table_and_its_record(client):
    host = new_table(client, seated="here easy", deck={"orange-purple": 30})
    assert host.look()["view"]["hand"] == ["orange-purple"] * 3
    play_out(host)
    assert host.get("/record").json()["deck"]["orange-purple"] == 30


def test_answers_stay_small_however_long_the_game(client):
    host, guest = two_players(client, "rainbow", options={"open_discard": False})
    for player in [host, guest] * 10:
        player.move("draw")
        mine = player.move().json()["view"]["events"]
        assert mine[0]["kind"] == "discard"
    assert len(Device(client, host.code, "onlooker").look()["view"]["events"]) == MAX_EVENTS_SENT


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "jelyfish"}, 'did you mean "jellyfish"'),
        ({"options": {"variant": "proffesor"}}, 'did you mean "professor"'),
        ({"options": {"players": 3}}, "there are 2 seats"),
        ({"options": {"seed": 1}}, '"seed" is not an option'),
        ({"options": {"chance": ["red-blue"]}}, '"chance" is not an option'),
        ({"seats": seats("here")}, "2 to 4 seats"),
        ({"seats": seats("here " * 5)}, "2 to 4 seats"),
        ({"seats": seats("easy easy")}, "at least one person"),
        ({"seats": seats("here os:system")}, '"os:system" is not a bot here'),
        ({"seats": [{"kind": "here", "name": "a" * 61}, {"kind": "open"}]}, "at most 60"),
        ({"seats": [{"kind": "here", "name": "\ud800"}, {"kind": "open"}]}, "name"),
        ({"seats": [{"kind": "here", "avatar": "wolf"}, {"kind": "open"}]}, "not an avatar"),
        ({"seats": [{"kind": "there"}, {"kind": "open"}]}, "seats.0"),
        ({"deck": {"red-blue": 241}}, "240"),
        ({"deck": {"red-blue": 2}}, "need at least"),
        ({"championship": {}}, "jellyfish has no championship"),
        ({"game": "rainbow", "championship": {"rounds": 5}}, "3 or 7 rounds"),
        ({"game": "rainbow", "championship": {"prize": "a\0"}}, "the prize cannot hold"),
        ({"open_hand": True}, '"open_hand" in the body'),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(live, body, words):
    content = json.dumps({"game": "jellyfish", "seats": seats("here open"), **body})
    response = live.post("/api/tables", content=content, headers={"Content-Type": "application/json"})
    assert refusal(response) == (422, "invalid")
    assert words in response.json()["detail"]
    assert not response.cookies


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 16000, b"9" * 16000, b'{"\\ud800": 1}'])
def test_a_body_that_is_no_json_object_is_refused(live, content):
    response = live.post("/api/tables", content=content, headers={"Content-Type": "application/json"})
    assert refusal(response) == (422, "invalid")


def test_a_name_is_text_on_the_page(client):
    host = new_table(client)
    host.invite(name="<script>Ben")
    page = client.get(f"/t/{host.code}").text
    assert "&lt;script&gt;Ben" in page
    assert "<script>Ben" not in page
