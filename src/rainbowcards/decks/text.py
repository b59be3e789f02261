"""CSV, TSV and typed lists, split into cells."""

import csv
import re
from dataclasses import replace
from io import StringIO

from rainbowcards.decks.counts import is_number
from rainbowcards.decks.grid import MAX_CELLS, MAX_LINES, Grid, Line, filled
from rainbowcards.engine.errors import DeckError
from rainbowcards.parts.vocabulary import Vocabulary, words_of

# Unicode, and what Excel writes for Czech and Spanish as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1252", "cp1250", "iso8859-2", "mac-roman", "mac-latin2", "cp850", "cp852")
# A comma comes last because it is also a decimal mark: in `red-blue;7,00` both split off a number.
_SEPARATORS = "\t;|,"
_COUNT_FIRST = re.compile(r"(?P<count>\d[\d.,]* ?[x×]?) +(?P<name>\D.*)")
_COUNT_LAST = re.compile(r"(?P<name>.*?\S)(?: ?[:=] ?| [-–—] | )(?P<count>\S*\d\S*)")
# Between commas, `7,00` and `1,000` would fall into two cells.
_UNQUOTED_ZEROS = re.compile(r"(?<![^,\n])\d{1,3},000?(?![^,\n])")


def read_text(data: bytes, vocabulary: Vocabulary) -> Grid:
    """Split a text file at the separator that sets numbers apart on the most lines."""
    import chardet  # here, so that the offline app starts without it

    data = data.removesuffix(b"\x1a")  # DOS ends a file with it
    encoding = chardet.detect(data, include_encodings=_UNICODE + _CODE_PAGES, compat_names=False)["encoding"]
    if encoding is None:
        raise DeckError("this is neither text nor a workbook, but a PDF, a picture or the like; save the deck as CSV")
    text = re.sub("\r\n?", "\n", data.decode(encoding, errors="replace")).lstrip("\ufeffï»¿")
    if re.match(r'\s*(<|\{["\n\\])', text):
        raise DeckError("this is a web page, XML, JSON or rich text; save the deck as CSV or XLSX")
    grids = [_split_at(separator, text) for separator in [each for each in _SEPARATORS if each in text] or ","]
    if not any(map(_fit, grids)):
        grids = [unpacked(grid, vocabulary) for grid in grids]
        grids.sort(key=lambda grid: -sum(len(line.cells) for line in grid.lines))
    return max(grids, key=_fit)


def _fit(grid: Grid) -> int:
    """How many lines have a number in a cell of its own."""
    return sum(len(line.cells) > 1 and any(map(is_number, line.cells.values())) for line in grid.lines)


def _split_at(separator: str, text: str) -> Grid:
    if separator == ",":
        text = _UNQUOTED_ZEROS.sub(r'"\g<0>"', text)
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    lines: list[Line] = []
    number, size = 1, 0
    try:
        for row in reader:
            if any(row) and (cells := filled(enumerate(row))):
                lines.append(Line(number, cells))
                size += len(cells)
                if len(lines) > MAX_LINES or size > MAX_CELLS:
                    limit = f"the limit is {MAX_LINES:,} lines and {MAX_CELLS:,} cells"
                    raise DeckError(f"line {number}: {limit}; save the deck alone")
            number = reader.line_num + 1
    except csv.Error as error:
        raise DeckError(f"line {number}: a cell is far too long; close its quotation mark, or shorten it") from error
    if separator == "\t" and all(len(line.cells) <= 2 for line in lines):
        # Someone who types a list presses Tab until the counts line up.
        lines = [Line(line.number, dict(enumerate(line.cells.values()))) for line in lines]
    return Grid(lines, separator)


def unpacked(grid: Grid, vocabulary: Vocabulary) -> Grid:
    """Split a grid whose lines are whole in one cell: CSV opened with the wrong separator, or `7x red-blue`."""
    texts = [(grid.separator or ",").join(line.cells.values()) for line in grid.lines]
    if _fit(grid) or any("\n" in text or "\r" in text for text in texts):
        return grid
    typed = Grid([Line(number, _typed_cells(text, vocabulary)) for number, text in enumerate(texts, 1)])
    whole = "\n".join(texts)
    best = max([*(_split_at(separator, whole) for separator in _SEPARATORS if separator in whole), typed], key=_fit)
    if _fit(best) * 2 < len(texts):
        return grid
    lines = [Line(grid.lines[line.number - 1].number, line.cells) for line in best.lines]
    return replace(grid, lines=lines, separator=best.separator)


def _typed_cells(text: str, vocabulary: Vocabulary) -> dict[int, str]:
    text = " ".join(text.split())
    match = words_of(text) and (_COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text))
    # In `circle 3` the number is a part of the name.
    if match and (vocabulary.card(match["name"]) or not vocabulary.card(text)):
        return {0: match["name"], 1: match["count"]}
    return {0: text}
