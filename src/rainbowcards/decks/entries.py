"""Reading each line as a card with its count. A line is passed over only when it cannot be one."""

import re
from itertools import accumulate

from rainbowcards.decks.counts import is_date, is_number, read_count
from rainbowcards.decks.grid import MAX_LINES, Grid, Line, column_name
from rainbowcards.decks.layout import Layout, find_layout
from rainbowcards.decks.vocabulary import LONGEST_NAME, Vocabulary, key, phrases, words_of
from rainbowcards.engine.errors import DeckError, quoted

TOTAL_WORDS = phrases("total, totals, subtotal, sum, altogether, celkem, celkový, součet, mezisoučet, suma, totales")
NO_WORDS = phrases("-, 0, 0 0, 0 00, no, false, ne, nepravda, falso")
_FORMULA = ("=", "#")  # how one starts that was never worked out, or that failed
_ENTRY_PATTERNS = (
    re.compile(r"(.+?)[x×]?\d+(?:[.,]\d+)?\"?(?:[,;|\t].*)?"),
    re.compile(r"(.+?\d)[\s,;:|=]+[x×]?\d.*"),
    re.compile(r"\d+ ?[x×]?(.+)"),
)


def read_entries(grid: Grid, vocabulary: Vocabulary) -> dict[str, int]:
    if len(grid.lines) > MAX_LINES:
        raise grid.error(grid.lines[MAX_LINES], f"the limit is {MAX_LINES:,} lines; save the deck alone")
    layout = find_layout(grid, vocabulary)
    lines = [line for line in grid.lines if not _is_comment(line, layout) and not _repeats(line, layout.header)]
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
                if not _is_total(line, layout, vocabulary, list(deck.values())):
                    _check_remark(line, layout, vocabulary, table)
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


def _is_comment(line: Line, layout: Layout) -> bool:
    """A spreadsheet's errors start with # too, and so may a serial number or a note beside a card."""
    first = min(line.cells)
    beside_a_name = first not in layout.names and any(line[column] for column in layout.names)
    return not beside_a_name and re.match(r"#(?!\d|[A-Z/0]+[!?]|N/A)|//", line[first]) is not None


def _repeats(line: Line, header: Line) -> bool:
    return len(line.cells) == len(header.cells) and [*map(key, line.cells.values())] == [
        *map(key, header.cells.values())
    ]


def _count_cell(line: Line, layout: Layout, separator: str) -> str:
    """With commas between cells, an unquoted `7,5` or `1,000` has fallen into two."""
    count, after = line[layout.count], line[layout.count + 1]
    spills = max(line.cells) > max(layout.header.cells, default=0) or not layout.header[layout.count + 1]
    could_be_one = separator == "," and count.isdecimal() and after.isdecimal() and layout.count + 1 not in layout.names
    if could_be_one and (after == "000" or (spills and (layout.header.cells or not after.strip("0")))):
        return f"{count},{after}"
    return count


def _entry_within(text: str, vocabulary: Vocabulary, *, guessing: bool) -> bool:
    """Whether one cell holds a card together with its count."""
    names = (match[1] for pattern in _ENTRY_PATTERNS if (match := pattern.fullmatch(text[:LONGEST_NAME])))
    return any(vocabulary.card(name, guessing=guessing) for name in names)


def _check_quotation_marks(line: Line, grid: Grid, vocabulary: Vocabulary) -> None:
    parts = (part for cell in line.cells.values() for part in cell.split("\n"))
    swallowed = (part.split(grid.separator) for part in parts) if grid.separator else ()
    if any(any(map(is_number, cells)) and len(cells) > 1 and any(map(vocabulary.card, cells)) for cells in swallowed):
        raise DeckError("a quotation mark opens here and takes in a card with its count; close it, or delete it")


def _is_total(line: Line, layout: Layout, vocabulary: Vocabulary, counts: list[int]) -> bool:
    """A total is labelled so, or adds up the lines just above it. "Sum" must do both, being so like "sun"."""
    name = layout.name(line, vocabulary)
    labels = [name] if name else line.cells.values()
    labelled = any(not TOTAL_WORDS.isdisjoint(words_of(label)) for label in labels)
    if labelled and not vocabulary.card(name, guessing=True):
        return True
    sums = [str(total) for total in accumulate(reversed(counts))][1:]
    return (labelled or not name) and re.sub(r"[.,]0+$", "", line[layout.count]) in sums


def _check_remark(line: Line, layout: Layout, vocabulary: Vocabulary, table: range) -> None:
    """Refuse a line with no card, unless it is a title or a note. `table` spans the lines that have cards."""
    name, count = layout.name(line, vocabulary), line[layout.count]
    numbered = any(map(is_number, line.cells.values()))
    for column, cell in line.cells.items():
        if not layout.is_for_notes(column) and _entry_within(cell, vocabulary, guessing=cell == name):
            raise DeckError(f"{quoted(cell)} has a card and its count in one cell; separate them as on the other lines")
        if vocabulary.card(cell):
            raise DeckError(f"{quoted(cell)} is in column {column_name(column)}; move it under the other cards")
    is_title = line.number < min(layout.header.number, table.start)
    counted = not is_title and (is_number(count) or (line.number in table and bool(count)))
    if counted and not name:
        raise DeckError(f'{quoted(count)} stands beside no card; name the card, write "total", or delete the line')
    if counted and is_date(name):
        raise DeckError(f"the card's name has become the date {quoted(name)}; format the cell as text, and retype it")
    if name.startswith(_FORMULA) and (counted or count.startswith(_FORMULA)):
        raise DeckError(
            f"{quoted(name)} is a formula with no result; save it from a spreadsheet program, or type the card"
        )
    if counted or (vocabulary.card(name, guessing=True) and (count or not is_title)):
        raise DeckError(vocabulary.complaint(name))
    if numbered and (name or count) and not is_title:
        raise DeckError(
            'a number stands outside the counts; line the cells up with the others, or start the line with "#"'
        )


def _check_other_cells(line: Line, card: str, layout: Layout, vocabulary: Vocabulary) -> None:
    """Refuse a line whose other columns may list more cards, or make this one a different card."""
    for column, cell in line.cells.items():
        if column in (*layout.names, layout.count) or layout.is_for_notes(column):
            continue
        where = f"column {column_name(column)}"
        counted = any(is_number(line[beside]) for beside in (column - 1, column + 1) if beside != layout.count)
        if (counted or not layout.header[column]) and vocabulary.card(cell) not in (None, card):
            raise DeckError(f"{quoted(cell)} starts a second list, in {where}; move that list below the first")
        if key(cell) in NO_WORDS:
            continue
        described = vocabulary.card(f"{card} {cell}", guessing=column in layout.kinds)
        if described not in (None, card):
            raise DeckError(
                f'{where} says {quoted(cell)} of "{card}"; write "{described}" as the card, or head that column "notes"'
            )
        headed = vocabulary.card(f"{card} {layout.header[column]}")
        if headed is None and is_number(cell):  # as under "of which sharks"
            headed = vocabulary.card(" ".join([card, *vocabulary.known_words(layout.header[column])]))
        if headed not in (None, card):
            raise DeckError(
                f'{where} has {quoted(cell)} under {quoted(layout.header[column])}; give "{headed}" a line of its own'
            )


def _check_caption(caption: str, card: str, vocabulary: Vocabulary) -> None:
    """Under the caption "Tips", `red-blue` may well mean a tip."""
    joined = vocabulary.card(f"{card} {caption}")
    if joined not in (None, card):
        raise DeckError(f'"{card}" stands under {quoted(caption)}; write "{joined}", or delete that caption')
