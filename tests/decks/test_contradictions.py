"""A file that says two things about its cards is refused, and one that says the same twice is read."""

import pytest

from rainbowcards.decks import parse_deck_file, parse_deck_with_notes
from rainbowcards.games.rainbow.rules.cards import COLOURS, SHAPES
from rainbowcards.games.rainbow.rules.colours import SEQUENCES
from tests.decks.samples import read, refusal

HEAD, PLAIN, SHARKS = "card,count\n", "red-blue,12\nyellow-green,14\n", "red-blue+shark,2\nred-green+shark,1\n"
CARDS = HEAD + PLAIN + SHARKS
RAINBOW = [(number, colour, shape) for shape in SHAPES[:3] for number, colour in enumerate(SEQUENCES[shape], 1)]

AGREEING = {
    "a total above": "Number of cards,29\n" + CARDS,
    "a total in one cell": CARDS + "Total: 29 cards",
    "subtotals": f"{HEAD}{PLAIN}Subtotal,26\n{SHARKS}Subtotal,3\nGrand total,29",
    "totals above their groups": f"{HEAD}Total,26\n{PLAIN}Total,3\n{SHARKS}",
    "totals by kind": CARDS + "Total sharks,3\nCelkem červených,15",
    "a total that leaves out the tips": CARDS + "tip red-blue,4\nTotal,29",
    "a total of money": CARDS + "Total price,300",
    "a total under prices": "card,count,price\nred-blue,29,2 Kč\nTotal,,58",
    "a remark": CARDS + "Totals were checked in 2024",
}
DISAGREEING = {
    "a total": (HEAD + PLAIN + "Total,60", 'line 4: "Total" says 60, but the deck has 26'),
    "a sum that misses the first line": (CARDS + "Celkem,17", "says 17, but the deck has 29"),
    "a total above": ("Number of cards,60\n" + CARDS, 'line 1: "Number of cards" says 60, but the deck has 29'),
    "a total in one cell": (CARDS + "Total: 60 cards", "says 60, but the deck has 29"),
    "a total in another column": (CARDS + "Total,,60", "says 60, but the deck has 29"),
    "a total of single copies": ("red-blue\n" * 20 + "Total,21", "says 21, but the deck has 20"),
    "a total in other words": (CARDS + "Total that we own,60", "says 60, but the deck has 29"),
    "a subtotal": (f"{HEAD}{PLAIN}Subtotal,25\n{SHARKS}Total,29", 'line 4: "Subtotal" says 25'),
    "a total of one kind": (CARDS + "Total sharks,4", "says 4, but the deck has 3"),
    "a type": ("card,type,count\nred-blue+shark,rare,20", 'column B says "rare", but the card is "red-blue+shark"'),
    "a colour": ("card,colour,count\nred-blue,green,20", 'column B says "green", but the card is "red-blue"'),
    "a translation": (
        "card,česky,count\nred-blue,červená-modrá,12\nred-green,žlutá-zelená,14",
        'line 3: column B says "žlutá-zelená", but the card is "red-green"',
    ),
}


@pytest.mark.parametrize("case", AGREEING)
def test_a_total_that_adds_up_is_read_with_no_note(case):
    deck, notes = parse_deck_with_notes("jellyfish", AGREEING[case].encode())
    assert (sum(count for card, count in deck.items() if "tip" not in card), notes) == (29, [])


@pytest.mark.parametrize("case", DISAGREEING)
def test_a_file_that_contradicts_itself_is_refused_with_both_sides(case):
    text, cause = DISAGREEING[case]
    assert cause in refusal(text)


def test_a_total_of_some_unknown_part_is_noted():
    _, (note,) = parse_deck_with_notes("jellyfish", (CARDS + "Total worn,5").encode())
    assert note.startswith("Line 6 was taken to count only some cards")


@pytest.mark.parametrize(
    ("header", "line"),
    [
        ("value,color,shape", "{0},{1},{2}"),
        ("number,colour,shape", "{0},{1},{2}"),
        ("Tvar;Hodnota", "{2};{0}"),
        ("shape,value,count", "{2},{0},1"),
    ],
)
def test_a_rainbow_card_may_be_named_by_its_value_colour_and_shape(header, line):
    text = "\n".join([header, *(line.format(*card) for card in RAINBOW)])
    assert read(text, "rainbow") == {f"{shape}-{number}": 1 for number, _, shape in RAINBOW}


@pytest.mark.parametrize("three", ["3", "3.0"])
def test_a_rainbow_cards_value_must_suit_its_colour(three):
    lines = ["value,color,shape", *("{},{},{}".format(*card) for card in RAINBOW), f"{three},red,circle"]
    assert 'line 23: column A says "3", but the card is "circle-1"' in refusal("\n".join(lines), "rainbow")


def in_one_order(heading="value", number="{}"):
    """Three shapes that all have the circle's order of colours."""
    cards = (f"{number.format(n)};{colour};{shape}" for shape in SHAPES[:3] for n, colour in enumerate(COLOURS, 1))
    return "\n".join([f"{heading};colour;shape", *cards])


@pytest.mark.parametrize("heading", ["value", "place"])
@pytest.mark.parametrize("number", ["{}", "{}.0", "{},00", "{}E+00"])
def test_an_order_of_colours_is_read_however_a_spreadsheet_writes_its_numbers(heading, number):
    file = parse_deck_file("rainbow", in_one_order(heading, number).encode())
    assert file.deck == {f"{shape}-{place}": 1 for place, _, shape in RAINBOW}
    assert file.options == {"colours": {"triangle": list(COLOURS), "square": list(COLOURS)}}


def test_a_refusal_says_that_a_mistyped_order_of_colours_was_passed_over():
    text = in_one_order().replace("5;blue;triangle", "5;bleu;triangle")
    assert "The colours of the triangle were passed over" in refusal(text, "rainbow")
