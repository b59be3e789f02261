import math
import subprocess
from collections import Counter
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader
from typer.testing import CliRunner

from rainbowcards import DeckError, OptionError
from rainbowcards.cli import build_app
from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.locale import LANGUAGES
from rainbowcards.printing import print_and_play
from tests.programs import need

MM = 72 / 25.4
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
NEVER_DEALT = {
    "jellyfish": ["body-1", "body-2", "body-3", "body-4", "start"],
    "rainbow": ["treasure", *(f"level-{level}" for level in range(1, 8))],
}
OWN_DECKS = {
    "jellyfish": {"orange-purple": 30, "red-orange+rare": 3, "tip blue-purple": 2},
    "rainbow": {f"square-{place}": 3 for place in range(1, 8)} | {"rain": 10},
}
every_game = pytest.mark.parametrize("game", catalog.NAMES)
every_paper = pytest.mark.parametrize("paper", PAPER_SIZES)


@dataclass
class Picture:
    """A piece of art as found on a page: its corners in millimetres, anticlockwise from its own bottom left."""

    name: str
    corners: np.ndarray


@cache
def printed(game, paper="a4", **style):
    return print_and_play(game, paper=paper, language=None, **style)


def pages(pdf):
    return list(PdfReader(BytesIO(pdf), strict=True).pages)


def pictures(page):
    found = []
    for operands, operator in page.get_contents().operations:
        if operator == b"cm":
            matrix = np.array(operands, float).reshape(3, 2)
        elif operator == b"Do":
            form = page["/Resources"]["/XObject"][operands[0]]
            left, bottom, right, top = map(float, form["/BBox"])
            corners = np.array([[left, bottom, 1], [right, bottom, 1], [right, top, 1], [left, top, 1]])
            found.append(Picture(form["/Name"][1:], corners @ matrix / MM))
    return found


def card_pages(pdf, languages=3):
    return [pictures(page) for page in pages(pdf)[:-languages]]


def fronts(pdf, languages=3):
    return Counter(card.name for page in card_pages(pdf, languages)[::2] for card in page)


@every_game
@every_paper
@pytest.mark.slow
def test_the_pdf_holds_each_card_of_the_deck_and_every_other_component(game, paper):
    assert fronts(printed(game, paper)) == Counter(catalog.ruleset(game).built_in_deck) + Counter(NEVER_DEALT[game])


@every_game
def test_the_pdf_follows_your_own_deck(game):
    pdf = print_and_play(game, deck=OWN_DECKS[game])
    assert fronts(pdf, languages=1) == Counter(OWN_DECKS[game]) + Counter(NEVER_DEALT[game])


@every_game
@pytest.mark.slow
def test_without_backs_every_page_has_fronts(game):
    cards = Counter(card.name for page in card_pages(printed(game, backs=False)) for card in page)
    assert cards == fronts(printed(game))


@every_game
@every_paper
def test_cards_are_true_size_apart_and_within_a_printers_reach(game, paper):
    size = np.array(PAPER_SIZES[paper])
    for page in pages(printed(game, paper)):
        assert np.array([page.mediabox.width, page.mediabox.height]) / MM == pytest.approx(size, abs=0.01)
    for page in card_pages(printed(game, paper)):
        for card in page:
            assert math.dist(*card.corners[:2]) == pytest.approx(63, abs=0.01)
            assert math.dist(*card.corners[1:3]) == pytest.approx(88, abs=0.01)
            assert (np.minimum(card.corners, size - card.corners) >= (6.4, 12.7)).all()
            apart = [abs(other.corners.mean(0) - card.corners.mean(0)) for other in page if other is not card]
            assert all((distance > np.ptp(card.corners, axis=0) - 0.01).any() for distance in apart)


@every_game
@every_paper
def test_each_back_lies_behind_its_front_and_the_same_way_up(game, paper):
    back_of = {
        part.front: part.back for part in catalog.parts(game).art().components(catalog.ruleset(game).built_in_deck)
    }
    sheets = card_pages(printed(game, paper))
    for front_page, back_page in zip(sheets[::2], sheets[1::2], strict=True):
        for front, back in zip(front_page, back_page, strict=True):
            seen_through = back.corners * (-1, 1) + (PAPER_SIZES[paper][0], 0)
            assert seen_through[[1, 0, 3, 2]] == pytest.approx(front.corners, abs=0.01)
            assert back.name == back_of[front.name]


def test_secret_cards_have_no_neighbour_with_another_back():
    backs = [{card.name for card in page} for page in card_pages(printed("jellyfish"))[1::2]]
    assert {"back"} in backs
    assert all(len(names) == 1 for names in backs if names & {"back", "tip-back"})


