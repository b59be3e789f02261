"""Reading each line as a card with its count. A line is passed over only when it cannot be one."""

import re
from collections import Counter

from rainbowcards.decks.counts import FORMULA_STARTS, is_number, read_count
from rainbowcards.decks.grid import Line, column_name
from rainbowcards.decks.layout import CARD_HEADINGS, Layout
from rainbowcards.decks.totals import check_totals, is_total
from rainbowcards.engine.errors import DeckError, quoted
from rainbowcards.parts.vocabulary import LONGEST_NAME, key, phrases, words_of

NO_WORDS = phrases("-, 0, 0 0, 0 00, no, none, false, ne, nepravda, žádná, žádné, žádný, falso, ninguno")
_NAME_WITH_COUNT = (
    re.compile(r"(.+?)[x×]?\d+(?:[.,]\d+)?\"?(?:[,;|\t].*)?"),
    re.compile(r"(.+?\d)[\s,;:|=]+[x×]?\d.*"),
    re.compile(r"\d+ ?[x×]?(.+)"),
)


def read_lines(layout: Layout, notes: list[str]) -> dict[str, int]:
    grid = layout.grid
    if not layout.cards:
        below = [line for line in grid.lines if line.number > layout.header.number] or [layout.header]
        line = next((line for line in below if any(map(is_number, line.cells.values()))), below[0])
        name = layout.names[line.number] or max(line.cells.values(), key=len)
        advice = f'no cards are named; write lines such as "{layout.vocabulary.example},1"'
        raise grid.error(
            line, advice if line is layout.header or is_number(name) else layout.vocabulary.complaint(name)
        )
    count_column, first_card, last_card = layout.count_column(notes), min(layout.cards), max(layout.cards)
    for column in grid.hidden_columns:
        if column == count_column or layout.names_cards(column):
            raise grid.error(layout.listed[0], f"{layout.describe(column)} is hidden; show it, or delete it")
    headed = ((line, column) for line in layout.listed for column in line.cells if column in layout.header.cells)
    repeats = Counter(column for line, column in headed if layout.repeats_name(line, column))
    repeating = {column for column, lines in repeats.items() if 2 * lines >= len(layout.listed)}
    headings = [*map(key, layout.header.cells.values())]
    deck: dict[str, int] = {}
    copies: dict[int, int] = {}  # by line
    totals: list[Line] = []
    first_seen: dict[str, int] = {}
    caption = ""
    for line in grid.lines:
        if is_comment(line, layout) or [*map(key, line.cells.values())] == headings:
            continue
        name, card = layout.names[line.number], layout.cards.get(line.number)
        count = "" if count_column is None else _count_cell(line, layout, count_column)
        try:
            _check_quotation_marks(line, layout)
            if card is None:
                # Where each line is one copy, any name in the list stands for a card.
                in_list = line.number > (layout.header.number or first_card) or key(caption) in CARD_HEADINGS
                has_count = (
                    (name and in_list) if count_column is None else count and first_card < line.number < last_card
                )
                is_title = line.number < min(layout.header.number, first_card)
                if is_total(line, layout, count, list(copies.values())):
                    totals.append(line)
                else:
                    _check_remark(line, layout, count, is_title, not is_title and bool(has_count or is_number(count)))
                caption = name
                continue
            if count_column is None and any(len(re.findall(r"\d+", line[each])) > 1 for each in layout.name_columns):
                raise DeckError(f"{quoted(name)} has a count, and the other lines have none; give one to all or none")
            _check_other_cells(line, layout, count_column, repeating)
            # Under the caption "Tips", `red-blue` may well mean a tip.
            if (joined := layout.vocabulary.card(f"{card} {caption}")) not in (None, card):
                raise DeckError(f'"{card}" stands under {quoted(caption)}; write "{joined}", or delete that caption')
            copies[line.number] = 1 if count_column is None else read_count(count, card)
            if copies[line.number] and line.number in grid.hidden_lines:
                raise DeckError(f'this row is hidden or filtered out, and lists "{card}"; show it, or delete it')
            if card in deck and count_column is not None:
                raise DeckError(f'"{card}" is also on line {first_seen[card]}; keep one line, with the whole count')
        except DeckError as error:
            raise grid.error(line, str(error)) from error
        deck[card], first_seen[card], caption = deck.get(card, 0) + copies[line.number], line.number, ""
    check_totals(totals, layout, count_column, copies, deck, notes)
    return deck


