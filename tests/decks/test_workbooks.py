import random
import re
import struct
import subprocess
import sys
from datetime import date
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from rainbowcards import DeckError
from rainbowcards.decks import parse_deck_with_notes
from rainbowcards.decks import workbook as workbook_module
from tests.decks.samples import DECK, FAMILY, ROWS, read, refusal, workbook

SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
FIXTURES = Path(__file__).with_name("fixtures")
TOO_MUCH = "too much in it"
OTHER = [["card", "count"], ["red-green", 9]]


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return saved.getvalue()


def edited(pattern, replacement, part=SHEET):
    """The sample workbook, with XML that other programs write."""
    parts = unzipped(workbook(Deck=ROWS))
    parts[part], changes = re.subn(pattern, replacement, parts[part])
    assert changes
    return zipped(parts)


def with_count(cell):
    return edited(r'<c r="B2".*?</c>', cell)


def fixture(name):
    return (FIXTURES / name).read_bytes()


def edited_ods(pattern, replacement):
    with ZipFile(FIXTURES / "merged.ods") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts["content.xml"], changes = re.subn(pattern, replacement, parts["content.xml"].decode(), count=1)
    assert changes
    return zipped(parts)


def far_xls():
    """The last text cell, moved to where the sheet takes 500 MB."""
    data = fixture("merged.xls")
    start = data.rindex(b"\xfd\x00\x0a\x00") + 4
    return data[:start] + struct.pack("<HH", 65535, 255) + data[start + 4 :]


def xls_with_hidden(record, flags_at, flag):
    """`record` is a pattern for the start of a row's or a column's record."""
    data = bytearray(fixture("merged.xls"))
    data[re.search(record, data, re.DOTALL).start() + flags_at] |= flag
    return bytes(data)


COPIES = [["Card"], *[["red-blue"]] * 7, *[["yellow-green+shark"]] * 2]
# The parts of Excel's that LibreOffice did not write. Each has elements that look like a sheet's.
EXCEL_PARTS = {
    "xl/calcChain.xml": '<calcChain><c r="B2" i="1"/></calcChain>',
    "xl/pivotCache/pivotCacheRecords1.xml": '<pivotCacheRecords><r><s v="red-green"/></r></pivotCacheRecords>',
    "xl/externalLinks/externalLink1.xml": '<externalLink><externalBook><sheetDataSet><sheetData sheetId="0">'
    '<row r="1"><cell r="A1" t="str"><v>red-green</v></cell></row>'
    "</sheetData></sheetDataSet></externalBook></externalLink>",
    "xl/revisions/revisionLog1.xml": '<revisions><rcc><nc r="B2"><v>5</v></nc></rcc></revisions>',
    "xl/media/image1.png": "x" * 6_000_000,
}

