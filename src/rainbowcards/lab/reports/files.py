"""A document as a self-contained page, as CSV or as JSON. The file's suffix says which."""

import csv
import json
import os
from base64 import b64encode
from collections.abc import Callable, Iterable
from importlib.metadata import version
from io import StringIO
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from rainbowcards.art.palette import COLOURS, SPECTRUM
from rainbowcards.engine.errors import GameError, OptionError, printable
from rainbowcards.games import catalog
from rainbowcards.lab.intervals import LEVEL
from rainbowcards.lab.reports import plots
from rainbowcards.lab.reports.document import Document

COLUMNS = (
    *("section", "figure", "unit", "value", "low", "high", "games", "verdict"),
    *(f"{side}_{name}" for side in "ab" for name in ("value", "low", "high", "games")),
)


def as_html(document: Document, *, whole: bool = True) -> str:
    """A page, or without `whole` a part of one."""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["picture"] = lambda svg: f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    environment.filters["svg"] = plots.svg
    page = environment.from_string(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    return page.render(
        document=document,
        whole=whole,
        cover=catalog.parts(document.game).art().sprite.piece("cover").svg(),
        colours=[COLOURS[name].fill for name in SPECTRUM],
        level=f"{LEVEL:.0%}",
        version=version("rainbowcards"),
    )


def as_csv(document: Document) -> str:
    """Every text cell begins with our own words, so no name of a user's can be taken for a formula."""
    text = StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    writer.writerows(document.rows())
    return "\N{BYTE ORDER MARK}" + text.getvalue()  # without the mark, Excel misreads UTF-8


def as_json(document: Document) -> str:
    return json.dumps(document.to_dict(), indent=2, allow_nan=False) + "\n"


FORMATS: dict[str, Callable[[Document], str]] = {".html": as_html, ".csv": as_csv, ".json": as_json}


def check_destinations(paths: Iterable[Path], decks: Iterable[Path | None]) -> None:
    """Find out before the games are played what would stop the result from being saved."""
    inputs = [deck for deck in decks if deck is not None]
    for path in paths:
        name = f'"{printable(str(path))}"'
        if path.suffix.lower() not in FORMATS:
            raise OptionError(f"cannot tell the format of {name}; end it in {', '.join(FORMATS)}")
        try:
            if not path.parent.is_dir() or path.is_dir():
                raise OptionError(f"cannot write {name}; name a file in a folder that exists")
            if path.exists() and any(map(path.samefile, inputs)):
                raise OptionError(f"{name} is your deck, which would be lost; write to another file")
            if not os.access(path if path.exists() else path.parent, os.W_OK):
                raise OptionError(f"cannot write {name}, which is read-only; write to another file")
        except OSError as error:
            raise OptionError(f"cannot write {name}: {error.strerror}") from error


def save(document: Document, path: Path) -> None:
    try:
        path.write_bytes(FORMATS[path.suffix.lower()](document).encode())
    except OSError as error:
        raise GameError(f'cannot write "{printable(str(path))}": {error.strerror}') from error
