"""CSV, TSV and typed lists: finding the encoding and the separator."""

import codecs
import csv
import re
from io import StringIO

from rainbowcards.decks.counts import is_number
from rainbowcards.decks.grid import MAX_CELLS, MAX_LINES, Grid, Line, filled
from rainbowcards.decks.layout import HEADING_WORDS
from rainbowcards.engine.errors import DeckError
from rainbowcards.parts.vocabulary import Vocabulary, words_of

# The mark of UTF-32 starts like that of UTF-16, so it goes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# What Excel writes for Czech and Spanish as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)".
_CODE_PAGES = ("cp1252", "cp1250", "iso8859-2", "mac-roman", "mac-latin2", "cp850", "cp852", "utf-8")
_OTHER_FORMATS = {"%PDF": "a PDF", "{\\rtf": "rich text", "<": "a web page or XML", '{"': "JSON", "{\n": "JSON"}
# A comma comes last because it is also a decimal mark: in `red-blue;7,00` both split off a number.
_SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'\A"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_COUNT_FIRST = re.compile(r"(?P<count>\d[\d.,]* ?[x×]?) +(?P<name>\D.*)")
_COUNT_LAST = re.compile(r"(?P<name>.*?\S)(?: ?[:=] ?| [-–—] | )(?P<count>\S*\d\S*)")
# Between commas, `7,00` and `1,000` would fall into two cells.
_UNQUOTED_ZEROS = re.compile(r"(?<![^,\n])\d{1,3},000?(?![^,\n])")
_CONTROL = re.compile("[\0-\x08]")
_SAMPLE = 64 * 1024


def decode(data: bytes, vocabulary: Vocabulary) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    text = data.decode(_encoding(data, vocabulary), errors="replace")
    text = text.lstrip("\ufeff").removeprefix("ï»¿").rstrip("\0")
    text = re.sub("\r\n?", "\n", text)
    kind = next((kind for start, kind in _OTHER_FORMATS.items() if text.lstrip().startswith(start)), None)
    if kind or len(_CONTROL.findall(text)) > len(text) / 100:
        raise DeckError(f"this is {kind or 'neither text nor a workbook'}; save the deck as CSV or XLSX")
    return text


def _encoding(data: bytes, vocabulary: Vocabulary) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    # A deck is too short for letter statistics, but only the right code page spells the cards' names.
    accented = [chunk for chunk in set(re.findall(rb"[A-Za-z\x80-\xff]+", data[:_SAMPLE])) if not chunk.isascii()]
    # "déšť" in the Czech code page happens to be valid UTF-8 too.
    is_utf8 = data.decode("utf-8", errors="ignore").encode() == data
    pages = ("utf-8", "cp1250") if is_utf8 else _CODE_PAGES
    return max(pages, key=lambda page: sum(_reads(chunk, page, vocabulary) for chunk in accented))


def _reads(chunk: bytes, page: str, vocabulary: Vocabulary) -> bool:
    text = chunk.decode(page, errors="replace")
    words = words_of(text)
    return "\ufffd" not in text and all(vocabulary.knows(word) or word in HEADING_WORDS for word in words)


def split(text: str, vocabulary: Vocabulary) -> Grid:
    """Split at the separator that sets numbers apart on the most lines."""
    declared = _DECLARED.match(text)
    if declared and declared[1] not in '" ':
        return _split_at(declared[1], text[declared.end() :])
    grids = [_split_at(separator, text) for separator in [each for each in _SEPARATORS if each in text] or ","]
    if not any(map(_fit, grids)):
        grids = [unpacked(grid, vocabulary) for grid in grids]
        grids.sort(key=lambda grid: -sum(len(line.cells) for line in grid.lines))
    return max(grids, key=_fit)


def _fit(grid: Grid) -> int:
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
    return Grid(lines, best.separator, grid.sheet, grid.hidden)


def _typed_cells(text: str, vocabulary: Vocabulary) -> dict[int, str]:
    text = " ".join(text.split())
    match = words_of(text) and (_COUNT_FIRST.fullmatch(text) or _COUNT_LAST.fullmatch(text))
    # In `circle 3` the number is a part of the name.
    if match and (vocabulary.card(match["name"]) or not vocabulary.card(text)):
        return {0: match["name"], 1: match["count"]}
    return {0: text}