ACCEPTED = {
    "with Excel's other parts": lambda: zipped(unzipped(workbook(Deck=ROWS)) | EXCEL_PARTS),
    "one row for each copy": lambda: workbook(Notes=[["Ideas"], ["red-green"]], Cards=COPIES),
    "single copies beside their pivot table": lambda: workbook(Pivot=[*ROWS, ["Grand Total", 9]], Cards=COPIES),
    "hidden notes, prices and cards with no copies": lambda: workbook(
        Deck=[["card", "count", "price"], ["red-blue", 7, 3], ROWS[2], ["red-green", 0], ["Counted twice"]],
        hidden_rows=[4, 5, 6],
        hidden_columns="CD",
    ),
    "beside its totals": lambda: workbook(Deck=ROWS, Stats=[["Type", "Count"], ["plain", 7], ["Total", 9]]),
    "beside other sums": lambda: workbook(Deck=ROWS, Costs=[["box", 200], ["Total", 200]]),
    "plain": lambda: workbook(Deck=ROWS),
    "away from the corner": lambda: workbook(Deck=[["Our box"], [], *([None, None, *row] for row in ROWS)]),
    "numbers as text": lambda: workbook(Deck=[[str(cell) for cell in row] for row in ROWS]),
    "shown with three decimals": lambda: workbook(Deck=ROWS, formats={"B2": "0.000"}),
    "CSV in one column": lambda: workbook(Deck=[[f"{card},{count}"] for card, count in ROWS]),
    "among other sheets": lambda: workbook(Empty=[], Notes=[["Ideas"], ["red-green"], ["price", 3]], Deck=ROWS),
    "beside a copy": lambda: workbook(Deck=ROWS, Copy=ROWS),
    "beside a hidden deck": lambda: workbook(Deck=ROWS, Old=OTHER, hidden=["Old"]),
    "a colour merged down its column": lambda: workbook(
        Deck=[
            ["colour 1", "colour 2", "encounter", "count"],
            ["blue", "red", None, 7],
            ["green", "blue", None, 0],
            [None, "yellow", "shark", 2],
        ],
        merged=["A3:A4"],
    ),
    "an encounter merged down its column": lambda: workbook(
        Deck=[
            ["card", "encounter", "count"],
            ["red-blue", None, 7],
            ["red-green", "shark", 0],
            ["yellow-green", None, 2],
        ],
        merged=["B3:B4"],
    ),
    "beside the other game's deck": lambda: workbook(
        Deck=ROWS, Rainbow=[["card", "count"], ["circle-1", 1], ["sun", 4], ["Total", 5]]
    ),
    "a sum that was never worked out": lambda: workbook(Deck=[*ROWS, [None, "=SUM(B2:B3)"]]),
    "formula": lambda: with_count('<c r="B2"><f>3+4</f><v>7</v></c>'),
    "formula with rounding": lambda: with_count('<c r="B2"><f>0.07*100</f><v>7.0000000000000009</v></c>'),
    "text in several styles": lambda: edited(
        r'<c r="A2".*?</c>', '<c r="A2" t="inlineStr"><is><r><t>red</t></r><r><t>-blue</t></r></is></c>'
    ),
    "cells that do not give their position": lambda: edited(r' r="\w+"', ""),
    "claims to be enormous": lambda: edited(r'ref="A1:B3"', 'ref="A1:XFD1048576"'),
    "formatted to the last cell": lambda: edited("</sheetData>", '<row><c r="XFD1048576" s="0"/></row></sheetData>'),
}