@every_paper
def test_every_edge_of_a_card_has_a_cut_mark_at_both_ends(paper):
    for page in pages(printed("jellyfish", paper))[:-3:2]:
        points = [np.array(at, float) / MM for at, step in page.get_contents().operations if step in (b"m", b"l")]
        corners = np.concatenate([card.corners for card in pictures(page)])
        for axis in (0, 1):
            along = corners[:, 1 - axis]
            for edge in corners[:, axis]:
                marks = [point[1 - axis] for point in points if abs(point[axis] - edge) < 0.01]
                assert min(marks) < along.min() - 2 < along.max() + 2 < max(marks)


@every_game
def test_it_is_small_and_all_vector_with_its_fonts_inside(game):
    assert len(printed(game)) < 1_000_000
    for page in pages(printed(game)):
        assert {form.get_object()["/Subtype"] for form in page["/Resources"]["/XObject"].values()} == {"/Form"}
        for font in page["/Resources"].get("/Font", {}).values():
            assert "/FontFile2" in font.get_object()["/DescendantFonts"][0].get_object()["/FontDescriptor"]
    assert b"/Subtype /Image" not in printed(game)


@every_game
@every_paper
@pytest.mark.slow
def test_each_language_has_its_whole_rules_on_one_page_with_accents_intact(game, paper, caplog):
    pdf = print_and_play(game, paper=paper, language=None)
    assert not caplog.records, "fpdf2 warns of a letter that the font lacks, and of art that it cannot draw"
    for language, page in zip(LANGUAGES, pages(pdf)[-3:], strict=True):
        wording, text = words(game, language), " ".join(page.extract_text().split())
        house_rules = wording.gettext("Together"), wording.gettext("Sunset")
        for section in (section for section in wording.rules if section.heading not in house_rules):
            for passage in (wording.title, wording.credit, section.heading, *section.paragraphs):
                assert " ".join(passage.split()) in text
        assert language == "en" or not text.isascii()


