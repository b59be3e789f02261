"""Opening a file only adds: a chosen value beats a default, ours beats theirs, and no clock counts."""

import time

import pytest

from tests.family.homes import EVA, ONE_KIND, ROBOT, Browser

SMALL_CHILD = {"reads": False, "help": "sparkle", "goals": {"jellyfish": 3}}
DECK_ID = "d" * 16


def only_player(home):
    [player] = home.kept()["players"]
    return player


def edit(home, **changes):
    home.post(f"/players/{only_player(home)['id']}", changes)


def said_on_opening(home, content):
    page = Browser(home.client, **home.headers, prefer="return=representation")
    return page.open_file(content).json()["html"]


def keep_deck(home, size, name="Ours"):
    home.post("/deck-editor/jellyfish/keep", {"id": DECK_ID, "name": name, "cards": {"red-blue": size}})


def decks_of(home):
    return sorted((deck["name"], deck["cards"]["red-blue"]) for deck in home.kept()["decks"])


def test_a_backup_gives_a_new_tablets_fox_its_goal_speech_and_sparkles_back(anywhere):
    old, new = anywhere.new_device(), anywhere.new_device()
    old.start(seats=[{}, ROBOT], deck=ONE_KIND)
    edit(old, **SMALL_CHILD)
    new.start(seats=[{}, ROBOT], deck=ONE_KIND)
    said = said_on_opening(new, old.file())
    assert only_player(new).items() >= SMALL_CHILD.items()
    assert "Settings or cups added for: Fox" in said
    assert "already has all" in said_on_opening(new, old.file())


@pytest.mark.parametrize("years", [-10, 10])
def test_what_was_chosen_here_stays_whichever_clock_is_ahead_even_if_it_is_the_default(
    home, client, monkeypatch, years
):
    other, now = Browser(client), time.time()
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: now + years * 365 * 86400)
        other.start()
        edit(other, **SMALL_CHILD, one_fewer=True)
    home.start(seats=[EVA | {"avatar": "cat"}, ROBOT])
    edit(home, reads=True, goals={"jellyfish": 5})
    edit(home, goals={})
    home.open_file(other.file())
    expected = {"avatar": "cat", "reads": True, "goals": {}, "help": "sparkle", "one_fewer": True}
    assert only_player(home).items() >= expected.items()


@pytest.mark.parametrize(("child", "change"), [({}, {"avatar": "cat"}), (EVA, {"avatar": "cat", "name": "Evička"})])
def test_a_child_who_is_changed_after_a_file_was_opened_is_still_that_child(home, client, child, change):
    other, third = Browser(client), Browser(client)
    for device in (home, other):
        device.start(seats=[child, ROBOT])
    home.open_file(other.file())
    edit(home, **change)
    third.open_file(home.file())
    for device in (home, third):
        assert device.open_file(other.file()).json()["players"] == 0
        assert only_player(device).items() >= change.items()
    assert other.open_file(home.file()).json()["players"] == 0


def test_two_versions_of_a_deck_are_two_decks_however_often_the_files_go_back_and_forth(anywhere):
    one, other = anywhere.new_device(), anywhere.new_device()
    keep_deck(one, 20)
    other.open_file(one.file())
    keep_deck(one, 21)
    keep_deck(other, 22)
    added = [to.open_file(from_.file()).json()["decks"] for to, from_ in [(one, other), (other, one)] * 2]
    assert added == [1, 1, 0, 0]
    assert (decks_of(one), decks_of(other)) == ([("Ours", 21), ("Ours (2)", 22)], [("Ours", 22), ("Ours (3)", 21)])


def test_what_was_added_is_said_as_text(home, client):
    other = Browser(client)
    other.play_alone(seats=[{"name": "<b>Eva"}, {"avatar": "frog"}])
    keep_deck(other, 20, "<i>Box")
    said = said_on_opening(home, other.file())
    for words in ("&lt;b&gt;Eva", "Frog", "New decks: &lt;i&gt;Box", "New pictures: 1", "New discoveries: 1"):
        assert words in said
