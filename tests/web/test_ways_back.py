"""Getting back to a seat: at home or far away, as host or guest, on the old address or a new one."""

import pytest

from rainbowcards.tables import links
from rainbowcards.tables.keys import key_of
from rainbowcards.web.rendering.qr import qr_code
from tests.web.addresses import COMPUTER, house_in
from tests.web.devices import refusal

PAGE = {"accept": "text/html"}


@pytest.fixture
def house(tmp_path):
    with house_in(tmp_path) as opened:
        yield opened


@pytest.fixture
def computer(house):
    return house.browser(COMPUTER)


def finish(code, *browsers):
    while (table := browsers[0].table(code))["status"] == "playing":
        for browser in browsers:
            if moves := (table := browser.table(code))["legal_moves"]:
                browser.post(f"/api/tables/{code}/moves", {"move": moves[0], "version": table["version"]})
    return table


def test_two_children_on_a_tablet_get_one_link_with_both_names_and_arrive_behind_the_curtain(house, computer):
    code = computer.start("rainbow", "open", "open", "Mum")
    tablet = house.browser(house.home).join(code, "Ana", "Ben")
    tablet.cookies.clear()
    assert tablet.tap(computer.message(f"/t/{code}/invite-again", {"seat": 1})) == ["Ana", "Ben"]
    table = tablet.table(code)
    assert (tablet.seats(code), table["curtain"], table["view"]["hand"]) == ([0, 1], 0, [])
    assert [notice["name"] for notice in computer.table(code)["notices"] if notice["kind"] == "invited"] == [
        "Ana",
        "Ben",
    ]


def test_a_guests_message_brings_the_host_to_the_hosts_seat(house, computer):
    code = computer.start("jellyfish", "Mum", "open")
    message = house.browser(house.far).join(code, "Granny").tell(code)
    assert message.endswith(f"Open this on the computer that runs the games: {COMPUTER}/t/{code}")
    computer.tap(message)
    assert (computer.seats(code), computer.table(code)["is_host"]) == ([0], True)


def test_with_the_tunnel_on_what_is_for_home_has_the_home_address(house, computer):
    code = computer.start("jellyfish", "open", "Mum")
    lobby = computer.get(f"/t/{code}").text
    assert (f"{house.far}/t/{code}" in lobby, qr_code(f"{house.home}/t/{code}") in lobby) == (True, True)
    house.browser(house.home).join(code, "Lily")
    assert computer.tell(code).endswith(f"! {house.home}/t/{code}")
    assert f" {house.home}/t/{code}#" in computer.message(f"/t/{code}/invite-again", {"seat": 0})
    assert computer.message("/new/rainbow/link", {"picks": {}, "base": f"{COMPUTER}/"}).startswith(house.home)
    assert computer.message("/families/link", {"device": computer.devices()[0][1]}).startswith(house.home)


@pytest.mark.parametrize("where", ["home", "far"])
def test_the_hosts_message_has_a_link_only_once_the_address_is_gone_and_it_ends_no_other(house, computer, where):
    code = computer.start("jellyfish", "open", "Mum")
    guest = house.browser(getattr(house, where), **{"accept-language": "cs"}).join(code, "Eva")
    kept = guest.post(f"/api/tables/{code}/seats/0/link").json()["secret"]
    assert "#" not in computer.tell(code)
    assert "data-grown-up" not in computer.get(f"/t/{code}").text.partition('data-message="tell"')[2].partition(">")[0]

    house.change_home_address()
    house.restart_tunnel()
    monday, tuesday = computer.tell(code), computer.tell(code)
    assert "data-grown-up" in computer.get(f"/t/{code}").text.partition('data-message="tell"')[2].partition(">")[0]
    assert monday.startswith("Eva: jsi na řadě")
    assert (guest.tap(monday), guest.seats(code), guest.address) == (["Eva"], [0], getattr(house, where))
    assert guest.tap(tuesday) == []
    assert "#" not in computer.tell(code)
    assert house.browser(house.far).tap(f"{house.far}/t/{code}#seat={kept}") == ["Eva"]