def rendered(pdf, dots_per_inch=30):
    """The darkness of each page's dots, from 0 to 255."""
    pdftoppm = need("pdftoppm", how="install poppler-utils")
    result = subprocess.run([pdftoppm, "-gray", "-r", str(dots_per_inch), "-"], input=pdf, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    stream, found = BytesIO(result.stdout), []
    while stream.readline():
        width, height = map(int, stream.readline().split())
        stream.readline()
        found.append(255 - np.frombuffer(stream.read(width * height), np.uint8).reshape(height, width))
    return found


@every_game
@every_paper
def test_no_ink_falls_within_a_quarter_inch_of_the_edge(game, paper):
    for page in rendered(printed(game, paper), dots_per_inch=32):
        assert page.sum() == page[8:-8, 8:-8].sum() > 0


@every_game
@pytest.mark.slow
def test_the_ink_saving_style_takes_under_half_the_ink(game):
    full, saving = (
        sum(page.sum() for page in rendered(pdf)) for pdf in (printed(game), printed(game, ink_saving=True))
    )
    assert saving < full / 2


@pytest.mark.parametrize(
    ("wish", "error", "advice"),
    [
        ({"paper": "leter"}, OptionError, 'did you mean "letter"'),
        ({"language": "de"}, OptionError, "choose from en, cs, es"),
        ({"deck": {"red-blue": 999}}, DeckError, "from 0 to 240"),
    ],
)
def test_a_wrong_wish_is_refused(wish, error, advice):
    with pytest.raises(error, match=advice):
        print_and_play("jellyfish", **wish)


def run(*arguments):
    return CliRunner().invoke(build_app(), ["print", "jellyfish", *map(str, arguments)], catch_exceptions=False)


def test_the_command_prints_a_deck_file_with_the_rules_in_every_language_or_one(tmp_path):
    deck, out = tmp_path / "deck.csv", tmp_path / "out.pdf"
    deck.write_text("karta;počet\nfialová-oranžová;9\n", encoding="cp1250")
    run("--deck", deck, "--out", out)
    assert fronts(out.read_bytes())["orange-purple"] == 9
    assert words("jellyfish", "cs").title in pages(out.read_bytes())[-2].extract_text()

    run("--deck", deck, "--out", out, "--language", "es", "--paper", "Letter", "--no-backs", "--ink-saving")
    assert [len(page) for page in card_pages(out.read_bytes(), languages=1)] == [8, 8, 2]
    assert words("jellyfish", "es").title in pages(out.read_bytes())[-1].extract_text()


def test_the_command_loses_nothing_when_it_cannot_save(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("red-blue,9")
    with pytest.raises(OptionError, match="would overwrite the deck"):
        run("--deck", deck, "--out", deck)
    assert deck.read_text() == "red-blue,9"
    with pytest.raises(OptionError, match="cannot save"):
        run("--deck", deck, "--out", tmp_path / "missing" / "out.pdf")


def rules_of(game, deck=None, language="en", **options):
    """The PDF, and the text and the pictures of its rules page."""
    pdf = print_and_play(game, deck=deck, options=options, language=language, backs=False)
    page = pages(pdf)[-1]
    return pdf, " ".join(page.extract_text().split()), pictures(page)


@every_game
def test_the_rules_show_only_cards_that_were_printed(game):
    _, _, shown = rules_of(game, OWN_DECKS[game])
    cards = {picture.name for picture in shown} & set(catalog.ruleset(game).deck_names)
    assert cards
    assert cards <= set(OWN_DECKS[game])


@pytest.mark.parametrize(
    ("game", "deck", "options", "said", "unsaid"),
    [
        ("jellyfish", OWN_DECKS["jellyfish"], {}, "The rare specimen", "The shark"),
        ("jellyfish", None, {"players": 2}, "Lay 6 cards", "2 to 4 players"),
        ("jellyfish", None, {"goal": 4}, "Lay 4 cards", "House rule"),
        ("jellyfish", None, {"goal": [6, 3, 5], "first": 1}, "whoever starts: 3, 5 and 6.", "Equal runs"),
        ("jellyfish", None, {"variant": "professor"}, "secret tip", "any tip"),
        ("jellyfish", None, {"variant": "standard"}, "any tip", "secret tip"),
        ("jellyfish", None, {"variant": "together", "air": 18}, "Lay out 18 buttons", "goes back in the box"),
        ("rainbow", OWN_DECKS["rainbow"], {"sunset": 20}, "Each player gets 20 turns", "call a last round"),
        ("rainbow", OWN_DECKS["rainbow"], {}, "Stealing", "sun"),
        ("rainbow", {f"circle-{place}": 4 for place in range(1, 5)}, {"goal": 4}, "hold 4 different", "rain card"),
        ("rainbow", None, {"open_discard": False}, "Do one of these", "take the top discard"),
        ("rainbow", None, {"rain": "hard"}, "3 to 4 players", "easy rain"),
        ("rainbow", None, {"goal": [7, 5], "rain": "easy"}, "7 and 5.", "all seven"),
    ],
)
@pytest.mark.slow
def test_the_rules_follow_the_deck_and_options(game, deck, options, said, unsaid):
    _, text, _ = rules_of(game, deck, **options)
    assert said in text
    assert unsaid not in text


def test_the_picture_has_the_body_and_a_run_in_one_lane():
    shown = rules_of("jellyfish", {"red-green": 9, "green-blue": 9, "tip green-blue": 1}, goal=4, players=3)[2][1:11]
    assert [each.name for each in shown[:4]] == ["body-1", "body-2", "body-3", "body-4-empty"]
    row = [shown[1], *shown[5:]]
    assert np.diff([each.corners.mean(0) for each in row], axis=0) == pytest.approx(
        np.tile([np.ptp(row[0].corners[:, 0]), 0], (5, 1)), abs=0.01
    )
    is_upright = [each.corners[0, 0] < each.corners[1, 0] for each in row[1:]]
    assert is_upright == [each.name.endswith("green-blue") for each in row[1:]]


@pytest.mark.slow
def test_the_cards_follow_the_options_and_a_deck_files_colours(tmp_path):
    def drawn(pdf, card):
        forms = (form.get_object() for form in pages(pdf)[0]["/Resources"]["/XObject"].values())
        return next(form.get_data() for form in forms if form["/Name"] == f"/{card}")

    deck, out = Path(__file__).parents[1] / "decks" / "fixtures" / "rainbow-colours.csv", tmp_path / "out.pdf"
    CliRunner().invoke(build_app(), ["print", "rainbow", "--deck", str(deck), "--out", str(out)])
    short = print_and_play("rainbow", options={"rainbows": 3})
    assert {card.partition("-")[0] for card in fronts(short, 1)} & set(SHAPES) == set(SHAPES[:3])
    assert drawn(out.read_bytes(), "circle-1") != drawn(short, "circle-1")
    assert drawn(out.read_bytes(), "triangle-1") == drawn(short, "triangle-1")
    with pytest.raises(OptionError, match="only with 3 or 4 players"):
        print_and_play("rainbow", options={"players": 2, "rain": "hard"})
