"""Reading and checking people's deck files."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from rainbowcards.decks.grid import Grid
from rainbowcards.decks.layout import Layout
from rainbowcards.decks.lines import is_comment, read_lines
from rainbowcards.decks.text import read_text, unpacked
from rainbowcards.decks.totals import check_summary
from rainbowcards.decks.workbook import WORKBOOK_STARTS, read_workbook
from rainbowcards.engine.errors import DeckError, printable, quoted
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.games import catalog
from rainbowcards.parts.vocabulary import Vocabulary

__all__ = [
    "MAX_FILE_BYTES",
    "DeckFile",
    "deck_file_text",
    "parse_deck",
    "parse_deck_file",
    "parse_deck_with_notes",
    "read_deck",
    "read_deck_file",
]

MAX_FILE_BYTES = 1024 * 1024
PLAYER_COUNTS = range(MIN_PLAYERS, MAX_PLAYERS + 1)


class DeckFile(NamedTuple):
    """All that a deck file says."""

    deck: Mapping[str, int]
    options: dict[str, Any]
    """The game's options that say what the cards look like. Empty if they look like the built-in ones."""
    notes: list[str]
    """A sentence for each thing that was assumed, to show to whoever made the file."""


def read_deck_file(game: str, path: str | PathLike[str], *, goal: int | None = None) -> DeckFile:
    """As `read_deck`, with the file's options and notes. With `goal`, the deck need allow only that goal."""
    return parse_deck_file(game, _content(path), Path(path).name, goal=goal)


def read_deck(game: str, path: str | PathLike[str]) -> Mapping[str, int]:
    """The deck in a CSV, XLSX, ODS or XLS file, checked and in its one fixed order. Raises `DeckError`."""
    return read_deck_file(game, path).deck


def _content(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = (error.strerror or "unknown error").lower()
        raise DeckError(f"{printable(str(path))}: {cause}; name a CSV, XLSX, ODS or XLS file") from error


def parse_deck(game: str, data: bytes, filename: str = "") -> Mapping[str, int]:
    """As `read_deck`, for a file's content. The content decides the format; `filename` only starts error messages."""
    return parse_deck_file(game, data, filename).deck


def parse_deck_with_notes(game: str, data: bytes, filename: str = "") -> tuple[Mapping[str, int], list[str]]:
    """As `parse_deck`, with a sentence for each thing that was assumed, to show to whoever made the file."""
    deck, _, notes = parse_deck_file(game, data, filename)
    return deck, notes


def parse_deck_file(
    game: str, data: bytes, filename: str = "", *, goal: int | None = None, playable: bool = True
) -> DeckFile:
    """As `read_deck_file`, for a file's content. Without `playable`, a deck that nobody can play yet is read too."""
    rules, vocabulary = catalog.ruleset(game), vocabulary_of(game)
    options: dict[str, Any] = {}
    notes: list[str] = []
    try:
        grids = _grids(data, vocabulary, notes)
        passed_over: list[str] = []
        if words := vocabulary.option_words:
            options = words.options(_terms(grids, vocabulary.under(None)), passed_over)
        notes += passed_over
        try:
            deck = rules.checked_deck(_listed_cards(grids, vocabulary.under(options), notes))
        except DeckError as error:
            if not passed_over:
                raise
            # An option that was passed over may be why a sound line is refused.
            raise DeckError(". ".join([str(error), *passed_over])) from error
        obstacles = who_cannot_play(game, deck, goal)
        if playable and len(obstacles) == len(PLAYER_COUNTS):
            raise DeckError(". ".join([f"{obstacles[MIN_PLAYERS]}; add cards", *notes]))
    except DeckError as error:
        if not filename:
            raise
        raise DeckError(f"{printable(filename[-100:])}: {error}") from error
    return DeckFile(deck, options, notes)


def deck_file_text(game: str, deck: Mapping[str, int] | None = None, options: Mapping[str, Any] | None = None) -> str:
    """A deck as CSV, with those of the `options` that say what its cards look like."""
    rules, words = catalog.ruleset(game), vocabulary_of(game).option_words
    given = options or {}
    own = {name: check(given[name]) for name, check in rules.deck_options.items() if name in given}
    cards = rules.checked_deck(deck)
    return as_csv(words.listing(cards, own) if words else cards)


@cache
def vocabulary_of(game: str) -> Vocabulary:
    others = {name: parts.deck_words() for name, parts in catalog.GAMES.items() if name != game}
    return replace(catalog.parts(game).deck_words(), other_games=others)


def who_cannot_play(game: str, deck: Mapping[str, int], goal: int | None = None) -> dict[int, str]:
    """Each number of players that the deck does not suit, with the reason."""
    obstacles = {}
    for players in PLAYER_COUNTS:
        try:
            catalog.setup(game, {"players": players} | ({} if goal is None else {"goal": goal}), deck)
        except DeckError as error:
            obstacles[players] = str(error)
    return obstacles


def as_csv(deck: Mapping[str, int]) -> str:
    return "card,count\n" + "".join(f"{card},{count}\n" for card, count in deck.items())


def _grids(data: bytes, vocabulary: Vocabulary, notes: list[str]) -> list[Grid]:
    if len(data) > MAX_FILE_BYTES:
        raise DeckError("the file is over the limit of 1 MB; save the deck alone, as CSV")
    if data.startswith(WORKBOOK_STARTS):
        sheets = [unpacked(grid, vocabulary) for grid in read_workbook(data)]
    else:
        sheets = [read_text(data, vocabulary)]
    grids = [grid for grid in sheets if grid.lines and not grid.hidden]
    for hidden in [grid for grid in sheets if grid.hidden and Layout(grid, vocabulary).holds_a_deck][:1]:
        if not any(Layout(grid, vocabulary).holds_a_deck for grid in grids):
            raise DeckError(f"the deck is on the hidden sheet {quoted(hidden.sheet)}; show that sheet")
        notes.append(f"The cards on the hidden sheet {quoted(hidden.sheet)} were left out.")
    if not grids:
        raise DeckError(f'the file is empty; list cards with their counts, such as "{vocabulary.example},1"')
    return grids


def _terms(grids: Sequence[Grid], vocabulary: Vocabulary) -> Iterator[frozenset[str]]:
    """For each line that names a card: what its name says, and what the words beside it add."""
    for grid in grids:
        layout = Layout(grid, vocabulary)
        for line in layout.listed:
            if not is_comment(line, layout):
                beside = [cell for at, cell in line.cells.items() if at not in layout.note_columns and cell.isalpha()]
                names = (layout.names[line.number], *beside)
                yield frozenset(term for name in names for term in vocabulary.terms(name) or ())


def _listed_cards(grids: Sequence[Grid], vocabulary: Vocabulary, notes: list[str]) -> dict[str, int]:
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
            check_summary(layout, deck, notes)
    return deck
