"""Small decks, and ways to save them."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from rainbowcards import DeckError
from rainbowcards.decks import parse_deck

TIPS = {"tip red-yellow": 1, "tip red-blue": 1, "tip yellow-green": 1, "tip green-blue": 1}
DECK = {"red-blue": 7, "yellow-green+shark": 2, **TIPS}
FAMILY = {"red-blue": 12, "red-green": 9, "orange-purple": 8, "yellow-green": 7, "red-blue+shark": 2}
FAMILY |= {"red-green+rare": 1, **TIPS}
ROWS = [["card", "count"], ["red-blue", 7], ["yellow-green+shark", 2]]


def workbook(hidden=(), formats=None, merged=(), hidden_rows=(), hidden_columns=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for number in hidden_rows:
            sheet.row_dimensions[number].hidden = True
        for letter in hidden_columns:
            sheet.column_dimensions[letter].hidden = True
        for cells in merged:
            sheet.merge_cells(cells)
        for cell, number_format in (formats or {}).items():
            sheet[cell].number_format = number_format
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def read(content, game="jellyfish"):
    return dict(parse_deck(game, content.encode() if isinstance(content, str) else content))


def refusal(content, game="jellyfish"):
    with pytest.raises(DeckError) as caught:
        read(content, game)
    return str(caught.value)
