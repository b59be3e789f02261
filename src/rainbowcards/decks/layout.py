"""Finding which columns name the cards, and which one counts them."""

from collections import Counter
from dataclasses import dataclass

from rainbowcards.decks.counts import is_date, is_number
from rainbowcards.decks.grid import Grid, Line, column_name
from rainbowcards.decks.vocabulary import Vocabulary, key, phrases, words_of

CARD_HEADINGS = phrases(
    "card, cards, name, card name, karta, karty, kartička, název, název karty, jméno, carta, cartas, nombre, tarjeta, "
    "nombre de la carta, nombre de carta"
)
COUNT_WORDS = phrases(
    "count, counts, copies, quantity, qty, amount, pcs, pieces, many, počet, počty, ks, kusů, kusy, kopie, kopií, "
    "množství, kolik, cantidad, cantidades, cant, copias, unidades, cuántas, recuento, conteo"
)
# These may also head a serial number or a sum, so they count only where no heading is clearer.
VAGUE_COUNT_HEADINGS = phrases(
    "number, number of cards, no of cards, num, n, total, cards, celkem, karet, número, número de cartas, "
    "nº de cartas, cartas, cuenta"
)
# Under these stands either a part of the name ("shark") or a remark that changes nothing ("action card").
KIND_HEADINGS = phrases(
    "type, kind, special, action, colour, colours, color, colors, typ, druh, akce, barva, barvy, tipo, acción, colores"
)
MAX_HEADINGS = 100
NUMBER_HEADINGS = phrases("number, no, číslo, číslo karty, número")
NOTE_WORDS = phrases(
    "note, notes, comment, comments, remark, remarks, description, poznámka, poznámky, pozn, komentář, popis, nota, "
    "notas, comentario, comentarios, observaciones, descripción"
)
HEADING_WORDS = CARD_HEADINGS | COUNT_WORDS | VAGUE_COUNT_HEADINGS | KIND_HEADINGS | NOTE_WORDS


@dataclass(frozen=True)
class Layout:
    header: Line  # with no cells if the file has none
    names: tuple[int, ...]  # the columns that together name a card
    kinds: tuple[int, ...]
    count: int

    def name(self, line: Line, vocabulary: Vocabulary) -> str:
        return _name(line, self.names, self.kinds, vocabulary)

    def is_for_notes(self, column: int) -> bool:
        return not NOTE_WORDS.isdisjoint(words_of(self.header[column]))


def holds_a_deck(grid: Grid, vocabulary: Vocabulary) -> bool:
    """Whether any line gives a number and a card, or words of the game that were surely meant for one."""
    header = _header(grid, vocabulary)
    names, kinds = _name_columns(grid, header, vocabulary)
    is_headed = any(map(_heads_counts, header.cells.values()))
    counted = (_name(line, names, kinds, vocabulary) for line in grid.lines if any(map(is_number, line.cells.values())))
    return any(vocabulary.card(name) or (is_headed and vocabulary.is_near_a_card(name)) for name in counted)


def find_layout(grid: Grid, vocabulary: Vocabulary) -> Layout:
    header = _header(grid, vocabulary)
    names, kinds = _name_columns(grid, header, vocabulary)
    listed = [line for line in grid.lines if vocabulary.card(_name(line, names, kinds, vocabulary))]
    if not listed:
        below = [line for line in grid.lines if line.number > header.number]
        line = next((line for line in below if any(map(is_number, line.cells.values()))), (below or [header])[0])
        if line is header:
            raise grid.error(line, f'no cards follow the headings; add lines such as "{vocabulary.example},1"')
        name = _name(line, names, kinds, vocabulary) or max(line.cells.values(), key=len)
        if is_number(name):
            raise grid.error(line, f'no column names the cards; write lines such as "{vocabulary.example},1"')
        raise grid.error(line, vocabulary.complaint(name))
    return Layout(header, names, kinds, _count_column(grid, header, names, listed))


def _name(line: Line, names: tuple[int, ...], kinds: tuple[int, ...], vocabulary: Vocabulary) -> str:
    name = " ".join(line[column] for column in names if line[column])
    details = [line[column] for column in kinds if vocabulary.terms(line[column])]
    wordings = (" ".join([name, *some]).strip() for some in (details, *([detail] for detail in details)))
    return next((wording for wording in wordings if vocabulary.card(wording)), name or " ".join(details))


