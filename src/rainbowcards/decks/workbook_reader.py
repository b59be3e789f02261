"""A program that turns a workbook on standard input into JSON, and ends itself if that takes too much time or memory.

Calamine lays a sheet out as one block of memory, and aborts if that is too large, so it runs apart from the caller.
Nothing of rainbowcards is imported, which would take longer than the reading.
"""

import faulthandler
import json
import os
import re
import struct
import sys
import time
from collections.abc import Iterator
from io import BytesIO
from threading import Thread
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from zipfile import ZipFile

import psutil
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_LETTERS = 5_000_000
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_XLS_FAILED_FORMULA = re.compile(rb"(?s)(\x06\x00.{8})\x02\x00.\x00\x00\x00\xff\xff")
_STARTS_WITH_A_NUMBER = re.compile(r"\W*[xX]?\s*\d")

Merged = tuple[tuple[int, int], tuple[int, int]]  # the row and column of the first cell, and of the last


def sheets(data: bytes, max_lines: int, max_cells: int) -> Iterator[tuple[str, bool, dict[int, dict[int, str]]]]:
    """Each sheet's name, whether it is hidden, and its texts by row and column. Raises MemoryError past a limit."""
    copy, ods_merged = _with_errors_as_text(data)
    workbook = CalamineWorkbook.from_filelike(copy)
    cells = letters = 0
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_index(index)
        top, left = sheet.start or (0, 0)
        rows = {
            number: {column: _as_text(value) for column, value in enumerate(row, left) if value != ""}
            for number, row in enumerate(sheet.to_python(), top)
            if row.count("") < len(row)
        }
        # Words that are merged down a column speak for each line beside them. A number might be their sum, so it stays.
        for (first, column), (last, _) in sheet.merged_cell_ranges or ods_merged.get(about.name, []):
            text = rows.get(first, {}).get(column)
            if text and not _STARTS_WITH_A_NUMBER.match(text):
                for number in rows.keys() & range(first, min(last, top + sheet.height) + 1):
                    rows[number][column] = text
        cells += sum(map(len, rows.values()))
        letters += sum(len(text) for row in rows.values() for text in row.values())
        if len(rows) > max_lines or cells > max_cells or letters > MAX_LETTERS:
            raise MemoryError
        yield about.name, about.visible != SheetVisibleEnum.Visible, rows


def _as_text(value: object) -> str:
    # Twelve digits hide the rounding that a formula such as 0.7*10 leaves behind.
    return f"{value:.12g}".replace("nan", "#N/A") if isinstance(value, float) else str(value)


def _with_errors_as_text(data: bytes) -> tuple[BytesIO, dict[str, list[Merged]]]:
    """Calamine reads a formula with no result as an empty cell, which would hide a card, and misses merges in ODS."""
    if not data.startswith(b"PK"):
        return BytesIO(_XLS_FAILED_FORMULA.sub(lambda match: match[1] + struct.pack("<d", float("nan")), data)), {}
    copy, merged = BytesIO(), {}
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as mended:
        for name in filter(re.compile(r"mimetype|.*\.(xml|rels)").fullmatch, archive.namelist()):
            part = archive.read(name)
            if name == "content.xml":
                part = part.replace(b' office:string-value="" calcext:value-type="error"', b"")
                tables = fromstring(part).iter(f"{_ODS}table")
                merged = {table.attrib[f"{_ODS}name"]: list(_merged_in_ods(table)) for table in tables}
            elif b"sheetData" in part and re.search(rb"[<:]f[ />]| t=.e['\"]", part):
                part = _mended_xlsx_sheet(fromstring(part))
            mended.writestr(name, part)
    copy.seek(0)
    return copy, merged


def _mended_xlsx_sheet(sheet: Element) -> bytes:
    for cell in sheet.findall("{*}sheetData/*/{*}c"):
        kind, value, formula = cell.get("t"), cell.findtext("{*}v"), cell.findtext("{*}f")
        if kind == "e" or (formula is not None and not value and kind not in ("str", "inlineStr")):
            cell.set("t", "str")
            del cell[:]
            SubElement(cell, "v").text = value or f"={formula}"
    return tostring(sheet)


def _merged_in_ods(table: Element) -> Iterator[Merged]:
    number = 0
    for row in table.iter(f"{_ODS}table-row"):
        column = 0
        for cell in row:
            if span := cell.get(f"{_ODS}number-rows-spanned"):
                yield (number, column), (number + int(span) - 1, column)
            column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
        number += int(row.get(f"{_ODS}number-rows-repeated", 1))


def _exit_past(megabytes: int) -> None:
    """Only Linux can be told to cap a process's memory, so it is watched. Calamine lets other threads run."""
    while psutil.Process().memory_info().rss < megabytes * 2**20:
        time.sleep(0.005)
    os._exit(1)


if __name__ == "__main__":
    seconds, megabytes, max_lines, max_cells = map(int, sys.argv[1:])
    faulthandler.dump_traceback_later(seconds, exit=True)
    Thread(target=_exit_past, args=[megabytes], daemon=True).start()
    try:
        print(json.dumps(list(sheets(sys.stdin.buffer.read(), max_lines, max_cells))))
    except BaseException as error:  # a panic in Calamine is no Exception
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            sys.exit(1)
        print("null")
