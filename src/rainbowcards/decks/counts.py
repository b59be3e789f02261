"""How many copies a cell asks for."""

import re
import unicodedata
from decimal import Decimal

from rainbowcards.engine.errors import DeckError, quoted
from rainbowcards.engine.limits import MAX_CARDS

_UNITS = r"x|×|pcs?\.?|pieces?|cards?|cop(?:y|ies|ias?)|ks\.?|kus[yůu]?|kart[ay]|karet|cartas?|uds?\.?|unidad(?:es)?"
_NUMBER = re.compile(
    rf"[x×]? ?(?P<number>[-+]?\d{{1,20}}(?:[.,]\d{{0,20}})?(?:e[-+]?\d{{1,2}})?) ?(?:{_UNITS})?", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_DATE = re.compile(
    r"\d{1,4}([-/.]) ?\d{1,2}\1 ?\d{1,4}([ T].*)?"
    r"|\d{1,2}/\d{1,2}|\d{1,2}[-.] ?[^\W\d]{3}|[^\W\d]{3}-\d\d|\d+:\d\d(:\d\d)?"
)
_LONGEST = 60


def _bare(cell: str) -> str:
    """Without invisible characters, and the marks that make a spreadsheet keep a number as text."""
    visible = "".join(letter for letter in cell[:_LONGEST] if unicodedata.category(letter) != "Cf")
    return " ".join(visible.replace("−", "-").split()).removeprefix("=").strip("'\"‘’“”„ ")


def is_number(cell: str) -> bool:
    return len(cell) <= _LONGEST and _NUMBER.fullmatch(_bare(cell)) is not None


def is_date(cell: str) -> bool:
    return _DATE.fullmatch(cell) is not None


def read_count(cell: str, card: str) -> int:
    if not cell:
        raise DeckError(f'"{card}" has no count; write how many copies there are, or 0 for none')
    subject = f'the count of "{card}" is {quoted(cell)}'
    advice = f"write a whole number from 0 to {MAX_CARDS}"
    match = _NUMBER.fullmatch(_bare(cell)) if len(cell) <= _LONGEST else None
    if not match:
        if is_date(cell):
            raise DeckError(f"{subject}, a date or a time; format the cell as a number, and type the count again")
        if cell.startswith(("=", "#")):
            raise DeckError(f"{subject}, a formula with no result; save it from a spreadsheet program, or {advice}")
        raise DeckError(f"{subject}, which is not a number; {advice}")
    written = match["number"]
    number = Decimal(written.replace(",", "."))
    if _THOUSANDS.fullmatch(written):
        raise DeckError(f"{subject}, which could mean {number.normalize():f} or {number * 1000:.0f}; {advice}")
    if number < 0:
        raise DeckError(f"{subject}, which is negative; {advice}")
    if number > MAX_CARDS:
        raise DeckError(f"{subject}, over the limit of {MAX_CARDS} cards in a deck; {advice}")
    if number != int(number):
        raise DeckError(f"{subject}, which is not whole; write {int(number)} or {int(number) + 1}")
    return int(number)
