"""Hints: a good move, for a reason that is true."""

import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

import rainbowcards as rc
from rainbowcards.bots.coach import hint
from rainbowcards.games.catalog import ruleset
from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.locale import LANGUAGES
from tests.bots.playing import views
from tests.bots.test_tactics import JUNK, watching_a_triangle_collector
from tests.games.positions import jellyfish, rainbow

NAMES = ["Ana", "100% %(name)s", "Cy", "Dan"]
CHANCE_PHASES = {"deal-tip", "deal", "turn-up", "replace", "draw", "refill", "rain-draw", "pick", "rain-pick", "over"}


def told(game, language="en"):
    given = hint(game.view(game.seat), language, NAMES[: game.players])
    return str(given.move), given.reason


@pytest.mark.parametrize(
    ("name", "options"), [("jellyfish", {}), ("jellyfish", {"variant": "professor"}), ("rainbow", {"rain": "hard"})]
)
@pytest.mark.slow
def test_every_question_gets_one_move_and_a_reason_in_each_language(name, options):
    wanted = set(ruleset(name).notation.phases.values()) - CHANCE_PHASES
    examples = {phase: [] for phase in wanted}
    for seed in range(12):
        for view in islice(views(rc.new_game(name, 3, seed=seed, **options), "beginner", seed), 600):
            examples[view.phase].append(view)
    for phase, found in examples.items():
        assert found, phase
        for view in found[:: len(found) // 5 + 1]:
            hints = [hint(view, language, NAMES[:3]) for language in LANGUAGES]
            assert {given.move for given in hints} == {hint(view, "en", NAMES[:3]).move} <= set(view.legal_moves())
            assert len({given.reason for given in hints}) == len(LANGUAGES)
            assert all(given.reason[-1] in ".!" and "%" not in given.reason.replace(NAMES[1], "") for given in hints)


def test_a_run_that_is_promised_is_there_after_the_move():
    checked = 0
    for seed in range(4):
        game = rc.new_game("jellyfish", seed=seed)
        while game.seat is not None:
            seat, (move, reason) = game.seat, told(game)
            game.play(move)
            if promise := re.match(r"That makes (\d+) (\w+)s in a row", reason):
                row, count = game.view(seat).board.rows[seat], int(promise[1])
                assert [promise[2] in card for card in ("", *row)[-count - 1 :]] == [False] + [True] * count
                checked += 1
    assert checked > 15


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        ("en", "That makes 4 reds in a row."),
        ("cs", "Tak budeš mít 4 červené za sebou."),
        ("es", "Así tienes 4 cartas rojas seguidas."),
    ],
)
def test_a_longer_run(language, reason):
    game = jellyfish(["red-blue red-green red-blue", ""], "red-yellow yellow-green yellow-green")
    assert told(game, language) == ("place red-yellow", reason)


def test_a_professors_run_is_not_yet_a_win():
    position = {"rows": ["red-blue " * 5, ""], "hand": "red-green yellow-green yellow-green"}
    assert told(jellyfish(**position))[1] == "That makes 6 reds in a row. You win!"
    assert told(jellyfish(**position, tips=["red-yellow", "green-blue"]))[1].endswith("until your next turn, you win!")


def test_a_card_that_would_help_the_next_player_is_named_as_the_reason():
    game = jellyfish(["", "yellow-green " * 5], "red-blue red-blue red-yellow", others="red-blue")
    game.play("place red-blue")
    assert told(game) == ("pass red-blue", f"The other card would help {NAMES[1]} more.")


def test_a_hint_carries_on_the_childs_run():
    record = rc.Record.load(Path(__file__).with_name("three-yellows.json"))
    move, reason = told(rc.replay(record))
    assert "yellow" in move
    assert reason.startswith("That makes 4 yellows")