def _heads_counts(cell: str) -> bool:
    words = words_of(cell)
    return len(words) <= 5 and not COUNT_WORDS.isdisjoint(words)


def _header(grid: Grid, vocabulary: Vocabulary) -> Line:
    """The first of the lines with the most known headings. Sorting may have moved it below some cards."""
    known = CARD_HEADINGS | VAGUE_COUNT_HEADINGS | KIND_HEADINGS | vocabulary.part_headings

    def headings(line: Line) -> int:
        cells = line.cells.values()
        if not 2 <= len(cells) <= MAX_HEADINGS:
            return 0
        found = sum(key(cell) in known or _heads_counts(cell) for cell in cells)
        return found if found and not any(is_number(cell) or vocabulary.card(cell) for cell in cells) else 0

    best = max(grid.lines, key=headings)
    # One known word is too little to tell a header from a remark, unless the line stands right above the cards.
    if headings(best) > 1:
        return best
    above = Line(0, {})
    for line in grid.lines:
        if len(line.cells) > 1 and any(map(vocabulary.card, line.cells.values())):
            break
        above = line
    return above if headings(above) else Line(0, {})


def _name_columns(grid: Grid, header: Line, vocabulary: Vocabulary) -> tuple[tuple[int, ...], tuple[int, ...]]:
    def headed(headings: frozenset[str]) -> list[int]:
        return [column for column, cell in header.cells.items() if key(cell) in headings]

    cards = Counter(column for line in grid.lines for column, cell in line.cells.items() if vocabulary.card(cell))
    parts, kinds, titled = headed(vocabulary.part_headings), headed(KIND_HEADINGS), headed(CARD_HEADINGS)
    candidates = [column for column in titled if cards[column]] or sorted(cards)
    main = [max(candidates, key=lambda column: cards[column])] if candidates else titled[:1]
    if parts and any(map(_heads_counts, header.cells.values())):
        kinds += headed(NUMBER_HEADINGS)
    return tuple(dict.fromkeys(main + parts)), tuple(column for column in kinds if column not in main)


def _count_column(grid: Grid, header: Line, names: tuple[int, ...], listed: list[Line]) -> int:
    numbers = Counter(
        column for line in listed for column, cell in line.cells.items() if column not in names and is_number(cell)
    )
    others = {column: cell for column, cell in header.cells.items() if column not in names}
    headed = [column for column, cell in others.items() if _heads_counts(cell)] or [
        column for column, cell in others.items() if key(cell) in VAGUE_COUNT_HEADINGS or cell == "#"
    ]
    if headed:
        found = [column for column in headed if numbers[column]] or headed[:1]
        if len(found) > 1:
            raise grid.error(header, f"{_both(found)} are both headed as counts; delete or rename one")
        if _heads_counts(header[found[0]]) or not _is_serial(found[0], listed):
            return found[0]
    found = [column for column in sorted(numbers) if not _is_serial(column, listed)]
    if header.cells and (not found or any(header[column] for column in found)):
        raise grid.error(header, 'no column is headed as the counts; write "count" above them')
    if grid.separator == ",":
        # `7,00` without quotation marks falls into two cells.
        found = [column for column in found if column - 1 not in found or not _is_zeros(column, listed)]
    if len(found) > 1:
        line = next(line for line in listed if is_number(line[found[1]]))
        raise grid.error(line, f'{_both(found)} both hold numbers; add a first line with "count" above the right one')
    dated = (column for column, cell in listed[0].cells.items() if is_date(cell))
    return found[0] if found else next(dated, max(names) + 1 + max(numbers, default=0))


def _both(columns: list[int]) -> str:
    return f"columns {column_name(columns[0])} and {column_name(columns[1])}"


def _is_serial(column: int, listed: list[Line]) -> bool:
    cells = [line[column].rstrip(".") for line in listed]
    return len(cells) > 4 and any(cells == [str(first + step) for step in range(len(cells))] for first in (0, 1))


def _is_zeros(column: int, listed: list[Line]) -> bool:
    return all(not line[column].strip("0") for line in listed) and any(line[column] == "00" for line in listed)