def test_a_host_whose_address_is_gone_gets_a_link_from_the_computer_and_from_no_other_guest(house, computer):
    host = house.browser(house.home)
    code = host.start("jellyfish", "Dad", "open", "open")
    uncle = house.browser(house.far).join(code, "Uncle")
    computer.join(code, "Lily")
    house.change_home_address()
    assert uncle.tell(code).endswith(f"{house.home}/t/{code}")
    assert refusal(house.browser(house.home).request("POST", f"/t/{code}/tell")) == (403, "no-seat")
    for guest in (uncle, computer):
        assert refusal(guest.request("POST", f"/t/{code}/invite-again", json={"seat": 0})) == (403, "no-seat")
    assert host.tap(computer.tell(code)) == ["Dad"]
    assert host.table(code)["is_host"]
    assert "invited" in [notice["kind"] for notice in uncle.table(code)["notices"]]


def test_no_link_is_made_or_ended_while_its_player_could_not_open_it(house, computer):
    code = computer.start("jellyfish", "open", "Mum")
    house.browser(house.far).join(code, "Granny")
    house.site.tunnel.url, version = None, computer.table(code)["version"]
    house.all_go_away()
    for route in ("tell", "invite-again"):
        dialog = computer.post(f"/t/{code}/{route}", {"seat": 0}).text
        assert ("data-far-away" in dialog, "data-tablet" in dialog) == (True, False)
    assert computer.table(code)["version"] == version


def test_one_who_was_away_at_the_end_can_be_told_and_sees_the_result_before_the_next_game(house, computer):
    code = computer.start("jellyfish", "Mum", "open", goal=4)
    granny = house.browser(house.far).join(code, "Granny")
    ended = finish(code, computer, granny)["version"]
    assert computer.tell(code).startswith("Granny, come and see how Rainbow Jellyfish ended!")
    computer.post(f"/api/tables/{code}/next", {"version": ended})
    assert 'data-game="2"' in computer.get(f"/t/{code}").text

    house.restart_tunnel()
    message = computer.tell(code)
    house.site.tables.loaded[code].table = None
    granny.tap(message)
    for _ in range(2):
        page = granny.get(f"/t/{code}").text
        assert f'data-version="{ended}" data-game="1"' in page
        assert 'data-post="next"' in page
    assert granny.post(f"/api/tables/{code}/next", {"version": ended}).json()["game_number"] == 2
    assert 'data-game="2"' in granny.get(f"/t/{code}").text


def test_a_guest_takes_her_seat_back_in_a_lobby_but_nobody_takes_a_hand_or_the_hosts_seat(house, computer):
    code = computer.start("rainbow", "Mum", "open", "open")
    first, second, stranger = (house.browser(house.far) for _ in range(3))
    kept = first.join(code, "Granny").post(f"/api/tables/{code}/seats/1/link").json()["secret"]

    def is_refused(seat):
        return refusal(stranger.request("POST", f"/t/{code}/take-back", json={"seat": seat})) == (409, "seat-taken")

    assert is_refused(1)
    house.all_go_away()
    assert is_refused(0)
    assert is_refused(2)
    assert second.get(f"/t/{code}").text.count("data-take-back") == 1
    second.post(f"/t/{code}/take-back", {"seat": 1})
    assert (first.seats(code), second.seats(code), second.table(code)["status"]) == ([], [1], "lobby")
    assert refusal(first.request("POST", f"/api/tables/{code}/arrive", json={"secret": kept})) == (403, "bad-secret")
    house.browser(house.home).join(code, "Lily")
    house.all_go_away()
    assert is_refused(1)


def test_a_tablets_unfinished_games_come_back_with_its_players_and_it_is_listed_once(house, computer):
    tablet = house.browser(house.home)
    own, other = tablet.start("rainbow", "Lily", "Max", open_hands=False), computer.start("jellyfish", "Mum", "open")
    tablet.join(other, "Lily")
    players = tablet.get("/players.json").json()
    house.change_home_address()
    [(names, device)] = computer.devices()
    link = computer.message("/families/link", {"device": device})
    assert sorted(tablet.tap(link)) == sorted(names) == ["Lily", "Max"]

    assert sorted(map(str, tablet.get("/players.json").json())) == sorted(map(str, players))
    assert all(f't/{code}"' in tablet.get("/").text for code in (own, other))
    assert all(f'"label">{name}</span>' in tablet.get("/new/rainbow").text.partition("<dialog")[0] for name in names)
    assert (tablet.table(own)["is_host"], tablet.table(own)["curtain"], tablet.seats(other)) == (True, 0, [1])
    assert [sorted(names) for names, _ in computer.devices()] == [["Lily", "Max"]]
    late = {"secret": link.partition("=")[2]}
    assert refusal(house.browser(house.home).request("POST", "/families/arrive", json=late)) == (403, "bad-secret")


