"""Checking the totals that a file states against the cards that it lists."""

import re
from functools import cache
from itertools import accumulate, count, takewhile

from rainbowcards.decks.counts import is_number, number_in
from rainbowcards.decks.grid import Line
from rainbowcards.decks.layout import CARD_HEADINGS, COUNT_HEADINGS, COUNT_WORDS, OTHER_NUMBER_WORDS, Layout
from rainbowcards.engine.errors import quoted
from rainbowcards.parts.vocabulary import key, phrases, words_of

TOTAL_WORDS = phrases("total, totals, subtotal, sum, altogether, celkem, celkový, součet, mezisoučet, suma, totales")
TOTAL_LABELS = COUNT_HEADINGS | phrases("card count, počet karet, cantidad de cartas")
# A label with no other words than these, and those of cards, says exactly what it counts.
_CLEAR_WORDS = TOTAL_WORDS | COUNT_WORDS | phrases("grand, all, in, deck, box, number, karet, v, balíčku, en, número")


def _label(line: Line, layout: Layout) -> str:
    """The cell that calls a line a total, if any does."""
    name = layout.names[line.number]
    cells = [name] if name and not is_number(name) else line.cells.values()
    return next((cell for cell in cells if TOTAL_WORDS.intersection(words_of(cell)) or key(cell) in TOTAL_LABELS), "")


def is_total(line: Line, layout: Layout, cell: str, above: list[int]) -> bool:
    """A total is labelled so, or adds up the lines just above it. "Sum" must do both, being so like "sun"."""
    name, label = layout.names[line.number], _label(line, layout)
    if label and not layout.vocabulary.card(name, guessing=True):
        return True
    return bool(label or not name) and is_number(cell) and number_in(cell) in [*accumulate(reversed(above))][1:]


def check_summary(layout: Layout, deck: dict[str, int], notes: list[str]) -> None:
    """A sheet with no deck may count the deck's cards, or its sharks. Other numbers mean that cards are missing."""
    vocabulary, column = layout.vocabulary, next(iter(layout.count_columns), None)
    if any(other.card(name) for other in vocabulary.other_games.values() for name in layout.names.values()):
        return
    totals, copies = [], {}
    for line in layout.grid.lines:
        name, label = layout.names[line.number], _label(line, layout)
        if label and (column is not None or (CARD_HEADINGS | {"karet"}).intersection(words_of(label))):
            totals.append(line)
        elif column is not None and is_number(line[column]):
            if vocabulary.card(name, guessing=True):
                raise layout.grid.error(line, vocabulary.complaint(name))
            copies[line.number] = int(number_in(line[column]))
            if vocabulary.terms(name):
                totals.append(line)
    check_totals(totals, layout, column, copies, deck, notes)


def check_totals(
    lines: list[Line],
    layout: Layout,
    column: int | None,
    copies: dict[int, int],
    deck: dict[str, int],
    notes: list[str],
) -> None:
    """Refuse a total that is not that of the cards it names, or of a group beside it. `copies` is by line."""
    vocabulary, whole = layout.vocabulary, sum(deck.values())

    @cache
    def total_of(terms: frozenset[str]) -> int:
        return sum(number for card, number in deck.items() if vocabulary.card(" ".join([card, *terms])) == card)

    others = {at for line in layout.listed for at in line.cells} - {column, *layout.name_columns}  # such as prices
    for line in lines:
        label = _label(line, layout) or layout.names[line.number]
        cells = [line[at] for at in (column, *line.cells) if at is not None and at not in others]
        words = words_of(label if any(map(is_number, cells)) else re.sub(r"\d+", " ", label))
        is_clear = all(word in _CLEAR_WORDS or vocabulary.terms(word) is not None for word in words)
        stated = next(filter(is_number, [*cells, *re.findall(r"\d+", label)] if is_clear else cells), None)
        if stated is None or not label or OTHER_NUMBER_WORDS.intersection(words):
            continue
        terms = frozenset(term for word in words for term in vocabulary.terms(word) or ())
        right = [total_of(terms)]
        if not terms:
            right += [whole - total_of(frozenset([extra])) for extra in vocabulary.extras]
        if number_in(stated) in right or (line.number not in copies and number_in(stated) in _groups(line, copies)):
            continue
        cause = f"{quoted(label)} says {number_in(stated):f}, but the deck has {right[0]}"
        if is_clear or number_in(stated) > whole:
            raise layout.grid.error(line, f"{cause}; correct the counts or the total, or delete this line")
        notes.append(f"Line {line.number} was taken to count only some cards: {cause}.")


def _groups(total: Line, copies: dict[int, int]) -> list[int]:
    """The sums of the whole groups above a line, and of the one below it. Any line with no card ends a group."""
    above = [number for number in reversed(copies) if number < total.number]
    running = zip(above, accumulate(copies[number] for number in above), strict=True)
    sums = [each for number, each in running if number - 1 not in copies]
    below = [copies[number] for number in takewhile(copies.__contains__, count(total.number + 1))]
    return [*sums, sum(below)] if below else sums