def is_comment(line: Line, layout: Layout) -> bool:
    """Whether a line starts with # or //, and not with a spreadsheet's error, a serial number or a card's note."""
    first = min(line.cells)
    beside_a_name = first not in layout.name_columns and not line.cells.keys().isdisjoint(layout.name_columns)
    return not beside_a_name and re.match(r"#(?!\d|[A-Z/0]+[!?]|N/A)|//", line[first]) is not None


def _count_cell(line: Line, layout: Layout, column: int) -> str:
    """A line's count, joined again if an unquoted `7,5` was split at its comma."""
    header, count, after = layout.header, line[column], line[column + 1]
    could_be_one = layout.grid.separator == "," and count.isdecimal() and after.isdecimal()
    spills = could_be_one and header.cells and (max(line.cells) > max(header.cells) or not header[column + 1])
    return f"{count},{after}" if spills and column + 1 not in layout.name_columns else count


def _check_quotation_marks(line: Line, layout: Layout) -> None:
    separator, card = layout.grid.separator, layout.vocabulary.card
    parts = (part for cell in line.cells.values() for part in cell.split("\n") if separator and separator in part)
    if any(any(map(is_number, cells)) and any(map(card, cells)) for cells in (each.split(separator) for each in parts)):
        raise DeckError("a quotation mark opens here and takes in a card with its count; close it, or delete it")


def _check_remark(line: Line, layout: Layout, count: str, is_title: bool, is_counted: bool) -> None:
    """Refuse a line with no card, unless it is a title or a note."""
    name, card = layout.names[line.number], layout.vocabulary.card
    for column, cell in line.cells.items():
        names = (match[1] for pattern in _NAME_WITH_COUNT if (match := pattern.fullmatch(cell[:LONGEST_NAME])))
        if column not in layout.note_columns and any(card(each, guessing=cell == name) for each in names):
            if is_number(count) and layout.vocabulary.under(None).card(name):
                raise DeckError(layout.vocabulary.complaint(name))
            raise DeckError(f"{quoted(cell)} has a card and its count in one cell; separate them as on the other lines")
        if card(cell):
            raise DeckError(f"{quoted(cell)} is in column {column_name(column)}; move it under the other cards")
    if is_counted and not name:
        raise DeckError(f'{quoted(count)} stands beside no card; name the card, write "total", or delete the line')
    if name.startswith(FORMULA_STARTS) and (is_counted or count.startswith(FORMULA_STARTS)):
        raise DeckError(
            f"{quoted(name)} is a formula with no result; mend it in a spreadsheet program, or type the card"
        )
    if is_counted or (card(name, guessing=True) and (count or not is_title)):
        raise DeckError(layout.vocabulary.complaint(name))
    if (name or count) and not is_title and any(map(is_number, line.cells.values())):
        raise DeckError('a number stands outside the counts; line it up with the others, or start the line with "#"')


def _check_other_cells(line: Line, layout: Layout, count_column: int | None, repeating: set[int]) -> None:
    """Refuse a line whose other columns list more cards, or change this one. `repeating` ones mostly repeat names."""
    card, vocabulary = layout.cards[line.number], layout.vocabulary
    for column, cell in line.cells.items():
        if column == count_column or column in layout.name_columns or column in layout.note_columns:
            continue
        where, heading = f"column {column_name(column)}", layout.header[column]
        counted = any(is_number(line[beside]) for beside in (column - 1, column + 1) if beside != count_column)
        if (counted or not heading) and vocabulary.card(cell) not in (None, card):
            raise DeckError(f"{quoted(cell)} starts a second list, in {where}; move that list below the first")
        if key(cell) in NO_WORDS:
            continue
        is_kind = column in layout.kind_columns
        describes = (is_kind and column in repeating) if is_number(cell) else (is_kind or column in repeating)
        if describes and vocabulary.contradicts(card, cell):
            raise DeckError(f'{where} says {quoted(cell)}, but the card is "{card}"; correct one of them')
        if (other := vocabulary.card(f"{card} {cell}", guessing=is_kind)) not in (None, card):
            raise DeckError(f'{where} says {quoted(cell)} of "{card}"; write "{other}", or head that column "notes"')
        # A number under "of which sharks" needs only the words that we know.
        words = (
            [word for word in words_of(heading) if vocabulary.dictionary.get(word)] if is_number(cell) else [heading]
        )
        if (other := vocabulary.card(" ".join([card, *words]))) not in (None, card):
            raise DeckError(f'{where} has {quoted(cell)} under {quoted(heading)}; give "{other}" a line of its own')
