"""A text file or a sheet as numbered lines of cells."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from rainbowcards.engine.errors import DeckError, quoted

MAX_LINES = 5_000
MAX_CELLS = 50_000


@dataclass(frozen=True)
class Line:
    """A line that is not blank. `cells` has those that are not empty, by column, counted from 0."""

    number: int
    cells: dict[int, str]

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    separator: str = ""
    sheet: str = ""
    hidden: bool = False
    hidden_lines: Collection[int] = ()
    hidden_columns: Collection[int] = ()

    def error(self, line: Line, message: str) -> DeckError:
        sheet = f"sheet {quoted(self.sheet)}, " if self.sheet else ""
        return DeckError(f"{sheet}line {line.number}: {message}")


def filled(cells: Iterable[tuple[int, str]]) -> dict[int, str]:
    stripped = ((column, cell.strip().strip("\ufeff\u200b").strip()) for column, cell in cells)
    return {column: cell for column, cell in sorted(stripped) if cell}


def column_name(column: int) -> str:
    """A column's letters, as a spreadsheet shows them."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
