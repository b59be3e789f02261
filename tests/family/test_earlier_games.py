"""All that the releases stored opens whole, and their finished games get their pictures. No fixture ever changes.

Release 1.1 made `database-0002.sql` and `store-1-with-uncopied-games.json` from one evening on a tablet. Eva wins three
games at one table: the first is copied to the album, the second is copied and then deleted, and the third is not yet
copied. Žofie wins three with a deck of one kind of card. There is a deck, and a game that is put away. On the server a
guest also finishes two games, and follows her link to a phone and back, which left her no picture. The tablet saved
`format-1-of-database-0002.json` before Eva's third game.
"""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rainbowcards.family import earlier_games, limits
from rainbowcards.family.family import Family
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.tables.keys import key_of
from rainbowcards.tables.refusals import RefusedError
from tests.family.homes import Browser, check_released_evening, released_browser
from tests.family.stores import InApps
from tests.web.devices import app_client, eventually

TESTS = Path(__file__).parent.parent
STORE = json.loads((TESTS / "offline" / "store-1-with-uncopied-games.json").read_text("utf-8"))
FILE = (TESTS / "family" / "format-1-of-database-0002.json").read_bytes()

pytestmark = pytest.mark.slow


def restore(folder, revision, change=lambda dump: dump):
    with closing(sqlite3.connect(folder / "tables.db")) as connection:
        connection.executescript(change((TESTS / "server" / f"database-{revision}.sql").read_text("utf-8")))


def test_a_database_of_release_1_1_opens_whole_even_if_its_first_start_is_cut_short(tmp_path, monkeypatch):
    restore(tmp_path, "0002")

    async def cut_short(*_, **__):
        raise RefusedError("storage", "the power went")

    with monkeypatch.context() as killed:
        killed.setattr(Family, "keep", cut_short)  # after a table's pictures are given, and before it is ticked off
        with pytest.raises(RefusedError), app_client(tmp_path):
            pass
    with app_client(tmp_path) as client:
        tablet, host, guest, phone = (released_browser(client, name) for name in ("tablet", "host", "guest", "phone"))
        check_released_evening(tablet)
        assert (len(guest.pictures()), phone.pictures()) == (2, [])
        assert guest.pictures() == host.pictures()
        assert set(tablet.open_file(FILE).json().values()) == {0}
        assert Browser(client).open_file(FILE).json() == {"players": 2, "decks": 1, "pictures": 4}


def test_the_games_of_release_1_0_get_their_pictures_before_their_tables_expire(tmp_path):
    """The fixture knows no cookie, so the hash of one takes the place of its first host's."""
    key = key_of(released_browser(None, "tablet").headers["cookie"].partition("=")[2])

    def long_ago(dump):
        dump = dump.replace(re.search(r"GHCDT9.*\"browser\":\"(\w+)\",\"as_host\":true", dump)[1], key)
        return f"{dump} UPDATE tables SET changed = 1000000;"

    restore(tmp_path, "0001", long_ago)
    with app_client(tmp_path, keep_days=30) as client:
        tablet = released_browser(client, "tablet")
        eventually(lambda: tablet.request("GET", "/api/tables/GHCDT9").status_code == 404)
        [name] = tablet.pictures()
        assert int(name.partition("-")[0]) == pytest.approx(1_000_000, abs=5)
        assert tablet.get(f"/album/{name}.svg").text.startswith("<svg")


def test_an_apps_store_of_release_1_1_opens_whole_though_its_storage_is_full_at_first(monkeypatch):
    async def refuse(*_, **__):
        raise RefusedError("storage", "the storage is full")

    with closing(InApps()) as apps:
        tablet = apps.new_device(STORE)
        with monkeypatch.context() as full:
            full.setattr(MemoryDatabase, "write", refuse)
            assert len(tablet.kept()["pictures"]) == 4
        tablet.post("/deck-editor/jellyfish/keep", {"id": "a" * 16, "name": "Naše krabice", "cards": {"red-blue": 20}})
        apps.restart()
        check_released_evening(tablet)
        monkeypatch.delattr(earlier_games, "_look_at")
        apps.restart()
        check_released_evening(tablet)
        assert not [key for key in tablet.database.texts if key.startswith(("family/table/", "family/earlier/"))]


def test_an_earlier_game_waits_for_room_in_a_full_album(monkeypatch):
    monkeypatch.setitem(limits.MOST, "picture", 4)
    with closing(InApps()) as apps:
        tablet = apps.new_device(STORE)
        before = tablet.pictures()
        tablet.request("DELETE", f"/album/{before[-1]}")
        assert (len(before), len(tablet.pictures()), len({*before, *tablet.pictures()})) == (4, 4, 5)
