"""Reading each line as a card with its count. A line is passed over only when it cannot be one."""

import re

from rainbowcards.decks.counts import is_number, read_count
from rainbowcards.decks.grid import MAX_LINES, Grid, Line, column_name
from rainbowcards.decks.layout import Layout, find_layout
from rainbowcards.decks.vocabulary import Vocabulary, key, phrases, words_of
from rainbowcards.engine.errors import DeckError, quoted

TOTAL_WORDS = phrases("total, totals, subtotal, sum, altogether, celkem, celkový, součet, mezisoučet, suma, totales")
_TRAILING_COUNT = re.compile(r"(?<=\S)[\s,;:|=\"]+[x×]?\d+(?:[.,]\d+)?\"?(?:[,;|\t].*)?$")


def read_entries(grid: Grid, vocabulary: Vocabulary) -> dict[str, int]:
    if len(grid.lines) > MAX_LINES:
        raise grid.error(grid.lines[MAX_LINES], f"the limit is {MAX_LINES:,} lines; save the deck alone")
    layout = find_layout(grid, vocabulary)
    lines = [line for line in grid.lines if not _is_comment(line) and not _repeats(line, layout.header)]
    cards = {line.number: card for line in lines if (card := vocabulary.card(layout.name(line, vocabulary)))}
    table = range(min(cards, default=0), max(cards, default=0))
    deck: dict[str, int] = {}
    first_seen: dict[str, int] = {}
    caption = ""
    for line in lines:
        try:
            _check_quotation_marks(line, grid, vocabulary)
            card = cards.get(line.number)
            if card is None:
                _check_remark(line, layout, vocabulary, among_cards=line.number in table)
                caption = layout.name(line, vocabulary)
                continue
            _check_other_cells(line, card, layout, vocabulary)
            _check_caption(caption, card, vocabulary)
            count = read_count(_count_cell(line, layout, grid.separator), card)
            if card in deck:
                raise DeckError(f'"{card}" is also on line {first_seen[card]}; keep one line, with the whole count')
        except DeckError as error:
            raise grid.error(line, str(error)) from error
        deck[card], first_seen[card], caption = count, line.number, ""
    return deck


def _is_comment(line: Line) -> bool:
    """A spreadsheet's errors start with # too, and so may a serial number."""
    return re.match(r"#(?!\d|[A-Z/0]+[!?]|N/A)|//", next(iter(line.cells.values()))) is not None


def _repeats(line: Line, header: Line) -> bool:
    return line is header or [*map(key, line.cells.values())] == [*map(key, header.cells.values())]


def _count_cell(line: Line, layout: Layout, separator: str) -> str:
    """With commas between cells, an unquoted `7,5` or `1,000` has fallen into two."""
    count, after = line[layout.count], line[layout.count + 1]
    spills = max(line.cells) > max(layout.header.cells, default=0) or not layout.header[layout.count + 1]
    could_be_one = separator == "," and count.isdecimal() and after.isdecimal() and layout.count + 1 not in layout.names
    if could_be_one and (after == "000" or (spills and (layout.header.cells or not after.strip("0")))):
        return f"{count},{after}"
    return count


def _entry_within(text: str, vocabulary: Vocabulary) -> bool:
    """Whether one cell holds a card together with its count."""
    match = _TRAILING_COUNT.search(text[:200])
    leading = re.match(r"\d+ ?[x×]?[\s,;|]+(.*)", text)
    return bool((match and vocabulary.card(text[: match.start()])) or (leading and vocabulary.card(leading[1])))


def _check_quotation_marks(line: Line, grid: Grid, vocabulary: Vocabulary) -> None:
    swallowed = (part for cell in line.cells.values() for part in cell.split("\n")[1:] if grid.separator in part)
    if grid.separator and any(
        _entry_within(part, vocabulary) or any(map(vocabulary.card, part.split(grid.separator))) for part in swallowed
    ):
        raise DeckError("a quotation mark opens here and takes in the cards on the next lines; close it, or delete it")


def _check_remark(line: Line, layout: Layout, vocabulary: Vocabulary, *, among_cards: bool) -> None:
    """Refuse a line with no card, unless it is a title, a note or a total."""
    name, count = layout.name(line, vocabulary), line[layout.count]
    numbered = any(map(is_number, line.cells.values()))
    for column, cell in line.cells.items():
        if _entry_within(cell, vocabulary) and not layout.is_for_notes(column):
            raise DeckError(f"{quoted(cell)} has a card and its count in one cell; separate them as on the other lines")
        if numbered and column not in layout.names and vocabulary.card(cell) and not name:
            raise DeckError(f"{quoted(cell)} is in column {column_name(column)}; move it under the other cards")
    if any(
        not TOTAL_WORDS.isdisjoint(words_of(cell))
        for column, cell in line.cells.items()
        if column <= layout.count or column in layout.names
    ):
        return
    is_title = line.number < layout.header.number
    if not name:
        if count and not is_title:
            raise DeckError(f'{quoted(count)} stands beside no card; name the card, write "total", or delete the line')
        return
    counted = is_number(count) or (among_cards and bool(count))
    if (counted and not is_title) or (vocabulary.card(name, guessing=True) and (count or not is_title)):
        raise DeckError(vocabulary.complaint(name))
    if numbered and vocabulary.card(count):
        raise DeckError("the card and its count have changed places; put them in the order of the other lines")


def _check_other_cells(line: Line, card: str, layout: Layout, vocabulary: Vocabulary) -> None:
    for column, cell in line.cells.items():
        if column in (*layout.names, layout.count) or layout.is_for_notes(column) or is_number(cell):
            continue
        other = vocabulary.card(cell)
        if other not in (None, card) and is_number(line[column + 1]) and column + 1 != layout.count:
            raise DeckError(
                f"{quoted(cell)} starts a second list, in column {column_name(column)}; move it below the first"
            )
        joined = vocabulary.card(f"{card} {cell}")
        if joined not in (None, card):
            raise DeckError(
                f'column {column_name(column)} says {quoted(cell)} of "{card}"; '
                f'write "{joined}" as the card, or head that column "notes"'
            )


def _check_caption(caption: str, card: str, vocabulary: Vocabulary) -> None:
    """Under the caption "Tips", `red-blue` may well mean a tip."""
    joined = vocabulary.card(f"{card} {caption}")
    if joined not in (None, card):
        raise DeckError(f'"{card}" stands under {quoted(caption)}; write "{joined}", or delete that caption')