@pytest.mark.slow
def test_a_hint_that_gives_up_a_run_says_so_and_why():
    for seed in range(60):
        game = rc.new_game("jellyfish", seed=seed)
        for view in views(game, "beginner", seed):
            if view.phase == "place" and (run := view.board.runs[view.seat]).length > 1:
                move, reason = told(game)
                lengths = {}
                for each in view.legal_moves():
                    twin = game.copy()
                    twin.play(each)
                    lengths[str(each)] = twin.view(None).board.runs[view.seat].length
                gives_up = lengths[move] <= run.length < max(lengths.values())
                assert reason.startswith("This gives up your run. ") == gives_up


def test_a_hint_that_lets_go_of_a_fitting_card_says_so_and_why():
    game = jellyfish(["red-blue " * 2, "yellow-green " * 5], "red-blue red-blue yellow-green")
    game.play("place red-blue")
    reason = f"This gives up a card that fits your run. The other card would help {NAMES[1]} more."
    assert told(game) == ("pass red-blue", reason)


def test_a_run_that_no_card_carries_on_is_not_passed_over_in_silence():
    game = jellyfish(["red-blue red-blue red-yellow", ""], "yellow-green yellow-green yellow-green")
    assert told(game)[1] == "No card carries on your longest run. That makes 2 yellows in a row."


def test_a_shark_that_shortens_no_run_is_not_said_to():
    game = jellyfish(["", "red-blue red-blue yellow-green"], "red-blue+shark red-blue red-blue")
    game.play("place red-blue+shark")
    assert told(game) == ("shark 1", "The shark nibbles a card off another row.")


@pytest.mark.slow
def test_a_hint_that_sets_a_rainbow_back_or_leaves_its_card_lying_says_so():
    said = Counter()
    for seed in range(12):
        for view in islice(views(rc.new_game("rainbow", seed=seed), "expert", seed), 200):
            have = Counter(card.partition("-")[0] for card in view.hand if "-" in card)
            (shape, most), (_, second), *_ = [*have.most_common(), ("", 0)]
            given = hint(view, "en", NAMES[:2])
            if most < max(3, second + 2) or len(view.legal_moves()) == 1:
                continue
            if view.phase == "choose" and view.board.top_discard.startswith(shape) and given.move.verb != "take":
                assert given.reason.startswith("The top discard fits your rainbow, but")
                said["left"] += 1
            lost = view.board.picked if given.move.verb == "yield" else given.move.card
            if lost and lost.startswith(shape) and most <= view.board.goal:
                assert given.reason.startswith(("This gives up a card", "Your best shape seems hard"))
                said["lost"] += 1
    assert said["lost"]


def test_the_last_card_of_a_rainbow():
    game = rainbow(["circle:123456 rain", JUNK], top="circle-7")
    assert told(game) == ("take", "That card makes your rainbow whole!")
    game.play("take")
    assert told(game) == ("discard rain", "You keep all the cards of your rainbow!")


def test_a_reason_names_a_shape_other_than_the_best_only_to_advise_a_change():
    advised = 0
    for seed in range(6):
        for view in islice(views(rc.new_game("rainbow", 3, seed=seed), "beginner", seed), 0, 400, 2):
            have = {shape: len({card for card in view.hand if card.startswith(shape)}) for shape in SHAPES}
            if view.phase == "discard" and max(have.values()) < 5:
                reason = hint(view, "en", NAMES[:3]).reason
                assert all(have[shape] == max(have.values()) for shape in SHAPES if f"your {shape} rainbow" in reason)
                advised += "rainbow" in reason
    assert advised


def test_a_card_that_is_kept_back_is_explained():
    assert told(watching_a_triangle_collector())[1].endswith("triangle 6: Ana seems to collect that shape.")


@pytest.mark.parametrize(
    ("seat", "language", "names", "message"),
    [
        (1, "en", ["A", "B"], "no move to choose in seat 1's view"),
        (0, "de", ["A", "B"], "not a language"),
        (0, "en", ["A"], "each of the 2 seats"),
        (0, "en", "AB", "each of the 2 seats"),
    ],
)
def test_mistakes_are_refused(seat, language, names, message):
    with pytest.raises(rc.GameError, match=message):
        hint(rc.new_game("jellyfish", seed=1).view(seat), language, names)
