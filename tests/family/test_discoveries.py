import json
import re
from base64 import b64decode

import pytest

from rainbowcards.family import limits
from rainbowcards.family.file import checksum
from rainbowcards.games import catalog
from tests.family.homes import EVA, ROBOT, Browser
from tests.web.devices import Device, play_out

SEA = list(catalog.parts("jellyfish").art().collection.by_name)
QUICK = {"seats": [EVA, {"avatar": "cat"}], "goal": 3, "open_hands": True}


def shown(page):
    """The discoveries that answer a touch with their names."""
    return re.findall(r'<button class="discovery" data-discovery="\w+ ([\w-]+)"', page.text)


def found(home):
    return shown(home.get("/album"))


def play(home):
    """Returns what the result shows."""
    (name,) = shown(home.get(f"/t/{home.play(**QUICK).code}"))
    return name


def edited(content, **parts):
    whole = json.loads(content) | parts
    lists = {name: part for name, part in whole.items() if isinstance(part, list)}
    return json.dumps(whole | {"checksum": checksum(lists)}).encode()


def test_a_new_album_has_only_outlines(home):
    assert (found(home), home.get("/album").text.count("discovery to-come")) == ([], 36)


@pytest.mark.slow
def test_each_game_brings_a_new_one_until_all_are_found_and_then_they_take_turns(home):
    assert [play(home) for _ in range(len(SEA) + 2)] == SEA + SEA[:2]
    assert found(home) == SEA
    assert home.get("/album").text.count("discovery to-come") == 18  # Rainbow's


def test_the_picture_in_the_album_is_that_of_the_table_with_the_discovery_in_it(home):
    table = home.get(f"/t/{home.play(**QUICK).code}").text
    (name,) = home.pictures()
    without, whole = (home.get(f"/album/{name}.svg{query}").text for query in ("?discovery=false", ""))
    assert b64decode(re.search(r'base64,([^"]+)', table)[1]).decode() == without
    drawing = catalog.discovery("jellyfish", SEA[0]).draw()
    assert (drawing in without, drawing in whole) == (False, True)
    assert shown(home.get(f"/album/{name}")) == SEA[:1]
    hat = re.search(r"#hat-\d+", table)[0]
    assert f'{hat}"' in home.get(f"/album/{name}/review").text


def test_each_device_gets_what_it_lacks_whoever_wins_and_an_onlooker_nothing(client, home):
    play(home)
    guest, onlooker = Browser(client), Browser(client)
    host = home.start(seats=[EVA, {"kind": "open"}], goal=3)
    token = guest.post(f"/t/{host.code}/join", {"players": [{"name": "Ana", "avatar": "cat"}]}).json()["token"]
    assert play_out(host, Device(client, host.code, token))["status"] == "over"
    assert [shown(each.get(f"/t/{host.code}")) for each in (home, guest, onlooker)] == [SEA[1:2], SEA[:1], []]
    assert [found(each) for each in (home, guest, onlooker)] == [SEA[:2], SEA[:1], []]


def test_a_lost_dive_brings_its_picture_and_a_discovery(home):
    options = {"variant": "together", "air": 8}
    table = home.post(
        "/api/tables", {"game": "jellyfish", "seats": [{"kind": "here"}, ROBOT], "options": options}
    ).json()
    assert play_out(Device(home.client, table["code"], table["token"]))["view"]["winners"] == []
    assert shown(home.get(f"/t/{table['code']}")) == found(home) == SEA[:1]
    assert catalog.discovery("jellyfish", SEA[0]).draw() in home.get(f"/album/{home.pictures()[0]}.svg").text


def test_deleting_its_picture_and_table_takes_no_discovery_away(home):
    assert home.play(**QUICK).delete().is_success
    assert home.request("DELETE", f"/album/{home.pictures()[0]}").is_success
    assert (home.pictures(), found(home), play(home)) == ([], SEA[:1], SEA[1])


@pytest.mark.slow
def test_with_a_full_album_a_game_still_brings_one_which_its_picture_has_later(home, monkeypatch):
    monkeypatch.setitem(limits.MOST, "picture", 1)
    assert [play(home), play(home)] == found(home) == SEA[:2]
    (first,) = home.pictures()
    home.request("DELETE", f"/album/{first}")
    assert shown(home.get(f"/album/{home.pictures()[0]}")) == SEA[1:2]
    assert found(home) == SEA[:2]


@pytest.mark.slow
def test_opening_a_file_adds_its_discoveries_to_the_devices_own(client, home):
    play(home)
    other = Browser(client)
    theirs = [{"game": "jellyfish", "name": SEA[1]}, {"game": "rainbow", "name": "kite"}]
    for _ in range(2):
        assert home.open_file(edited(other.file(), discoveries=theirs)).is_success
    assert home.open_file(other.file()).is_success
    assert other.open_file(home.file()).is_success
    assert found(home) == found(other) == [*SEA[:2], "kite"]
    assert play(other) == SEA[2]


@pytest.mark.parametrize("theirs", [[{"game": "jellyfish", "name": "kite"}], [{"game": "chess", "name": "kite"}], [7]])
def test_a_file_with_a_discovery_that_there_is_not_is_refused_whole(home, theirs):
    answer = home.open_file(edited(home.file(), discoveries=[{"game": "rainbow", "name": "kite"}, *theirs]))
    assert (answer.is_success, found(home)) == (False, [])
    assert "number 2 of its discoveries" in answer.text


def test_what_is_found_can_be_printed(home):
    empty = home.get("/discoveries/jellyfish.svg").text
    play(home)
    addresses = re.findall(r'data-colour-in="([^"]+)"', home.get("/album").text)
    assert addresses == ["discoveries/jellyfish.svg", f"discoveries/jellyfish/{SEA[0]}.svg"]
    scene, one = (home.get(f"/{address}").text for address in addresses)
    assert (len(scene) > len(empty), one) == (True, catalog.discovery("jellyfish", SEA[0]).colouring_page())
    for address in ("chess.svg", "jellyfish/kite.svg"):
        assert home.request("GET", f"/discoveries/{address}").status_code == 404
