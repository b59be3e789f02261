"""Finding a sheet of pieces by its name, and handing the pieces out alone, as a sprite or by reference.

A sheet is a subpackage with `PIECES`, a mapping from names to painters. A game's sheet bears the game's name, and also
has `components(deck)` and `picture(view)`.
"""

import difflib
import importlib
import pkgutil
import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html import escape
from pathlib import Path
from types import ModuleType

from rainbowcards.art.drawing import XMLNS, Drawing, Painter
from rainbowcards.art.pen import Point

SHEETS = tuple(found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg)
_REFERENCE = re.compile(r'href="/art/(\w+)\.svg#([\w-]+)"')


def _unknown(name: str, what: str, known: Iterable[str]) -> LookupError:
    close = difflib.get_close_matches(name, list(known), 1)
    return LookupError(f'"{name}" is not {what}' + (f'; did you mean "{close[0]}"?' if close else ""))


def module(sheet: str) -> ModuleType:
    if sheet not in SHEETS:
        raise _unknown(sheet, "a sheet of art", SHEETS)
    return importlib.import_module(f"rainbowcards.art.{sheet}")


def painters(sheet: str) -> Mapping[str, Painter]:
    found: Mapping[str, Painter] = module(sheet).PIECES
    return found


def piece_id(name: str) -> str:
    return name.replace("+", "_").replace(" ", "_")


def address(sheet: str, name: str) -> str:
    """Where a page finds a piece."""
    return f"/art/{sheet}.svg#{piece_id(name)}"


def placed(sheet: str, name: str, centre: Point, size: float) -> str:
    """A piece from a sprite inside a larger picture, fitted to a square."""
    x, y = centre[0] - size / 2, centre[1] - size / 2
    return f'<use href="{address(sheet, name)}" x="{x:.0f}" y="{y:.0f}" width="{size:.0f}" height="{size:.0f}"/>'


@cache
def piece(sheet: str, name: str, *, ink_saving: bool = False) -> Drawing:
    """One piece of a sheet. With `ink_saving`, a card has a white ground."""
    if name not in painters(sheet):
        raise _unknown(name, f"a piece of the {sheet} sheet", painters(sheet))
    return painters(sheet)[name](ink_saving)


def _symbol(identifier: str, drawn: Drawing) -> str:
    return f'<symbol id="{identifier}" {drawn.frame}>{drawn.body}</symbol>'


@cache
def sprite(sheet: str) -> str:
    """An SVG document with a `<symbol>` for each piece of a sheet, to be served as `/art/<sheet>.svg`."""
    return f"<svg {XMLNS}>{''.join(_symbol(piece_id(name), piece(sheet, name)) for name in painters(sheet))}</svg>"


@lru_cache(maxsize=4096)
def use(sheet: str, name: str, css_class: str = "") -> str:
    """Inline SVG that shows a piece from the sheet's sprite, hidden from screen readers."""
    classes = f' class="{escape(css_class)}"' if css_class else ""
    return f'<svg{classes} {piece(sheet, name).frame} aria-hidden="true"><use href="{address(sheet, name)}"/></svg>'


def self_contained(markup: str) -> str:
    """The markup, with a copy of each piece that it takes from a sprite."""
    copies = []
    for sheet, identifier in dict.fromkeys(_REFERENCE.findall(markup)):
        name = next(name for name in painters(sheet) if piece_id(name) == identifier)
        copies.append(_symbol(f"{sheet}-{identifier}", piece(sheet, name)))
    return f"<defs>{''.join(copies)}</defs>" + _REFERENCE.sub(r'href="#\1-\2"', markup)
