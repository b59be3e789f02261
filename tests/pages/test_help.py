"""What the stage does for a player's profile and goal: sparkles and kind words."""

import re
from dataclasses import replace

import pytest

import rainbowcards as rc
from rainbowcards.games.rainbow.page.progress import jumbled, kind_word
from rainbowcards.tables.log import Profile
from rainbowcards.web.pages.stage.drawing import draw_stage
from tests.browser.positions import screen_of


def drawn(game, *, wants="hints"):
    screen = screen_of(game)
    profile = Profile(player="ana", reads=True, help=wants)
    seats = tuple(replace(each, profile=profile if n == screen.seat else None) for n, each in enumerate(screen.seats))
    return str(draw_stage(replace(screen, seats=seats), "en"))


def sparkling(html):
    return sorted(re.findall(r'data-card="([^"]+)" aria-describedby="sparkle-meaning"', html))


def rainbow(hand, top="octagon-7", **options):
    others = [f"heptagon-{number}" for number in (1, 2, 3)] + [f"hexagon-{number}" for number in (1, 2, 3)]
    deal = [card for pair in zip(hand.split(), [*others, "octagon-1"], strict=True) for card in pair]
    return rc.new_game("rainbow", chance=[*deal, top], seed=1, **options)


def test_in_jellyfish_the_cards_that_continue_the_run_sparkle():
    chance = ["red-blue", "yellow-green", "green-blue", "red-yellow", "yellow-green", "red-green"]
    game = rc.new_game("jellyfish", chance=chance)
    assert sparkling(drawn(game, wants="sparkle")) == []
    for move in ("place red-blue", "pass red-yellow", "place red-yellow", "pass yellow-green"):
        game.play(move)
    assert sparkling(drawn(game, wants="sparkle")) == ["green-blue", "red-green"]
    assert sparkling(drawn(game, wants="hints")) == []


def test_with_a_secret_tip_only_its_colours_sparkle():
    chance = ["red-yellow", "green-blue", "red-blue", "yellow-green", "green-blue", "yellow-blue"]
    game = rc.new_game("jellyfish", variant="professor", chance=chance)
    assert sparkling(drawn(game, wants="sparkle")) == ["red-blue", "yellow-blue"]


@pytest.mark.parametrize(("top", "wanted"), [("square-5", ["square-5"]), ("circle-2", [])])
def test_in_rainbow_the_best_shape_sparkles_and_comes_first(top, wanted):
    html = drawn(rainbow("circle-1 square-1 square-2 square-4 triangle-1 sun rain", top), wants="sparkle")
    assert sparkling(html) == ["square-1", "square-2", "square-4", *wanted]
    assert re.findall(r'class="slot ([^"]*)"', html)[:4] == ["marked"] * 3 + ["starts-group"]


@pytest.mark.parametrize(("wants", "has_button"), [("none", False), ("hints", True), ("sparkle", True)])
def test_a_player_who_wants_no_help_has_no_hint_button(wants, has_button):
    assert ("data-hint" in drawn(rc.new_game("jellyfish", seed=1), wants=wants)) == has_button


@pytest.mark.parametrize(
    ("hand", "goal", "word"),
    [
        ("circle-1 circle-2 circle-3 circle-4 circle-5 circle-6 sun", 7, "Only one missing!"),
        ("circle-1 circle-2 circle-3 circle-4 sun sun sun", 7, "More than halfway!"),
        ("circle-1 circle-2 circle-3 circle-4 sun sun sun", 6, "Only two missing!"),
        ("circle-1 circle-2 circle-3 circle-4 circle-5 sun sun", 4, "A whole rainbow!"),
        ("circle-1 circle-2 circle-3 rain sun sun sun", 6, "A lovely start!"),
        ("rain rain rain rain sun sun sun", 7, "Rainbows begin with sun and rain!"),
    ],
)
def test_the_kind_word_is_true(hand, goal, word):
    assert kind_word(rainbow(hand, goal=goal).view(0)) == word


@pytest.mark.parametrize("count", range(4, 8))
def test_the_winners_cards_are_all_offered_and_out_of_order(count):
    assert sorted(jumbled(count)) == list(range(count)) != jumbled(count)


@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_each_seats_own_goal_is_in_sight(name):
    assert re.findall(r"Goal: (\d)", drawn(rc.new_game(name, 3, seed=1, goal=[4, 7, 5]))) == ["4", "7", "5"]
    assert "Goal:" not in drawn(rc.new_game(name, 3, seed=1))


def test_a_shapes_own_order_shows_at_the_table():
    order = ["violet", "indigo", "blue", "green", "yellow", "orange", "red"]
    html = drawn(rainbow("circle-1 circle-2 square-2 rain sun sun sun", colours={"circle": order}))
    assert "violet circle 1" in html
    assert 'rainbow.svg#circle-1"' not in html
    assert re.search(r'band-circle-1"[^>]* class="band held">.*?#mark-(\w+)', html)[1] == "violet"