REFUSED = {
    "typing mistake": (
        lambda: workbook(Deck=[[], [], *ROWS, ["red-yelow", 1]]),
        'sheet "Deck", line 6: "red-yelow" is not a Jellyfish card; did you mean "red-yellow"?',
    ),
    "a hidden row": (
        lambda: workbook(Notes=[], Deck=[OTHER[0], ["red-blue", 20], ["red-green", 30]], hidden_rows=[3]),
        'sheet "Deck", line 3: this row is hidden or filtered out, and lists "red-green"',
    ),
    "a hidden row of CSV in one column": (
        lambda: workbook(Deck=[[f"{card},{count}"] for card, count in ROWS], hidden_rows=[3]),
        "line 3: this row is hidden",
    ),
    "a row with no height": (lambda: edited('<row r="3"', '<row ht="0"'), "line 3: this row is hidden"),
    "a filtered ODS row": (
        lambda: edited_ods("(?=><table:table-cell[^>]*><text:p>red-blue)", ' table:visibility="filter"'),
        "line 4: this row is hidden",
    ),
    "a hidden XLS row": (lambda: xls_with_hidden(rb"\x08\x02\x10\0\x03\0", 16, 0x20), "line 4: this row is hidden"),
    "hidden counts": (lambda: workbook(Deck=ROWS, hidden_columns="B"), r'column B \("count"\) is hidden'),
    "hidden encounters": (
        lambda: workbook(Deck=[["card", "type", "count"], ["red-blue", "shark", 20]], hidden_columns="B"),
        r'column B \("type"\) is hidden',
    ),
    "a hidden ODS column": (
        lambda: edited_ods("<table:table-column ", '<table:table-column table:visibility="collapse" '),
        "column A .* is hidden",
    ),
    "a hidden XLS column": (lambda: xls_with_hidden(rb"\x7d\0\x0c\0\0\0", 12, 1), "column A .* is hidden"),
    "only a hidden deck": (lambda: workbook(Notes=[["Ideas"]], Old=ROWS, hidden=["Old"]), 'hidden sheet "Old"'),
    "another total on another sheet": (
        lambda: workbook(Deck=ROWS, About=[["Total cards", 60]]),
        'sheet "About", line 1: "Total cards" says 60, but the deck has 9',
    ),
    "two decks": (lambda: workbook(Old=ROWS, New=OTHER), 'the sheets "Old" and "New" list different cards'),
    "encounters on a sheet of their own": (
        lambda: workbook(Deck=ROWS, More=[["card", "count"], ["shark", 6]]),
        'sheet "More", line 2: "shark" says 6, but the deck has 2',
    ),
    "a count merged over two cards": (
        lambda: workbook(Deck=[*ROWS, ["red-green", None]], merged=["B3:B4"]),
        "line 4: .* no count",
    ),
    "count turned into a date": (lambda: workbook(Deck=[*ROWS, ["red-green", date(2026, 1, 7)]]), "line 4: .* a date"),
    "count formatted as a date": (lambda: workbook(Deck=ROWS, formats={"B2": "d-mmm"}), "line 2: .* a date"),
    "name turned into a date": (lambda: workbook(Deck=[*ROWS, [date(2026, 10, 1), 1]]), "line 4: .2026-10-01. is not"),
    "a date beyond the calendar": (
        lambda: workbook(Deck=[*ROWS, ["red-green", -1e15]], formats={"B4": "d-mmm"}),
        "damaged",
    ),
    "tick for a count": (lambda: workbook(Deck=[*ROWS, ["red-green", True]]), "line 4: .* not a number"),
    "formula never worked out": (lambda: workbook(Deck=[*ROWS, ["red-green", "=B2"]]), "line 4: .* no result"),
    "a whole line of such formulas": (lambda: workbook(Deck=[*ROWS, ["=D1", "=E1"]]), "line 4: .* no result"),
    "error": (lambda: with_count('<c r="B2" t="e"><v>#REF!</v></c>'), 'line 2: .*"#REF!"'),
    "a whole line of errors": (lambda: workbook(Deck=[*ROWS, ["#REF!", "#REF!"]]), "line 4: .* no result"),
    "a value in the last cell": (
        lambda: edited("</sheetData>", '<row><c r="XFD1048576"><v>1</v></c></row></sheetData>'),
        TOO_MUCH,
    ),
    "a value far away": (
        lambda: edited("</sheetData>", '<row><c r="ALL99999"><v>1</v></c></row></sheetData>'),
        TOO_MUCH,
    ),
    "a long text merged down": (lambda: fixture("long-merged-cell.xlsx"), TOO_MUCH),
    "an ODS cell repeated without end": (
        lambda: edited_ods(
            "(<table:table-row)([^>]*><table:table-cell)",
            r'\1 table:number-rows-repeated="90000"\2 table:number-columns-repeated="900"',
        ),
        TOO_MUCH,
    ),
    "an XLS cell far away": (far_xls, TOO_MUCH),
    "a total that is not the deck's": (
        lambda: workbook(Deck=ROWS, Stats=[["Type", "Count"], ["shark", 2], ["rare", 1]]),
        'sheet "Stats", line 3: "rare" says 1, but the deck has 0',
    ),
    "a second sheet, all mistyped": (lambda: workbook(Deck=ROWS, More=[ROWS[0], ["red-yelow", 1]]), "did you mean"),
    "single copies beside a part of their summary": (
        lambda: workbook(Top=[["Most common", "red-blue", 7]], Cards=COPIES),
        "list different cards",
    ),
    "one long text in many cells": (
        lambda: zipped(
            unzipped(edited("</sheetData>", "<row>" + '<c t="s"><v>0</v></c>' * 999 + "</row></sheetData>"))
            | {STRINGS: f"<sst><si><t>{'x' * 30_000}</t></si></sst>"}
        ),
        TOO_MUCH,
    ),
    "cut short": (lambda: workbook(Deck=ROWS)[:-200], "damaged"),
    "empty": (lambda: workbook(Deck=[]), "empty"),
    "another archive": (lambda: zipped({"content.xml": "<a/>"}), "no XLSX, ODS or XLS"),
    "another Office file": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "has a password"),
}


