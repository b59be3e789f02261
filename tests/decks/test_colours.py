"""Deck files that give a shape's own order of colours."""

import random
from pathlib import Path

import pytest

from rainbowcards import DeckError
from rainbowcards.decks import deck_file_text, parse_deck, parse_deck_file, read_deck_file
from rainbowcards.games.rainbow.rules.cards import COLOURS, NAMES, SHAPES

BACKWARDS = list(COLOURS[::-1])
CZECH = ["fialová", "indigová", "modrá", "zelená", "žlutá", "oranžová", "červená"]
CIRCLES = {f"circle-{number}": 3 for number in range(1, 8)}


def read(line, colours=BACKWARDS, header="", **keywords):
    text = header + "".join(line.format(n=number, colour=colour) + "\n" for number, colour in enumerate(colours, 1))
    return parse_deck_file("rainbow", text.encode(), **keywords)


@pytest.mark.parametrize(
    ("header", "line", "colours"),
    [
        ("", "circle-{colour}-{n},3", BACKWARDS),
        ("", "3x {colour} circle {n}", BACKWARDS),
        ("", "circle-{n},{colour},3", BACKWARDS),
        ("Karta;Počet\n", "Kruh {n} {colour};3", CZECH),
        ("Tvar;Pozice;Barva;Počet\n", "kruh;{n};{colour};3", CZECH),
    ],
)
def test_colours_in_the_names_or_beside_them_are_the_shapes_order(header, line, colours):
    assert read(line, colours, header)[:2] == (CIRCLES, {"colours": {"circle": BACKWARDS}})


def test_our_own_order_notes_and_comments_set_no_option():
    assert read("circle-{colour}-{n},3", COLOURS) == (CIRCLES, {}, [])
    assert read("circle-{n},3,{colour}", header="card,count,notes\n") == (CIRCLES, {}, [])
    assert read("circle-{n},3\n# circle-{colour}-{n},3")[:2] == (CIRCLES, {})


@pytest.mark.parametrize("colours", [BACKWARDS[:6], [*BACKWARDS[:6], "violet"]])
def test_an_order_that_is_not_whole_is_refused_in_names_and_noted_in_a_column(colours):
    with pytest.raises(DeckError, match=r"line 1: .*list all seven, each with its number and a different colour"):
        read("circle-{colour}-{n},3", colours)
    _, options, notes = read("circle-{n},{colour},3", colours, "card,colour,count\n", goal=6)
    assert options == {}
    assert notes[0].startswith("The colours of the circle were passed over")


@pytest.mark.slow
def test_any_deck_and_order_is_written_and_read_back():
    chance = random.Random(1)
    for _ in range(20):
        deck = {card: count for card in NAMES if (count := chance.randrange(4))} | CIRCLES
        options = {"colours": {shape: chance.sample(COLOURS, 7) for shape in chance.sample(SHAPES, 3)}}
        data = deck_file_text("rainbow", deck, options | {"rain": "hard"}).encode()
        assert parse_deck_file("rainbow", data) == (deck, options, [])
        assert parse_deck("rainbow", data) == deck


def test_the_first_file_with_colours_keeps_its_meaning():
    path = Path(__file__).with_name("fixtures") / "rainbow-colours.csv"
    deck, options, _ = read_deck_file("rainbow", path)
    assert options == {"colours": {"circle": BACKWARDS}}
    assert deck_file_text("rainbow", deck, options) == path.read_text()
