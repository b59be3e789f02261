"""Measuring a workbook before it is read.

Calamine lays a sheet out as one block of memory, and ends the whole process if that is too large. It also reads an
error, or a formula that was never worked out, as an empty cell, which would hide a card. So it gets a copy of the
workbook that has been measured, and in which such cells are text.
"""

import re
from collections import Counter
from io import BytesIO
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from rainbowcards.decks.grid import MAX_CELLS, column_name
from rainbowcards.engine.errors import DeckError

MAX_UNPACKED_MEGABYTES = 5
MAX_UNPACKED_BYTES = MAX_UNPACKED_MEGABYTES * 1024 * 1024
MAX_SHEETS = 50
_NEEDED_PART = re.compile(r"(xl|_rels)/.*\.(xml|rels)")
_LAST_DAY = 2_900_000  # near the year 9999
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
# Sizes that a file merely claims, and for which Calamine would set memory aside.
_CLAIMS = ("count", "uniqueCount")


def _too_large(cause: str) -> DeckError:
    return DeckError(f"{cause}; copy the deck alone into a new workbook, or save it as CSV")


def vetted_copy(data: bytes) -> BytesIO:
    copy, vetter = BytesIO(), _Vetter()
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as vetted:
        parts = {
            part.filename: part
            for part in archive.infolist()
            if _NEEDED_PART.fullmatch(part.filename) and part.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        }
        if "xl/workbook.xml" not in parts:
            raise DeckError("this is not an XLSX workbook; save the deck as XLSX or CSV")
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED_BYTES:
            raise _too_large(f"the workbook unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB")
        for name, part in parts.items():
            with archive.open(part) as file:
                vetted.writestr(name, vetter.rewritten(file.read(part.file_size)))
    vetter.check_totals()
    copy.seek(0)
    return copy


class _Vetter:
    """Copies the XML parts of one workbook, keeping of each cell only its place, style and value."""

    def __init__(self) -> None:
        self.area = 0
        self.sheets = 0
        self.string_lengths: list[int] = []
        self.string_uses: Counter[int] = Counter()

    def rewritten(self, xml: bytes) -> str:
        self.output: list[str] = []
        self.strings_read = bool(self.string_lengths)
        self.line = self.column = self.last_line = self.last_column = 0
        self.cell: dict[str, str] | None = None
        self.cell_texts: dict[str, list[str]] = {}
        self.path: list[str] = []
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.Parse(xml, True)
        self.area += self.last_line * self.last_column
        return "".join(self.output)

    def check_totals(self) -> None:
        if self.sheets > MAX_SHEETS:
            raise _too_large(f"the workbook is over the limit of {MAX_SHEETS} sheets")
        if sum(self.string_lengths[index] * uses for index, uses in self.string_uses.items()) > MAX_UNPACKED_BYTES:
            raise _too_large(f"the workbook's cells hold over the limit of {MAX_UNPACKED_MEGABYTES} MB of text")

    def _doctype(self, *_: object) -> None:
        raise ValueError("a workbook has no document type")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        self.path.append(tag)
        if self.cell is not None:
            self.cell_texts.setdefault(tag, [])
        elif tag == "c" and "sheetData" in self.path[:3]:
            self.column += 1
            if "r" in attributes:
                self.line, self.column = _place(attributes["r"])
            self.cell, self.cell_texts = attributes, {}
        elif tag == "c":
            raise ValueError("a cell outside a sheet")
        elif tag != "dimension":
            if tag == "row":
                self.line, self.column = int(attributes.get("r", self.line + 1)), 0
            elif tag == "si":
                if len(self.path) != 2 or self.strings_read:
                    raise ValueError("a shared string outside the one list of them")
                self.string_lengths.append(0)
            elif tag == "sheet":
                self.sheets += 1
            claims = _CLAIMS if tag == "sst" else ()
            kept = "".join(f" {key}={quoteattr(value)}" for key, value in attributes.items() if key not in claims)
            self.output.append(f"<{name}{kept}>")

    def _text(self, text: str) -> None:
        if self.cell is not None:
            self.cell_texts.setdefault(self.path[-1], []).append(text)
        else:
            if self.path[1:2] == ["si"]:
                self.string_lengths[-1] += len(text)
            self.output.append(escape(text))

    def _end(self, name: str) -> None:
        tag = self.path.pop()
        if self.cell is None:
            if tag != "dimension":
                self.output.append(f"</{name}>")
        elif tag == "c":
            self._write_cell(self.cell)
            self.cell = None

    def _write_cell(self, attributes: dict[str, str]) -> None:
        value, formula, inline = ("".join(self.cell_texts.get(tag, ())) for tag in ("v", "f", "t"))
        kind = attributes.get("t", "n")
        if kind in ("e", "inlineStr"):
            kind, value = "str", inline or value
        elif "f" in self.cell_texts and not value and kind != "str":
            kind, value = "str", f"={formula}"
        if not value:
            return
        if kind == "s":
            self.string_uses[int(value)] += 1
        if self.line < 1:
            raise ValueError("a cell above the first line")
        place = f"{column_name(self.column - 1)}{self.line}"
        self.last_line, self.last_column = max(self.last_line, self.line), max(self.last_column, self.column)
        if self.area + self.last_line * self.last_column > MAX_CELLS:
            raise _too_large(f"line {self.line}: cell {place} takes the workbook over the limit of {MAX_CELLS:,} cells")
        # The style says whether a number is a date, and Calamine panics on a date beyond its calendar.
        style = int(attributes.get("s", 0)) if kind == "n" and abs(float(value)) < _LAST_DAY else 0
        self.output.append(f'<c r="{place}" s="{style}" t={quoteattr(kind)}><v>{escape(value)}</v></c>')


def _place(reference: str) -> tuple[int, int]:
    """The line and column of a cell such as `B7`, counted from 1."""
    match = _REFERENCE.fullmatch(reference.upper())
    if not match:
        raise ValueError("not the name of a cell")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]), column
