from pathlib import Path

import pytest
from typer.testing import CliRunner

from rainbowcards import DeckError, OptionError
from rainbowcards.cli import build_app
from rainbowcards.decks import read_deck
from rainbowcards.games import catalog
from tests.decks.samples import DECK, ROWS, workbook

FIXTURES = Path(__file__).with_name("fixtures")


def deck(*arguments):
    return CliRunner().invoke(build_app(), ["deck", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("game", catalog.NAMES)
def test_the_built_in_deck_is_printed_in_the_first_format_and_reads_back(game):
    fixture = FIXTURES / f"{game}-1.csv"
    assert deck(game).output == deck(game, fixture).output == fixture.read_text(encoding="utf-8")
    assert read_deck(game, fixture) == catalog.ruleset(game).built_in_deck


@pytest.mark.slow
def test_a_file_is_tidied_whatever_its_extension(tmp_path):
    (tmp_path / "deck.csv").write_bytes(workbook(Deck=ROWS[::-1]))
    tidy = "card,count\n" + "".join(f"{card},{count}\n" for card, count in DECK.items())
    assert deck("jellyfish", tmp_path / "deck.csv").output == tidy
    assert deck("jellyfish", "--deck", tmp_path / "deck.csv").output == tidy


def test_it_says_who_cannot_play(tmp_path):
    (tmp_path / "small.csv").write_text("".join(f"circle-{number},3\n" for number in range(1, 8)))
    result = deck("rainbow", tmp_path / "small.csv")
    assert result.exit_code == 0
    assert result.stdout.splitlines()[1:] == [f"circle-{number},3" for number in range(1, 8)]
    assert [line.partition(":")[0] for line in result.stderr.splitlines()] == ["Not for 3 players", "Not for 4 players"]


def test_it_says_that_lines_were_counted(tmp_path):
    (tmp_path / "copies.csv").write_text("red-blue\n" * 20)
    result = deck("jellyfish", tmp_path / "copies.csv")
    assert result.stdout.startswith("card,count\nred-blue,20\n")
    assert result.stderr == "copies.csv: No column has counts, so each of the 20 lines was counted as one copy.\n"


def test_an_error_names_the_file(tmp_path):
    (tmp_path / "mine.csv").write_text("red-yelow,7")
    with pytest.raises(DeckError, match=r"^mine\.csv: line 1: "):
        deck("jellyfish", tmp_path / "mine.csv")
    for unreadable in (tmp_path / "missing.csv", tmp_path):
        with pytest.raises(DeckError, match="name a CSV, XLSX, ODS or XLS file"):
            deck("jellyfish", unreadable)


def test_a_wrong_game_or_two_files_are_refused():
    with pytest.raises(OptionError, match='did you mean "jellyfish"'):
        deck("jelyfish", "deck.csv")
    with pytest.raises(OptionError, match="give one of them"):
        deck("jellyfish", "a.csv", "--deck", "b.csv")
