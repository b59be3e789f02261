"""Fuzz the deck reader: `pip install atheris`, then `python fuzz/decks.py -max_total_time=600`.

Any input must give a DeckError, or a deck that reads back the same, within 1 GB and 2 s of processor time.
A finding is saved in the current folder, and `python fuzz/decks.py FILE` repeats it.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import atheris

with atheris.instrument_imports(include=["rainbowcards.decks", "rainbowcards.games"]):
    from rainbowcards import DeckError, decks
    from rainbowcards.decks.grid import Grid, Line, filled
    from rainbowcards.games import catalog

ROOT = Path(__file__).parents[1]
GAMES = list(catalog.GAMES)


def check(game, data):
    start = time.process_time()
    try:
        deck, notes = decks.parse_deck_with_notes(game, data)
    except DeckError as error:
        notes = [str(error)]
    else:
        assert decks.parse_deck(game, decks.as_csv(deck).encode()) == deck
    assert all(note.isprintable() and len(note) < 1000 for note in notes), notes
    assert time.process_time() - start < 2


def sheets_of(text):
    """Random bytes seldom make a workbook, so a text is also read as sheets, with a form feed between them."""
    for number, sheet in enumerate(text.split("\f")):
        rows = (filled(enumerate(row.split(","))) for row in sheet.split("\n"))
        yield Grid([Line(line, cells) for line, cells in enumerate(rows, 1) if cells], sheet=f"Sheet{number}")


def one_input(data):
    game = GAMES[b"circle" in data]
    check(game, data)
    if b"\f" in data:
        with patch.object(decks, "read_workbook", return_value=[*sheets_of(data.decode(errors="replace"))]):
            check(game, b"PK\x03\x04")


def seeds():
    from tests.decks import test_contradictions, test_counts, test_text_files

    texts = [*test_text_files.ACCEPTED.values(), *(text for text, *_ in test_text_files.REFUSED.values())]
    texts += [*test_counts.COPIES.values(), "card,count\nred-blue,7\nred-green+shark,2\fType,Count\nshark,2"]
    texts += [*test_contradictions.AGREEING.values(), *(text for text, _ in test_contradictions.DISAGREEING.values())]
    yield from (text.encode() for text in texts)
    yield from (path.read_bytes() for path in (ROOT / "tests/decks/fixtures").glob("*.csv"))
    yield (ROOT / "tests/decks/fixtures/merged.xls").read_bytes()


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    for game in GAMES:
        decks.parse_deck(game, decks.as_csv(catalog.ruleset(game).built_in_deck).encode())  # imports are not timed
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        repeats = any(not argument.startswith("-") for argument in sys.argv[1:])
        atheris.Setup([*sys.argv, "-timeout=400", "-rss_limit_mb=1000", *([] if repeats else [corpus])], one_input)
        atheris.Fuzz()
