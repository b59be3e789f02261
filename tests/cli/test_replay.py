"""`rainbowcards replay`."""

import json
import re

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import words
from tests.cli.running import run
from tests.games import recorded

GAMES = recorded.cases("jellyfish") + recorded.cases("rainbow")
UNFINISHED = {
    "format": 1,
    "game": "jellyfish",
    "options": {},
    "chance": ["red-blue", "green-blue", "red-green", "red-blue", "yellow-green"],
    "moves": ["place red-blue", "pass red-green"],
}


def replay(folder, record, *flags, **settings):
    (folder / "game.json").write_text(json.dumps(record), encoding="utf-16")
    return run(folder, "replay", "game.json", *flags, **settings)


@pytest.mark.slow
def test_the_last_line_names_the_winners(tmp_path):
    assert any(len(case["winners"]) > 1 for case in GAMES)
    for case in GAMES:
        seats = ", ".join(map(str, case["winners"]))
        last = replay(tmp_path, case["record"]).out.splitlines()[-1]
        assert last == (f"Winners: seats {seats}" if "," in seats else f"Winner: seat {seats}")


def test_a_finished_game_is_told_with_all_its_cards(tmp_path):
    told = replay(tmp_path, GAMES[0]["record"]).out
    assert "Seat 0 draws the yellow and green tentacle with a rare specimen. [★ ♣ ✦]" in told
    assert " a card" not in told


def test_an_unfinished_game_keeps_its_secrets_and_says_who_is_to_move(tmp_path):
    told = replay(tmp_path, UNFINISHED).out
    assert ("green" in told, told.splitlines()[-1]) == (False, "To move: seat 1")


def test_a_game_can_be_told_as_one_seat_saw_it(tmp_path):
    told = replay(tmp_path, UNFINISHED, "--seat", 0).out
    assert "Seat 0 gives the red and green tentacle to Seat 1." in told
    assert "Seat 1 draws a card." in told
    assert "seats 0 to 1" in replay(tmp_path, UNFINISHED, "--seat", 2).refusal()


@pytest.mark.parametrize(("name", "options"), [("rainbow", {}), ("jellyfish", {"variant": "professor"})])
def test_the_deal_is_shown_as_the_viewer_may_see_it(name, options, tmp_path):
    def dealt(*flags):
        told = replay(tmp_path, game.record().to_dict(), *flags).out
        hands = re.findall(r"is dealt \d cards?\.\n((?:  .*\n)*)", told)
        return [sorted(re.findall(r"\] (.*)", hand)) for hand in hands]

    game, bot = rc.new_game(name, seed=1, **options), rc.make_bot("medium", 1)
    view = game.view(1)  # which has drawn nothing yet
    tips = [f"tip {view.board.tips[1]}"] if options else []
    hand = sorted(map(words(name).card, [*view.hand, *tips]))
    assert (dealt(), dealt("--seat", 1)) == ([[], []], [[], hand])
    while game.seat is not None:
        game.play(bot.choose(game.view(game.seat)))
    assert dealt() == [dealt("--seat", 0)[0], hand]
    assert dealt("--seat", 0)[0]


@pytest.mark.parametrize(
    ("flags", "settings", "line"),
    [
        ([], {}, "To move: seat 1"),
        ([], {"LANG": "cs_CZ.UTF-8"}, "Na tahu: místo 1"),
        (["--language", "es"], {"LANG": "cs_CZ.UTF-8"}, "Le toca a: asiento 1"),
        (["--language", "cs"], {"encoding": "ascii"}, "Na tahu: misto 1"),
    ],
)
def test_quiet_prints_the_last_line_alone_in_the_users_language(flags, settings, line, tmp_path):
    assert replay(tmp_path, UNFINISHED, "--quiet", *flags, **settings).out == f"{line}\n"


def test_a_deck_file_fills_in_a_missing_deck_but_never_overrides_one(tmp_path):
    record = rc.new_game("jellyfish", deck={"orange-purple": 9}).record().to_dict()
    (tmp_path / "own.csv").write_text("card,count\norange-purple,9\n")
    (tmp_path / "other.csv").write_text("card,count\norange-purple,8\n")
    assert replay(tmp_path, record, "--deck", "own.csv").status == 0
    assert "has its own deck" in replay(tmp_path, record, "--deck", "other.csv").refusal()
    del record["deck"]
    assert "chance outcome 1" in replay(tmp_path, record).refusal()
    assert replay(tmp_path, record, "--deck", "own.csv").status == 0


def test_a_refused_record_gets_one_message_that_names_the_file(tmp_path):
    for case in recorded.cases("refused"):
        assert "game.json: " in replay(tmp_path, case["record"]).refusal()
    assert "lost.json cannot be read" in run(tmp_path, "replay", "lost.json").refusal()


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ([], '"table" must be an object'),
        ({"people": [7]}, '"table.people.0": input should be a valid string'),
        ({"people": ["\x1b[2J"]}, "U+001B"),
        ({"rounds": 3}, "jellyfish has no championship"),
        ({"earlier_rounds": [UNFINISHED]}, "more earlier rounds"),
        ({"rounds": 3, "earlier_rounds": [UNFINISHED]}, "round 1 must be a finished game"),
        ({"rounds": 3, "earlier_rounds": [{}]}, "round 1: the record has no"),
    ],
)
def test_a_damaged_table_is_refused(table, message, tmp_path):
    assert message in replay(tmp_path, UNFINISHED | {"table": table}).refusal()


def test_a_lost_dive_and_a_sunset_are_told_to_their_end(tmp_path):
    told = replay(tmp_path, recorded.cases("together")[5]["record"]).out
    assert "Tentacles finished: 1 of 4" in told
    assert told.splitlines()[-2].startswith("What a dive! It is time to swim up, with 1 tentacle finished.")
    assert told.splitlines()[-1] == "Winners: none"
    told = replay(tmp_path, recorded.cases("sunset")[-1]["record"]).out
    assert (told.count("cards are missing."), told.splitlines()[-1]) == (3, "Winners: seats 1, 2")
