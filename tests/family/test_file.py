"""A family's file, and the host computer giving a device its family back."""

import json
from pathlib import Path

import pytest

from rainbowcards.family import limits
from rainbowcards.family.file import check_beginning, read_file
from tests.family.homes import EVA, ROBOT, Browser
from tests.web.devices import refusal

FORMAT_1 = Path(__file__).with_name("format-1.json").read_bytes()
NOTHING = {"players": 0, "decks": 0, "pictures": 0}


@pytest.mark.slow
def test_a_file_of_format_1_opens_whole_and_doubles_nothing(home, client):
    home.start(seats=[EVA, ROBOT])
    assert home.open_file(FORMAT_1).json() == {"players": 1, "decks": 1, "pictures": 2}
    assert home.open_file(FORMAT_1).json() == home.open_file(home.file()).json() == NOTHING
    assert sorted(player["name"] for player in home.players()) == ["Eva", "Žofie"]
    assert all(home.get(f"/album/{name}.svg") for name in home.pictures())
    other = Browser(client)
    assert other.open_file(home.file()).json() == {"players": 2, "decks": 1, "pictures": 2}
    assert other.file() == home.file()
    assert other.picks("/new/rainbow")["seats"][0]["name"] in ("Eva", "Žofie")


@pytest.mark.slow
def test_a_file_with_too_much_for_the_device_changes_nothing(home, monkeypatch):
    monkeypatch.setitem(limits.MOST, "picture", 1)
    assert refusal(home.open_file(FORMAT_1)) == (409, "no-room")
    assert (home.players(), home.pictures()) == ([], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_reads_alike(encoding):
    again = json.dumps(json.loads(FORMAT_1), indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    check_beginning(again)
    assert read_file(again) == read_file(FORMAT_1)


def test_any_damage_is_refused():
    flipped = [FORMAT_1[:at] + bytes([FORMAT_1[at] ^ 2]) + FORMAT_1[at + 1 :] for at in range(0, len(FORMAT_1), 37)]
    for content in (*flipped, b"", FORMAT_1[:-1], b"[]", b"[" * 100_000, b'{"format":1,"game":"rainbow"}'):
        with pytest.raises(ValueError, match=r"nothing was changed|newer"):
            read_file(content)