def test_the_computers_link_is_short_lived_and_a_device_picked_by_mistake_is_listed_again(house, computer, monkeypatch):
    sisters = house.browser(house.home)
    sisters.start("jellyfish", "Lily", "Max")
    [(_, device)] = computer.devices()
    house.browser(house.home).tap(computer.message("/families/link", {"device": device}))
    assert len(sisters.get("/players.json").json()) == 2
    sisters.start("jellyfish", "Lily", "Max")
    assert len(computer.devices()) == 2

    monkeypatch.setattr(links, "ONCE_SECONDS", -1)
    old = {"secret": computer.message("/families/link", {"device": device}).partition("=")[2]}
    assert refusal(computer.request("POST", "/families/arrive", json=old)) == (403, "bad-secret")


@pytest.mark.slow
def test_the_list_has_every_device_at_home_and_helps_the_computer_itself(house, computer):
    code = computer.start("jellyfish", "Mum", "open")
    link = house.browser(house.far).join(code, "Granny").post(f"/api/tables/{code}/carry").json()["secret"]
    house.browser(house.home).tap(f"{house.home}/t/{code}#carry={link}")
    house.browser(house.home).post(
        "/deck-editor/rainbow/keep", {"id": "0" * 16, "name": "Ours", "cards": {"circle-1": 9}}
    )
    for number in range(61):
        house.browser(house.home).start("jellyfish", f"Pupil {number}", "open")
    computer.cookies.clear()
    listed = computer.devices()
    assert sorted(names for names, _ in listed) == sorted(
        [[], ["Granny"], ["Mum"], *([f"Pupil {n}"] for n in range(61))]
    )

    [own] = [device for names, device in listed if names == ["Mum"]]
    here = computer.post("/families/link", {"device": own}).text.partition('href=".')[2].partition('"')[0]
    assert computer.tap(COMPUTER + here) == ["Mum"]
    assert computer.table(code)["is_host"]


def test_the_computer_cannot_take_a_far_visitors_players_and_no_other_device_sees_the_list(house, computer):
    code = computer.start("jellyfish", "Mum", "open")
    granny = house.browser(house.far).join(code, "Granny")
    assert computer.devices() == []
    [owner] = [each for each in house.client.portal.call(house.site.families.store.owners) if each.startswith("far-")]
    asked = {"device": key_of(owner)}
    assert refusal(computer.request("POST", "/families/link", json=asked)) == (404, "no-player")
    for other in (granny, house.browser(house.home)):
        assert refusal(other.request("GET", "/families")) == (403, "not-host-computer")
        assert refusal(other.request("POST", "/families/link", json=asked)) == (403, "not-host-computer")


def test_through_the_tunnel_only_an_invitation_opens_until_the_device_has_had_a_seat(house, computer):
    code, stranger = computer.start("jellyfish", "Mum", "open"), house.browser(house.far)
    closed = [("GET", path) for path in ("/", "/new/rainbow", "/players", "/album", "/openapi.json", "/rules/rainbow")]
    closed += [("POST", path) for path in ("/api/tables", "/api/tables/", "/upload/family", "/upload/deck", "/link")]
    assert (
        refusal(stranger.request("POST", "/t/XXXXXX/join", json={"players": [{"name": "", "avatar": "cat"}]}))[0] == 404
    )
    assert stranger.get("/players.json").json() == []
    for path in (f"/t/{code}", f"/rules/jellyfish?back=/t/{code}", "/static/styles/base.css", "/art/common.svg"):
        stranger.get(path)
    for method, path in closed:
        assert refusal(stranger.request(method, path)) == (403, "no-invitation"), path
    assert 'class="by-code"' in stranger.request("GET", "/", headers=PAGE).text

    stranger.join(code, "Granny")
    assert computer.request("DELETE", f"/api/tables/{code}").status_code == 204
    assert stranger.start("jellyfish", "Granny", "open")


def test_a_deleted_table_is_said_to_be_gone(computer):
    code = computer.start("jellyfish", "Mum", "open")
    computer.request("DELETE", f"/api/tables/{code}")
    for path, said in ((f"/t/{code}", "is gone"), (f"/arrive?table={code}", "is gone"), ("/t/K7M", "mistyped")):
        assert said in computer.request("GET", path, headers=PAGE).text.partition("<main")[2].partition("</main")[0]
