"""How many copies a cell asks for."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from rainbowcards.engine.errors import DeckError, quoted
from rainbowcards.engine.limits import MAX_CARDS

FORMULA_STARTS = ("=", "#")  # of a formula that was never worked out, and of one that failed
_UNITS = r"x|×|pcs?\.?|pieces?|cards?|cop(?:y|ies|ias?)|ks\.?|kus[yůu]?|kart[ay]|karet|cartas?|uds?\.?|unidad(?:es)?"
_NUMBER = re.compile(
    rf"[x×]? ?(?P<number>[-+]?\d{{1,20}}(?:[.,]\d{{0,20}})?(?:e[-+]?\d{{1,2}})?) ?(?:{_UNITS})?", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_LONGEST = 60


@lru_cache(maxsize=4096)
def _digits(cell: str) -> str:
    """A cell's number without its unit, invisible characters, and the marks that keep it as text in a spreadsheet."""
    visible = "".join(letter for letter in cell if unicodedata.category(letter) != "Cf")
    match = _NUMBER.fullmatch(" ".join(visible.replace("−", "-").split()).removeprefix("=").strip("'\"‘’“”„ "))
    return match["number"] if match else ""


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST and bool(_digits(cell))


def number_in(cell: str) -> Decimal:
    return Decimal(_digits(cell).replace(",", "."))


def read_count(cell: str, card: str) -> int:
    if not cell:
        raise DeckError(f'"{card}" has no count; write how many copies there are, or 0 for none')
    subject = f'the count of "{card}" is {quoted(cell)}'
    advice = f"write a whole number from 0 to {MAX_CARDS}"
    if not is_number(cell):
        if cell.startswith(FORMULA_STARTS):
            raise DeckError(f"{subject}, a formula with no result; save it from a spreadsheet program, or {advice}")
        raise DeckError(f"{subject}, which is not a number; {advice}, in a cell that is not formatted as a date")
    number = number_in(cell)
    if _THOUSANDS.fullmatch(_digits(cell)):
        raise DeckError(f"{subject}, which could mean {number.normalize():f} or {number * 1000:.0f}; {advice}")
    if not 0 <= number <= MAX_CARDS:
        raise DeckError(f"{subject}, which is {'negative' if number < 0 else 'too many for one deck'}; {advice}")
    if number != int(number):
        raise DeckError(f"{subject}, which is not whole; write {int(number)} or {int(number) + 1}")
    return int(number)


def is_numbering(cells: list[str], *, suspected: bool) -> bool:
    """Whether a column numbers its lines: from any start, in any order, with some deleted, or anew in each group."""
    numbers = [int(match[1]) for cell in cells if (match := re.fullmatch(r"#?(\d{1,9})([.,]0*)?", cell))]
    if len(numbers) < (3 if suspected or numbers[:3] == [1, 2, 3] else 5):
        return False
    gaps = [after - before for before, after in pairwise(sorted(numbers))]
    steps = [after - before for before, after in pairwise(numbers)]
    is_even = 0 not in gaps and (sum(gaps) < 1.3 * len(numbers) or len(set(gaps)) == 1)
    return is_even or steps.count(1) > 0.7 * len(steps) or (suspected and min(steps) > 0)
