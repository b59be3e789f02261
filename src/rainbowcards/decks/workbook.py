"""XLSX, ODS and XLS workbooks."""

import json
import subprocess
import sys
from pathlib import Path

from rainbowcards.decks.grid import MAX_CELLS, MAX_LINES, Grid, Line, filled
from rainbowcards.engine.errors import DeckError

MAX_SECONDS = 10
MAX_MEGABYTES = 250
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_workbook(data: bytes) -> list[Grid]:
    program = Path(__file__).with_name("workbook_reader.py")
    command = [sys.executable, "-P", str(program), *map(str, (MAX_SECONDS, MAX_MEGABYTES, MAX_LINES, MAX_CELLS))]
    try:
        reader = subprocess.run(command, input=data, capture_output=True, check=False)
    except OSError as error:
        raise DeckError("a workbook cannot be opened here; save the deck as CSV") from error
    if reader.returncode:
        raise DeckError(
            "the workbook has too much in it, or cells too far apart; copy the deck into a new one, or save it as CSV"
        )
    if (sheets := json.loads(reader.stdout)) is None:
        raise DeckError("this is damaged, has a password, or is no XLSX, ODS or XLS workbook; save the deck as CSV")
    grids = []
    for name, hidden, rows, hidden_lines, hidden_columns in sheets:
        if lines := [Line(int(row) + 1, cells) for row in rows if (cells := filled(rows[row].items()))]:
            grids.append(Grid(lines, "", name, hidden, {row + 1 for row in hidden_lines}, {*hidden_columns}))
    return grids
