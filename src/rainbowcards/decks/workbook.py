"""XLSX, ODS and XLS workbooks."""

from contextlib import closing
from functools import partial

from rainbowcards.decks.grid import MAX_CELLS, MAX_LINES, Grid, Line, filled
from rainbowcards.engine.errors import DeckError

MAX_SECONDS = 10
MAX_MEGABYTES = 250
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_workbook(data: bytes) -> list[Grid]:
    try:
        # Here, as the offline app has neither processes nor these libraries.
        from rainbowcards.engine.child_process import ChildProcess
        from rainbowcards.workbooks import sheets_of

        with closing(ChildProcess(seconds=MAX_SECONDS, megabytes=MAX_MEGABYTES, low_priority=False)) as child:
            sheets = child.run(partial(sheets_of, data, MAX_LINES, MAX_CELLS))
    except ChildProcessError:
        raise DeckError(
            "the workbook has too much in it, or cells too far apart; copy the deck into a new one, or save it as CSV"
        ) from None
    except (ImportError, OSError) as error:
        raise DeckError("a workbook cannot be opened here; save the deck as CSV") from error
    if sheets is None:
        raise DeckError("this is damaged, has a password, or is no XLSX, ODS or XLS workbook; save the deck as CSV")
    grids = []
    for name, hidden, rows, hidden_lines, hidden_columns in sheets:
        if lines := [Line(row + 1, cells) for row in rows if (cells := filled(rows[row].items()))]:
            grids.append(Grid(lines, "", name, hidden, {row + 1 for row in hidden_lines}, {*hidden_columns}))
    return grids
