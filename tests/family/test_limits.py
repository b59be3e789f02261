"""Whatever a device may hold, it can save and open again. Bad input is refused quickly, and changes nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import rainbowcards as rc
from rainbowcards.engine.finished_records import final_winners
from rainbowcards.family import backups, file, limits
from rainbowcards.games import catalog
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.server import guards
from rainbowcards.server.storage import sql_family_store
from rainbowcards.tables.refusals import RefusedError
from tests.family.homes import ONE_KIND, Browser, file_of, finished, picture_of
from tests.web.devices import refusal

NOTHING = {"players": [], "decks": [], "pictures": []}


def is_empty(home):
    return home.kept().items() >= NOTHING.items()


@pytest.fixture(scope="module")
def picture():
    return picture_of(finished("jellyfish", 1))


def test_the_file_is_whole_when_nothing_can_be_written(anywhere, monkeypatch):
    def refuse(*_, **__):
        raise RefusedError("storage", "the disk is full")

    home = anywhere.new_device()
    home.play_alone()
    monkeypatch.setattr(sql_family_store, "write_family", refuse)
    monkeypatch.setattr(MemoryDatabase, "write", refuse)
    assert len(home.kept()["pictures"]) == len(home.pictures()) == 1


@pytest.mark.slow
def test_an_album_that_is_full_to_the_byte_opens_on_an_empty_device_and_one_byte_more_does_not(
    home, client, monkeypatch
):
    old = picture_of(finished("jellyfish", 2))
    home.open_file(file_of(pictures=[old]))
    home.play_alone(seats=[{"name": "Žofie 🦊" * 8}, {}])
    size = sum(
        len(json.dumps(each, ensure_ascii=False, separators=(",", ":")).encode()) for each in home.kept()["pictures"]
    )
    monkeypatch.setattr(limits, "MAX_ALBUM_BYTES", size)
    assert Browser(client).open_file(home.file()).json()["pictures"] == 2
    monkeypatch.setattr(limits, "MAX_ALBUM_BYTES", size - 1)
    other = Browser(client)
    assert refusal(other.open_file(home.file())) == (409, "no-room")
    assert is_empty(other)


def test_the_albums_bytes_are_counted_over_all_the_files_that_were_opened(home, picture, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ALBUM_BYTES", 2 * len(json.dumps(picture)))
    answers = [home.open_file(file_of(pictures=[picture | {"id": digit * 16}])).status_code for digit in "123"]
    assert answers == [200, 200, 409]


@pytest.mark.slow
def test_a_full_album_of_the_longest_usual_games_fits_and_a_file_of_over_32_mb_opens(home):
    long = picture_of(finished("rainbow", 3, players=4))
    assert limits.MAX_PICTURES * len(json.dumps(long)) < limits.MAX_ALBUM_BYTES < limits.MAX_FILE_BYTES
    assert home.open_file(file_of(pictures=[long]) + b" " * 35 * limits.MEGABYTE).json()["pictures"] == 1


def test_large_uploads_share_one_allowance_of_memory_and_give_it_back(home, monkeypatch):
    monkeypatch.setattr(guards, "MAX_UPLOADED_BYTES", 3 * limits.MEGABYTE)
    answers = [home.open_file(b"x" * size * limits.MEGABYTE) for size in (2, 2, 4, 2)]
    assert [answer.json()["reason"] for answer in answers] == ["bad-file", "bad-file", "too-many", "bad-file"]


@pytest.mark.slow
def test_decks_that_are_saved_at_once_stay_within_the_limit(home, client):
    def keep(number):
        return home.request("POST", "/deck-editor/jellyfish/keep", json={"id": f"{number:016}", "cards": ONE_KIND})

    with ThreadPoolExecutor(8) as tabs:
        answers = [answer.status_code for answer in tabs.map(keep, range(limits.MAX_DECKS + 8))]
    assert sorted(answers) == [204] * limits.MAX_DECKS + [409] * 8
    assert Browser(client).open_file(home.file()).json()["decks"] == limits.MAX_DECKS


@pytest.mark.parametrize("part", ["players", "decks", "pictures"])
def test_a_file_with_too_many_is_refused_before_any_is_looked_at(home, monkeypatch, part):
    monkeypatch.delattr(file, "_items")
    assert refusal(home.open_file(file_of(**{part: [{}] * 5001}))) == (409, "no-room")


def test_no_game_is_replayed_for_an_album_that_has_no_room(home, picture, monkeypatch):
    monkeypatch.setitem(limits.MOST, "picture", 1)
    home.play_alone()
    monkeypatch.delattr(backups, "final_winners")
    assert refusal(home.open_file(file_of(pictures=[picture]))) == (409, "no-room")


@pytest.mark.parametrize(
    "damage",
    [
        lambda record: {"moves": record["moves"][:-1]},
        lambda record: {"moves": record["moves"] * 2},
        lambda record: {"moves": record["moves"][::-1]},
        lambda record: {"moves": ["\ud83e", *record["moves"][1:]]},
        lambda record: {"moves": [*record["moves"][:-1], "\udd8a"]},
        lambda record: {"chance": record["chance"][:-1]},
        lambda record: {"chance": [*record["chance"], "red-blue"]},
        lambda record: {"chance": ["joker", *record["chance"][1:]]},
        lambda record: {"deck": {"red-blue": 1}},
        lambda record: {"deck": {"joker": 1}},
        lambda record: {"game": "chess"},
        lambda record: {"options": {"players": 3}},
        lambda record: {"table": {"notes": "x" * 1000}},
    ],
)
def test_a_picture_that_is_not_of_a_whole_game_is_refused_with_its_file(anywhere, picture, damage):
    home, damaged = (
        anywhere.new_device(),
        picture | {"played": 2, "record": picture["record"] | damage(picture["record"])},
    )
    content = file_of(players=[{"id": "0" * 16, "avatar": "owl"}], pictures=[picture, damaged])
    assert refusal(home.open_file(content)) == (422, "bad-file")
    assert is_empty(home)


def test_a_picture_with_other_winners_than_its_game_is_refused(home, picture):
    for winners in ([], [1 - picture["winners"][0]], [0, 1]):
        assert refusal(home.open_file(file_of(pictures=[picture | {"winners": winners}]))) == (422, "bad-file")


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("jellyfish", {"players": 3, "variant": "professor"}),
        ("jellyfish", {"variant": "together"}),
        ("rainbow", {"goal": 4}),
        ("rainbow", {"players": 3, "sunset": 4}),
    ],
)
def test_the_quick_replay_agrees_with_the_games_own(name, options):
    for seed in range(3):
        record = finished(name, seed, **options).record()
        setup, moves, chance = catalog.setup(name, record.options), list(record.moves), list(record.chance)
        assert final_winners(setup, moves, chance) == rc.replay(record).winners
        assert final_winners(setup, moves[:-1], chance) is None
