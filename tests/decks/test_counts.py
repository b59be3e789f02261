"""Which numbers are counts, and what happens when there are none."""

import random
from pathlib import Path

import pytest

from rainbowcards.decks import parse_deck_with_notes
from tests.decks.samples import DECK, FAMILY, TIPS, read, refusal

FIXTURES = Path(__file__).with_name("fixtures")
CARDS = [card for card in FAMILY if card not in TIPS]
COUNTS = [FAMILY[card] for card in CARDS]
A, B = "red-blue", "yellow-green+shark"
NINE = [A] * 4 + [B] + [A] * 3 + [B]

SERIALS = {
    "from one": [1, 2, 3, 4, 5, 6],
    "from eleven": [11, 12, 13, 14, 15, 16],
    "downwards": [6, 5, 4, 3, 2, 1],
    "shuffled": [3, 1, 2, 6, 4, 5],
    "shuffled, with one deleted": [13, 11, 12, 17, 15, 16],
    "in tens": [10, 20, 30, 40, 50, 60],
    "anew in each group": [1, 2, 3, 4, 1, 2],
    "with full stops": ["1.", "2.", "3.", "4.", "5.", "6."],
    "with zeros": ["001", "002", "003", "004", "005", "006"],
}
NO_COUNTS = "ID|Row|Price|Page|Year|Page count|Amount (€)|Číslo|Cena za ks|Počet stran|Rok|Precio|Página|Año|Count %"
COPIES = {
    "names alone": "\n".join(NINE),
    "under a heading": "\n".join(["Our box", "", "Card", *NINE]),
    "with serial numbers": "#,Card\n" + "".join(f"{number},{card}\n" for number, card in enumerate(NINE, 101)),
    "a numbered list": "".join(f"{number}. {card}\n" for number, card in enumerate(NINE, 1)),
    "with prices and notes": "Karta;Cena;Poznámka\n" + "".join(f"{card};2;stará, ale celá\n" for card in NINE),
    "in parts": "colour 1,colour 2,encounter\n" + "red,blue,\n" * 7 + "green,yellow,shark\n" * 2,
    "with a total": "\n".join([*NINE, "Total: 9"]),
}


def table(headings, *columns):
    return "\n".join([headings, *(",".join(map(str, row)) for row in zip(*columns, strict=True))]).strip()


def noted(text, game="jellyfish"):
    return parse_deck_with_notes(game, text.encode())


def test_serial_numbers_beside_a_frequency_are_not_the_counts():
    assert read((FIXTURES / "serial-read-as-count.csv").read_bytes()) == FAMILY


def test_sorted_serial_numbers_are_refused():
    message = refusal((FIXTURES / "sorted-serial-read-as-count.csv").read_bytes())
    assert 'column A ("#") seems to hold serial numbers' in message


@pytest.mark.parametrize("serials", SERIALS)
@pytest.mark.parametrize("headings", ["", "#,Card", "Number,Name", "N,Karta", "Número,Carta", ",Card", "Foo,Bar"])
def test_serial_numbers_are_never_counts(headings, serials):
    assert "seems to hold serial numbers" in refusal(table(headings, SERIALS[serials], CARDS))
    assert read(table(headings and f"{headings},", SERIALS[serials], CARDS, COUNTS)) == FAMILY


def test_any_run_of_numbers_in_any_order_is_refused():
    luck = random.Random(1)
    for _ in range(100):
        size, first = luck.randint(3, 6), luck.randrange(30)
        assert "serial numbers" in refusal(table("#,Card", luck.sample(range(first, first + size), size), CARDS[:size]))


def test_rising_identifiers_are_refused_and_scattered_ones_beat_no_other_column():
    assert "serial numbers" in refusal(table("Number,Card", [3, 8, 17, 25, 42, 44], CARDS))
    message = refusal(table("Number,Card,In the box", [17, 3, 44, 8, 25, 42], CARDS, COUNTS))
    assert 'column A ("Number") and column C ("In the box") may both be' in message


@pytest.mark.parametrize("heading", NO_COUNTS.split("|"))
def test_numbers_of_another_kind_are_never_counts(heading):
    others = [2, 2, 3, 3, 9, 9]
    for names in ("Card", "Thing"):
        assert heading in refusal(table(f"{names},{heading}", CARDS, others))
    for counts in ("Qty", "Number"):
        assert read(table(f"Card,{heading},{counts}", CARDS, others, COUNTS)) == FAMILY


@pytest.mark.parametrize("heading", ["Count", "Počet kusů", "Cantidad", "Number of cards"])
def test_a_clear_heading_is_believed_whatever_is_under_it(heading):
    deck, notes = noted(table(f"Card,{heading}", CARDS, range(1, 7)))
    assert ([deck[card] for card in CARDS], notes) == ([1, 2, 3, 4, 5, 6], [])


@pytest.mark.parametrize("headings", ["", "Card,Number", "Card,Copies sold", "Thing,Stock"])
def test_counts_that_were_guessed_are_noted(headings):
    deck, (note,) = noted(table(headings, CARDS, COUNTS))
    assert deck == FAMILY
    assert note.startswith("The counts were taken from column B")


@pytest.mark.parametrize("case", COPIES)
def test_one_line_for_each_copy_is_counted_and_noted(case):
    assert noted(COPIES[case]) == (DECK, ["No column has counts, so each of the 9 lines was counted as one copy."])


@pytest.mark.parametrize("stray", ["joker", "red-yelow", "red-green 3", "red-green,3", "Sharks", "#REF!"])
def test_among_single_copies_no_line_is_lost(stray):
    for lines in ([*NINE, stray], [A, stray, *NINE], ["Card", stray, *NINE]):
        assert refusal("\n".join(lines)).startswith("line ")


def test_a_rainbow_cards_own_number_is_no_count():
    names = [f"{colour} circle" for colour in ("red", "orange", "yellow", "green", "blue", "indigo", "violet")] * 3
    expected = {f"circle-{number}": 3 for number in range(1, 8)}
    for line in ("circle {1}", "circle-{1}", "{0} {1}", "{0},{1}"):
        lines = [line.format(name, index % 7 + 1) for index, name in enumerate(names)]
        random.Random(1).shuffle(lines)
        assert read("\n".join(lines), "rainbow") == expected
    assert refusal("\n".join([*expected] * 3 + ["circle-2 2"]), "rainbow").startswith("line 22: ")
