"""Reading and checking people's deck files."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path

from rainbowcards.decks.layout import Layout
from rainbowcards.decks.lines import check_summary, read_lines
from rainbowcards.decks.text import decode, split, unpacked
from rainbowcards.decks.vocabulary import Vocabulary
from rainbowcards.decks.workbook import WORKBOOK_STARTS, read_workbook
from rainbowcards.engine.errors import DeckError, printable, quoted
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.games import catalog

__all__ = ["MAX_FILE_BYTES", "parse_deck", "parse_deck_with_notes", "read_deck"]

MAX_FILE_BYTES = 1024 * 1024
PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def read_deck(game: str, path: str | PathLike[str]) -> Mapping[str, int]:
    """The deck in a CSV, XLSX, ODS or XLS file, checked and in its one fixed order. Raises `DeckError`."""
    return parse_deck(game, file_content(path), Path(path).name)


def file_content(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = (error.strerror or "unknown error").lower()
        raise DeckError(f"{printable(str(path))}: {cause}; name a CSV, XLSX, ODS or XLS file") from error


def parse_deck(game: str, data: bytes, filename: str = "") -> Mapping[str, int]:
    """As `read_deck`, for a file's content. The content decides the format; `filename` only starts error messages."""
    return parse_deck_with_notes(game, data, filename)[0]


def parse_deck_with_notes(game: str, data: bytes, filename: str = "") -> tuple[Mapping[str, int], list[str]]:
    """As `parse_deck`, with a sentence for each thing that was assumed, to show to whoever made the file."""
    rules = catalog.ruleset(game)
    notes: list[str] = []
    try:
        deck = rules.checked_deck(_listed_cards(data, vocabulary_of(game), notes))
        obstacles = who_cannot_play(game, deck)
        if len(obstacles) == len(PLAYER_COUNTS):
            raise DeckError(". ".join([f"{obstacles[MIN_PLAYERS]}; add cards", *notes]))
    except DeckError as error:
        if not filename:
            raise
        raise DeckError(f"{printable(filename[-100:])}: {error}") from error
    return deck, notes


@cache
def vocabulary_of(game: str) -> Vocabulary:
    others = {name: parts.deck_words() for name, parts in catalog.GAMES.items() if name != game}
    return replace(catalog.parts(game).deck_words(), other_games=others)


def who_cannot_play(game: str, deck: Mapping[str, int]) -> dict[int, str]:
    """Each number of players that the deck does not suit, with the reason."""
    obstacles = {}
    for players in PLAYER_COUNTS:
        try:
            catalog.setup(game, {"players": players}, deck)
        except DeckError as error:
            obstacles[players] = str(error)
    return obstacles


def as_csv(deck: Mapping[str, int]) -> str:
    return "card,count\n" + "".join(f"{card},{count}\n" for card, count in deck.items())


def _listed_cards(data: bytes, vocabulary: Vocabulary, notes: list[str]) -> dict[str, int]:
    if len(data) > MAX_FILE_BYTES:
        raise DeckError("the file is over the limit of 1 MB; save the deck alone, as CSV")
    if data.startswith(WORKBOOK_STARTS):
        grids = [grid for grid in read_workbook(data) if grid.lines]
        grids = [unpacked(grid, vocabulary) for grid in [grid for grid in grids if not grid.hidden] or grids]
    else:
        grids = [split(decode(data, vocabulary), vocabulary)]
    if not any(grid.lines for grid in grids):
        raise DeckError(f'the file is empty; list cards with their counts, such as "{vocabulary.example},1"')
    layouts = [Layout(grid, vocabulary) for grid in grids]
    first, *others = [each for each in layouts if each.holds_a_deck] or [max(layouts, key=lambda each: len(each.cards))]
    deck = read_lines(first, notes)
    for other in others:
        if read_lines(other, []) != deck:
            raise DeckError(
                f"the sheets {quoted(first.grid.sheet)} and {quoted(other.grid.sheet)} list different cards; "
                "put the whole deck on one sheet, and hide or delete the other"
            )
    for layout in layouts:
        if layout is not first and not layout.holds_a_deck:
            check_summary(layout, deck)
    return deck