@pytest.mark.parametrize("case", ACCEPTED)
def test_a_workbook_reads_like_a_clean_file(case):
    assert read(ACCEPTED[case]()) == DECK


@pytest.mark.parametrize("case", REFUSED)
def test_a_doubtful_workbook_is_refused(case):
    make, message = REFUSED[case]
    assert re.search(message, refusal(make()))


def test_a_hidden_sheet_of_cards_is_not_left_out_silently():
    _, notes = parse_deck_with_notes("jellyfish", workbook(Deck=ROWS, Old=OTHER, hidden=["Old"]))
    assert notes == ['The cards on the hidden sheet "Old" were left out.']


@pytest.mark.parametrize(
    "name", ["excel-formula.xlsx", "summary-sheet.xlsx", "family.xlsx", "family.ods", "family.xls", "family.csv"]
)
def test_files_that_spreadsheet_programs_saved(name):
    """LibreOffice saved `family`, with a title, serial numbers, prices, formulas, comments, a table and a chart."""
    assert read(fixture(name)) == FAMILY


@pytest.mark.parametrize("extension", ["xlsx", "ods", "xls"])
def test_every_format_shows_merged_cells_and_failed_formulas(extension):
    assert read(fixture(f"merged.{extension}")) == DECK
    assert 'line 3: "#N/A" is a formula with no result' in refusal(fixture(f"errors.{extension}"))


@pytest.mark.parametrize(("limit", "value"), [("MAX_SECONDS", 1), ("MAX_MEGABYTES", 40)])
@pytest.mark.slow
def test_the_reader_is_stopped_at_each_limit(monkeypatch, limit, value):
    slow = edited(
        "</sheetData>", "</sheetData><mergeCells>" + '<mergeCell ref="A4:A4000"/>' * 100_000 + "</mergeCells>"
    )
    parts = unzipped(slow)
    parts[SHEET] = parts[SHEET].replace("</sheetData>", '<row><c t="str"><v>x</v></c></row>' * 4000 + "</sheetData>")
    monkeypatch.setattr(workbook_module, "MAX_SECONDS", 600)
    monkeypatch.setattr(workbook_module, limit, value)
    assert TOO_MUCH in refusal(zipped(parts))


def test_text_files_need_no_compiled_library():
    program = """import sys; sys.modules.update(python_calamine=None, psutil=None, xlrd=None)
from rainbowcards.decks import parse_deck; print(parse_deck("jellyfish", b"red-blue,20")["red-blue"])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "20\n"


def test_shared_strings_are_read_however_many_the_file_claims():
    parts = unzipped(edited(r'<c r="A2".*?</c>', '<c r="A2" t="s"><v>0</v></c>'))
    strings = re.findall("<si>.*?</si>", parts.get(STRINGS, ""))[1:]
    parts[STRINGS] = f'<sst uniqueCount="99999999999999"><si><t>red &amp; blue</t></si>{"".join(strings)}</sst>'
    parts[SHEET] = re.sub(r'<c r="A1".*?</c>', "", parts[SHEET])
    assert read(zipped(parts)) == DECK


@pytest.mark.slow
def test_a_damaged_workbook_is_refused_or_read_rightly():
    whole, luck = workbook(Deck=ROWS), random.Random(1)
    refused = 0
    for _ in range(20):
        damaged = bytearray(whole)
        damaged[luck.randrange(4, len(whole))] = luck.randrange(256)
        try:
            assert read(bytes(damaged)) == DECK
        except DeckError:
            refused += 1
    assert refused > 3
