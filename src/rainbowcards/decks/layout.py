"""Finding which columns name the cards, and which one counts them."""

import re
from collections import Counter
from dataclasses import replace

from rainbowcards.decks.counts import is_number, is_numbering
from rainbowcards.decks.grid import Grid, Line, column_name
from rainbowcards.engine.errors import quoted
from rainbowcards.parts.vocabulary import Vocabulary, key, phrases, words_of

CARD_HEADINGS = phrases(
    "card, cards, name, card name, karta, karty, kartička, název, název karty, jméno, carta, cartas, nombre, tarjeta, "
    "nombre de la carta, nombre de carta"
)
COUNT_WORDS = phrases(
    "count, counts, copies, quantity, qty, amount, pcs, pieces, many, počet, počty, ks, kusů, kusy, kopie, kopií, "
    "množství, kolik, cantidad, cantidades, cant, copias, unidades, cuántas, recuento, conteo"
)
# These headings mark the counts only where none is clearer. The vague ones may also head serial numbers or a sum.
COUNT_HEADINGS = phrases("number of cards, no of cards, frequency, četnost, número de cartas, nº de cartas, frecuencia")
SERIAL_HEADINGS = phrases("number, num, n, número") | {"#"}
VAGUE_HEADINGS = SERIAL_HEADINGS | phrases("total, cards, celkem, karet, cartas, cuenta")
# Beside a shape, these head the number in a Rainbow card's name. The second kind may also head counts.
VALUE_HEADINGS = phrases("value, rank, hodnota, valor, číslo, číslo karty")
NUMBER_HEADINGS = phrases("number, no, número")
# A heading with one of these words is over numbers of another kind, even as "page count" or "cena za ks".
OTHER_NUMBER_WORDS = phrases(
    "id, serial, index, row, line, rank, code, price, cost, paid, eur, usd, page, pages, year, points, score, "
    "value, weight, číslo, pořadí, řádek, kód, cena, kč, czk, strana, stran, stránka, stránek, rok, body, bodů, "
    "hodnota, váha, serie, índice, fila, línea, código, precio, coste, costo, pagar, página, páginas, año, "
    "puntos, valor, peso, %, $, €, £"
)
# Under these headings stands either a part of the name ("shark") or a remark that changes nothing ("action card").
KIND_HEADINGS = phrases(
    "type, kind, special, action, colour, colours, color, colors, typ, druh, akce, barva, barvy, tipo, acción, colores"
)
NOTE_WORDS = phrases(
    "note, notes, comment, comments, remark, remarks, description, poznámka, poznámky, pozn, komentář, popis, nota, "
    "notas, comentario, comentarios, observaciones, descripción"
)
_NAMING_HEADINGS = CARD_HEADINGS | KIND_HEADINGS | COUNT_HEADINGS | VAGUE_HEADINGS | VALUE_HEADINGS
_NO_COUNT_WORDS = OTHER_NUMBER_WORDS | NOTE_WORDS
MAX_HEADINGS = 100
_WHOLE_NUMBER = re.compile(r"^(\d+)(?:[.,]0+)?(?:[eE]\+?0+)?$")


def _says(heading: str, words: frozenset[str]) -> bool:
    return len(words_of(heading)) <= 5 and not words.isdisjoint(words_of(heading))


def _with_plain_numbers(line: Line, columns: list[int]) -> Line:
    """Write `3.0` as `3` in these columns. As a part of a name, it would be read as the two numbers 3 and 0."""
    cells = line.cells | {column: _WHOLE_NUMBER.sub(r"\1", line[column]) for column in columns if line[column]}
    return line if cells == line.cells else Line(line.number, cells)


