"""The cells of an XLSX, ODS or XLS workbook, as text. Run `sheets_of` in a `ChildProcess`.

Calamine lays a sheet out as one block of memory, and aborts if that is too large. This module is outside `decks`, so
that the process need not import the games, which would take longer than the reading.
"""

import re
import struct
from collections.abc import Iterable, Iterator
from io import BytesIO, StringIO
from typing import NamedTuple, TypeAlias
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from zipfile import ZipFile

import xlrd
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_LETTERS = 5_000_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLS_FAILED_FORMULA = re.compile(rb"(?s)(\x06\x00.{8})\x02\x00.\x00\x00\x00\xff\xff")
_STARTS_WITH_A_NUMBER = re.compile(r"\W*[xX]?\s*\d")


class Formatting(NamedTuple):
    """What Calamine does not report of a sheet. Rows and columns are counted from 0."""

    hidden_rows: list[range]
    hidden_columns: list[range]
    merged: list[tuple[tuple[int, int], tuple[int, int]]]  # each first and last cell; only for ODS


# Its name, whether it is hidden, its texts by row and column, and its hidden rows and columns.
Sheet: TypeAlias = tuple[str, bool, dict[int, dict[int, str]], list[int], list[int]]


def sheets_of(data: bytes, max_lines: int, max_cells: int) -> list[Sheet] | None:
    """None if this is no workbook that can be read. Raises `MemoryError` if it is too large."""
    try:
        return list(_sheets(data, max_lines, max_cells))
    except BaseException as error:  # a panic in Calamine is no Exception
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise MemoryError from error
        return None


def _sheets(data: bytes, max_lines: int, max_cells: int) -> Iterator[Sheet]:
    copy, formatting = _prepare_zip(data) if data.startswith(b"PK") else _prepare_xls(data)
    workbook = CalamineWorkbook.from_filelike(BytesIO(copy))
    cells = letters = 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_index(index)
        hidden_rows, hidden_columns, merged = formatting[about.name]
        top, left = sheet.start or (0, 0)
        rows = {
            number: {column: _as_text(value) for column, value in enumerate(row, left) if value != ""}
            for number, row in enumerate(sheet.to_python(), top)
            if row.count("") < len(row)
        }
        # Words that are merged down a column speak for each line beside them. A number might be their sum, so it stays.
        for (first, column), (last, _) in sheet.merged_cell_ranges or merged:
            text = rows.get(first, {}).get(column)
            if text and not _STARTS_WITH_A_NUMBER.match(text):
                for number in rows.keys() & range(first, min(last, top + sheet.height) + 1):
                    rows[number][column] = text
        cells += sum(map(len, rows.values()))
        letters += sum(len(text) for row in rows.values() for text in row.values())
        if len(rows) > max_lines or cells > max_cells or letters > MAX_LETTERS:
            raise MemoryError
        columns = {column for row in rows.values() for column in row}
        is_hidden = about.visible != SheetVisibleEnum.Visible
        yield about.name, is_hidden, rows, _within(hidden_rows, rows), _within(hidden_columns, columns)


def _within(ranges: list[range], numbers: Iterable[int]) -> list[int]:
    return [number for number in numbers if any(number in each for each in ranges)]


def _as_text(value: object) -> str:
    # Twelve digits hide the rounding that a formula such as 0.7*10 leaves behind.
    return f"{value:.12g}".replace("nan", "#N/A") if isinstance(value, float) else str(value)


def _prepare_xls(data: bytes) -> tuple[bytes, dict[str, Formatting]]:
    """A copy with failed formulas as NaN, and each sheet's formatting. Calamine would read them as empty cells."""
    formatting = {}
    for sheet in xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()):
        maps = (sheet.rowinfo_map, sheet.colinfo_map)
        rows, columns = ([range(at, at + 1) for at, about in each.items() if about.hidden] for each in maps)
        formatting[sheet.name] = Formatting(rows, columns, [])
    return _XLS_FAILED_FORMULA.sub(lambda match: match[1] + struct.pack("<d", float("nan")), data), formatting


def _prepare_zip(data: bytes) -> tuple[bytes, dict[str, Formatting]]:
    """A copy of an XLSX or ODS file with failed formulas as text, and each sheet's formatting."""
    with ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist() if name.endswith(("mimetype", "xml", "rels"))}
    if content := parts.get("content.xml"):
        parts["content.xml"] = content.replace(b' office:string-value="" calcext:value-type="error"', b"")
        formatting = {each.attrib[f"{_ODS}name"]: _ods_sheet(each) for each in fromstring(content).iter(f"{_ODS}table")}
    else:
        formatting = {}
        targets = {each.get("Id"): each.attrib["Target"] for each in fromstring(parts["xl/_rels/workbook.xml.rels"])}
        for about in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/*"):
            target = next(targets[value] for name, value in about.items() if name.endswith("}id"))
            path = "xl/" + target.lstrip("/").removeprefix("xl/")
            parts[path], formatting[about.attrib["name"]] = _xlsx_sheet(fromstring(parts[path]))
    with ZipFile(copy := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return copy.getvalue(), formatting


def _xlsx_sheet(sheet: Element) -> tuple[bytes, Formatting]:
    for cell in sheet.findall("{*}sheetData/*/{*}c"):
        kind, value, formula = cell.get("t"), cell.findtext("{*}v"), cell.findtext("{*}f")
        if kind == "e" or (formula is not None and not value and kind not in ("str", "inlineStr")):
            cell.set("t", "str")
            del cell[:]
            SubElement(cell, "v").text = value or f"={formula}"
    found, number = Formatting([], [], []), 0
    for each in [*sheet.iterfind("{*}cols/*"), *sheet.iterfind("{*}sheetData/*")]:
        number = int(each.get("r", number + each.tag.endswith("row")))
        if each.get("hidden") in ("1", "true") or each.get("ht", each.get("width")) == "0":
            hidden = found.hidden_rows if each.tag.endswith("row") else found.hidden_columns
            hidden.append(range(int(each.get("min", number)) - 1, int(each.get("max", number))))
    return tostring(sheet), found


def _ods_sheet(table: Element) -> Formatting:
    rows = list(_positions(table.iter(f"{_ODS}table-row"), "rows"))
    columns = _positions(table.iter(f"{_ODS}table-column"), "columns")
    hidden_rows, hidden_columns = (
        [at for at, each in both if each.get(f"{_ODS}visibility", "visible") != "visible"] for both in (rows, columns)
    )
    merged = [
        ((down.start, across.start), (down.start + int(span) - 1, across.start))
        for down, row in rows
        for across, cell in _positions(row, "columns")
        if (span := cell.get(f"{_ODS}number-rows-spanned"))
    ]
    return Formatting(hidden_rows, hidden_columns, merged)


def _positions(elements: Iterable[Element], unit: str) -> Iterator[tuple[range, Element]]:
    """The rows or columns that each element stands for. ODS writes equal neighbours once."""
    end = 0
    for element in elements:
        yield range(end, end := end + int(element.get(f"{_ODS}number-{unit}-repeated", 1))), element
