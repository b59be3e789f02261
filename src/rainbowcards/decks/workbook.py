"""XLSX workbooks."""

import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from rainbowcards.decks.counts import is_number
from rainbowcards.decks.grid import MAX_CELLS, Grid, Line, filled
from rainbowcards.decks.text import unpacked
from rainbowcards.decks.xlsx_limits import vetted_copy
from rainbowcards.engine.errors import DeckError

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (BadZipFile, CalamineError, EOFError, ExpatError, LookupError, RuntimeError, ValueError, zlib.error)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes) -> list[Grid]:
    if data.startswith(_OLD_OFFICE):
        raise DeckError("this is an old XLS file, or has a password; save the deck as XLSX with no password, or as CSV")
    try:
        return _sheets(CalamineWorkbook.from_filelike(vetted_copy(data)))
    except DeckError:
        raise
    except _DAMAGE as error:
        raise DeckError("the workbook is damaged; open it in a spreadsheet program, and save it again") from error


def _sheets(workbook: CalamineWorkbook) -> list[Grid]:
    grids, area = [], 0
    for index, sheet in enumerate(workbook.sheets_metadata):
        if sheet.typ == SheetTypeEnum.WorkSheet:
            cells = workbook.get_sheet_by_index(index)
            rows = cells.to_python(skip_empty_area=False)
            area += sum(map(len, rows))
            if area > MAX_CELLS:
                raise ValueError("more cells than were measured: several sheets share one part")
            texts = [filled([_as_text(value) for value in row]) for row in rows]
            _fill_merged(texts, cells.merged_cell_ranges or [])
            lines = [Line(number, row) for number, row in enumerate(texts, 1) if row]
            grids.append(unpacked(Grid(lines, sheet=sheet.name, hidden=sheet.visible != SheetVisibleEnum.Visible)))
    return grids


def _fill_merged(rows: list[dict[int, str]], ranges: list[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """Words that are merged down a column speak for each line beside them. A number might be their sum, so it stays."""
    if sum(max(0, min(bottom, len(rows)) - top) for (top, _), (bottom, _) in ranges) > MAX_CELLS:
        raise ValueError("merged cells that overlap")
    for (top, column), (bottom, _) in ranges:
        text = rows[top].get(column, "") if top < len(rows) else ""
        if text and not is_number(text):
            for row in rows[top + 1 : bottom + 1]:
                if row:
                    row[column] = text


def _as_text(value: object) -> str:
    # Twelve digits hide the rounding that a formula such as 0.7*10 leaves behind.
    return f"{value:.12g}" if isinstance(value, float) else str(value)