class Layout:
    """A grid with its header, and the name and the card of each line, by the line's number."""

    def __init__(self, grid: Grid, vocabulary: Vocabulary) -> None:
        self.grid, self.vocabulary = grid, vocabulary
        self.header = self._header()  # with no cells if the file has none
        headings = self.header.cells.items()
        self.note_columns = {column for column, cell in headings if not NOTE_WORDS.isdisjoint(words_of(cell))}
        self.count_columns = [
            column for column, cell in headings if _says(cell, COUNT_WORDS) and not _says(cell, OTHER_NUMBER_WORDS)
        ] or self._headed(COUNT_HEADINGS)
        self.name_columns, self.kind_columns = self._name_columns()
        if parts := self._headed(vocabulary.part_headings):
            lines = [_with_plain_numbers(line, parts + self.kind_columns) for line in grid.lines]
            self.grid = grid = replace(grid, lines=lines)
        self.names = {line.number: self._name(line) for line in grid.lines}
        self.cards = {number: card for number, name in self.names.items() if (card := vocabulary.card(name))}
        self.listed = [line for line in grid.lines if line.number in self.cards]
        self.repeats_a_card = len(set(self.cards.values())) < len(self.cards)
        self.holds_a_deck = self.repeats_a_card or any(any(map(is_number, line.cells.values())) for line in self.listed)

    def _header(self) -> Line:
        """The first of the lines with the most known headings. Sorting may have moved it below some cards."""
        known, card = _NAMING_HEADINGS | self.vocabulary.part_headings, self.vocabulary.card

        def headings(line: Line, words: frozenset[str] = COUNT_WORDS) -> int:
            cells = line.cells.values()
            if not 2 <= len(cells) <= MAX_HEADINGS or any(is_number(cell) or card(cell) for cell in cells):
                return 0
            return sum(key(cell) in known or _says(cell, words) for cell in cells)

        best = max(self.grid.lines, key=headings)
        # One known word is too little to tell a header from a remark, unless the line stands right above the cards.
        if headings(best) > 1:
            return best
        above = Line(0, {})
        for line in self.grid.lines:
            if len(line.cells) > 1 and any(map(card, line.cells.values())):
                break
            above = line
        return above if headings(above, COUNT_WORDS | OTHER_NUMBER_WORDS) else Line(0, {})

    def _headed(self, headings: frozenset[str]) -> list[int]:
        return [column for column, cell in self.header.cells.items() if (key(cell) or cell) in headings]

    def _name_columns(self) -> tuple[list[int], list[int]]:
        cells = (pair for line in self.grid.lines for pair in line.cells.items())
        cards = Counter(column for column, cell in cells if self.vocabulary.card(cell))
        parts, kinds, titled = map(self._headed, (self.vocabulary.part_headings, KIND_HEADINGS, CARD_HEADINGS))
        candidates = [column for column in titled if cards[column]] or sorted(cards)
        main = [max(candidates, key=lambda column: cards[column])] if candidates else titled[:1]
        if parts:
            kinds += self._headed(VALUE_HEADINGS | NUMBER_HEADINGS if self.count_columns else VALUE_HEADINGS)
        return list(dict.fromkeys(main + parts)), [column for column in kinds if column not in main]

    def _name(self, line: Line) -> str:
        name = " ".join(line[column] for column in self.name_columns if column in line.cells)
        details = [line[each] for each in self.kind_columns if each in line.cells and self.vocabulary.terms(line[each])]
        wordings = (" ".join([name, *some]).strip() for some in (details, *([detail] for detail in details)))
        return next((wording for wording in wordings if self.vocabulary.card(wording)), name or " ".join(details))

    def count_column(self, notes: list[str]) -> int | None:
        """None if each line is one copy. Without a clear heading, numbers are counts if they can be nothing else."""
        numbers: dict[int, list[Line]] = {}
        for line in self.listed:
            for column, cell in line.cells.items():
                if column not in self.name_columns and is_number(cell):
                    numbers.setdefault(column, []).append(line)
        headed = [column for column in self.count_columns if column not in self.name_columns]
        found = [column for column in headed if column in numbers] or headed[:1] or self._likely_counts(numbers)
        if len(found) > 1:
            line = self.header if self.header.cells else numbers[found[1]][0]
            both = " and ".join(self.describe(column) for column in found[:2])
            raise self.grid.error(line, f'{both} may both be the counts; write "count" above the right one only')
        if found and (headed or not self.header[found[0]] or found[0] in self._headed(VAGUE_HEADINGS)):
            heading, cells = self.header[found[0]], [line[found[0]] for line in self.listed]
            is_plain = key(heading) in COUNT_HEADINGS or {*words_of(heading)} <= COUNT_WORDS | CARD_HEADINGS
            is_bare_list = len(numbers) == 1 and len(set(cells)) < len(cells) and self.listed[0] is self.grid.lines[0]
            if not (headed and is_plain) and not is_bare_list:
                notes.append(f"The counts were taken from {self.describe(found[0])}, which starts {quoted(cells[0])}.")
            return found[0]
        explained = {*self.name_columns, *self.kind_columns, *self.note_columns}
        explained |= {column for column, lines in numbers.items() if self._is_in_names(column, lines)}
        if not found and (self.repeats_a_card or all(line.cells.keys() <= explained for line in self.listed)):
            notes.append(f"No column has counts, so each of the {len(self.listed)} lines was counted as one copy.")
            return None
        cause = "no column has numbers"
        for column in (found or sorted(numbers))[:1]:
            kind = "serial numbers" if self._is_serial(column, numbers[column]) else "something other than counts"
            cause = f"{self.describe(column)} seems to hold {kind}"
        line = self.header if self.header.cells else self.listed[0]
        raise self.grid.error(line, f'{cause}; put the counts in a column headed "count"')

    def _likely_counts(self, numbers: dict[int, list[Line]]) -> list[int]:
        possible = [
            column
            for column, lines in sorted(numbers.items())
            if not _says(self.header[column], _NO_COUNT_WORDS) and not self._is_serial(column, lines)
        ]
        # Under "number", values that all differ may be identifiers, however they are spread, and beat no other column.
        doubtful = [
            column
            for column in self._headed(SERIAL_HEADINGS)
            if len({line[column] for line in self.listed}) == len(self.listed)
        ]
        vague = [column for column in self._headed(VAGUE_HEADINGS) if column in possible]
        return vague if vague and {*vague}.isdisjoint(doubtful) else possible

    def _is_serial(self, column: int, lines: list[Line]) -> bool:
        """Whether a column numbers the lines, or only repeats the number in each card's name."""
        suspected = column in self._headed(SERIAL_HEADINGS)
        return is_numbering([line[column] for line in lines], suspected=suspected) or self._is_in_names(column, lines)

    def _is_in_names(self, column: int, lines: list[Line]) -> bool:
        return all(self.repeats_name(line, column) for line in lines) and len({line[column] for line in lines}) > 2

    def names_cards(self, column: int) -> bool:
        """Whether some card would be another, or none, without this column."""
        shown = (Line(line.number, line.cells | {column: ""}) for line in self.listed)
        return any(self.vocabulary.card(self._name(line)) != self.cards[line.number] for line in shown)

    def repeats_name(self, line: Line, column: int) -> bool:
        """Whether a cell says only what the name of the line's card says."""
        card, cell = self.cards[line.number], line[column]
        return bool(self.vocabulary.terms(cell)) and self.vocabulary.card(f"{card} {cell}") == card

    def describe(self, column: int) -> str:
        return f"column {column_name(column)}" + (f" ({quoted(self.header[column])})" if self.header[column] else "")
