import math
import re
from itertools import combinations, cycle, islice
from xml.etree import ElementTree

import pytest

from rainbowcards.games.jellyfish.art.routes import SIZES, route
from rainbowcards.games.jellyfish.art.tentacles import scene as draw_scene
from rainbowcards.games.jellyfish.art.tentacles import strands
from rainbowcards.games.rainbow.art.bands import arc
from rainbowcards.games.rainbow.rules.colours import SEQUENCES
from rainbowcards.web.rendering.templates import sprite_named

MIXED = ("red-blue", "yellow-blue+shark", "yellow-green", "red-green+rare", "orange-purple+school")


def row(length):
    return list(islice(cycle(MIXED), length))


def scene(*rows, arms=None, run=None, tip=None):
    """The scene with a goal of five, in which `run` and `tip` are the first seat's."""
    others = len(rows) - 1
    runs = [run or (0, 0)] + [(0, 0)] * others
    markup = draw_scene(rows, arms or range(len(rows)), runs=runs, goals=[5] * len(rows), tips=[tip] + [None] * others)
    assert "style" not in markup
    return ElementTree.fromstring(markup)


def keyed(root, key):
    return root.find(f".//*[@data-key='{key}']")


def used(element):
    return [use.get("href").split("#")[1] for use in element.iter("use")]


@pytest.mark.parametrize("length", [0, 1, 8, 30, 120, 240])
def test_each_card_is_a_segment_of_its_row(length):
    segments = keyed(scene(row(2), row(length), row(3)), "row-1").findall("g[@class='segment']")
    assert [{name: segment.get(name) for name in ("data-key", "class", "data-piece")} for segment in segments] == [
        {"data-key": f"row-1-{index}", "class": "segment", "data-piece": ""} for index in range(length)
    ]


def test_thirty_cards_still_show_their_symbols_and_encounters():
    root = scene(row(30), row(1), row(1), row(1), run=(29, 1))
    for index, name in enumerate(row(30)):
        pair, _, encounter = name.partition("+")
        expected = {f"mark-{colour}" for colour in pair.split("-")} | ({f"token-{encounter}"} if encounter else set())
        assert set(used(keyed(root, f"row-0-{index}"))) == expected


def test_a_shared_colour_stays_on_its_side():
    turned = [colours for colours, _ in strands(["red-yellow", "yellow-blue", "green-blue+rare", "red-green"])]
    assert turned == [("red", "yellow"), ("blue", "yellow"), ("blue", "green"), ("red", "green")]


@pytest.mark.parametrize(
    ("length", "run", "gaps"), [(0, (0, 0), 5), (4, (2, 2), 3), (4, (0, 2), 0), (5, (0, 5), 0), (6, (0, 6), 0)]
)
def test_a_run_at_the_end_is_followed_by_the_cards_it_needs(length, run, gaps):
    first = keyed(scene(row(length), [], run=run), "row-0")
    assert sum(path.get("d").count("M") for path in first.findall("*[@class='needed']")) == gaps
    assert len(first.findall("*[@class='glow']")) == (run[1] > 0)


@pytest.mark.parametrize("tip", ["red-green", "tip red-green"])
def test_a_tip_ends_the_row_with_its_symbols(tip):
    root = scene(row(5), row(4), run=(0, 5), tip=tip)
    assert sorted(used(keyed(root, "row-0-tip"))) == ["mark-green", "mark-red"]
    assert keyed(root, "row-1-tip") is None


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_bell_shows_a_fish_for_each_player(players):
    (bell,) = used(scene(*[[]] * players).find("*[@class='bell']"))
    assert sprite_named("jellyfish").piece(bell).body.count("#ff9a4d") == players


def test_ordinary_rows_make_little_markup():
    assert len(draw_scene([row(4)] * 4, range(4), runs=[(2, 2)] * 4, goals=[5] * 4, tips=[None] * 4)) < 12_500


@pytest.mark.parametrize("half", [False, True])
@pytest.mark.parametrize("size", range(len(SIZES)))
def test_a_route_keeps_to_its_room_and_off_the_corners_and_itself(size, half):
    way = route(0, size, False, half)
    places = [i / 4 for i in range(int(way.capacity * 4) + 1)]
    for x, y in (way.point(place, side) for place in places for side in (-1, 1)):
        assert 0 < x < (1000 if half else 500)
        assert 0 < y < 500
        assert y > 200 or 200 < x < 800
    centres = [(place, way.point(place)) for place in places]
    assert min(math.dist(a, b) for (i, a), (j, b) in combinations(centres, 2) if j - i > 1.5) > way.width


def test_the_arc_fills_the_places_held_in_the_shapes_sequence():
    root = ElementTree.fromstring(arc("square", [1, 4], 7, {}))
    for place, colour in enumerate(SEQUENCES["square"], 1):
        band = keyed(root, f"band-square-{place}")
        assert band.get("class") == ("band held" if place in (1, 4) else "band gap")
        assert {re.sub("mark-|symbol-", "", name) for name in used(band)} == {colour}
    assert "shape-square" in used(root)
