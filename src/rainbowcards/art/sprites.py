"""A sprite is a set of named pieces, which are handed out alone, as one SVG file, or by reference to that file."""

import difflib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from rainbowcards.art.discoveries import Collection, Discovery
from rainbowcards.art.drawing import XMLNS, Component, Drawing, Painter
from rainbowcards.art.svg import Point

if TYPE_CHECKING:
    from rainbowcards.engine.ruleset import Options
    from rainbowcards.engine.view import View

_REFERENCE = re.compile(r'href="art/(\w+)\.svg#([\w-]+)"')


def piece_id(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name)


def address(sprite: str, name: str) -> str:
    """Where a page finds a piece."""
    return f"art/{sprite}.svg#{piece_id(name)}"


def placed(sprite: str, name: str, centre: Point, size: float) -> str:
    """A piece from a sprite inside a larger picture, fitted to a square."""
    x, y = centre[0] - size / 2, centre[1] - size / 2
    return f'<use href="{address(sprite, name)}" x="{x:.0f}" y="{y:.0f}" width="{size:.0f}" height="{size:.0f}"/>'


class Sprite:
    """A game's sprite bears the game's name. `redrawn` are pieces that look different from those in its file."""

    def __init__(
        self, name: str, painters: Mapping[str, Painter], redrawn: Mapping[str, Painter] | None = None
    ) -> None:
        self.name = name
        self._redrawn = redrawn or {}
        self.painters = {**painters, **self._redrawn}
        self._drawn = cache(self._draw)

    def piece(self, name: str, *, ink_saving: bool = False) -> Drawing:
        """With `ink_saving`, a card has a white ground."""
        return self._drawn(name, ink_saving)

    def svg(self) -> str:
        """An SVG document with a `<symbol>` for each piece, to be served as `art/<name>.svg`."""
        symbols = "".join(_symbol(piece_id(name), self.piece(name)) for name in self.painters)
        return f'<svg {XMLNS} display="none">{symbols}</svg>'  # or a browser would style every piece as it loads them

    def use(self, name: str, css_class: str = "") -> str:
        """Inline SVG that shows a piece from that document, hidden from screen readers."""
        classes = f' class="{escape(css_class)}"' if css_class else ""
        drawn = self.piece(name)
        body = drawn.body if name in self._redrawn else f'<use href="{address(self.name, name)}"/>'
        return f'<svg{classes} {drawn.frame} aria-hidden="true">{body}</svg>'

    def _draw(self, name: str, ink_saving: bool) -> Drawing:
        if name not in self.painters:
            advice = "".join(f'; did you mean "{near}"?' for near in difflib.get_close_matches(name, self.painters, 1))
            raise LookupError(f'"{name}" is not a piece of the {self.name} sprite{advice}')
        return self.painters[name](ink_saving)


@dataclass(frozen=True)
class Ending:
    """All that the picture of a finished game is drawn from. It may have no winners, or only winners."""

    views: Sequence["View"]  # each seat's last
    faces: Sequence[str]  # each seat's piece of `COMMON`
    arms: Sequence[int] = ()  # where the seats sat, if that is known
    look: int | None = None  # picks the scenery; a picture that was stored without one keeps the plain layout
    discovery: Discovery | None = None
    outline: bool = False  # black lines on white


@dataclass(frozen=True)
class Art:
    """One game's art."""

    sprite: Sprite
    components: Callable[[Mapping[str, int]], list[Component]]  # every card to print with a deck, undealt ones too
    draw_view: Callable[["View"], str]  # a standalone SVG document of a view
    ending: Callable[[Ending], str]  # a standalone SVG document with no text
    restyled: Callable[["Options"], Sprite] | None = None  # for a game whose options change how its cards look
    collection: Collection | None = None  # for a game that brings discoveries

    def sprite_for(self, options: "Options") -> Sprite:
        """The pieces as they look with these options, of which any may be left out."""
        return self.restyled(options) if self.restyled else self.sprite


def _symbol(identifier: str, drawn: Drawing) -> str:
    return f'<symbol id="{identifier}" {drawn.frame}>{drawn.body}</symbol>'


def self_contained(markup: str, *sprites: Sprite) -> str:
    """The markup, with a copy of each piece that it takes from these sprites."""
    used = set(_REFERENCE.findall(markup))
    copies = (
        _symbol(f"{sprite.name}-{piece_id(name)}", sprite.piece(name))
        for sprite in dict.fromkeys(sprites)
        for name in sprite.painters
        if (sprite.name, piece_id(name)) in used
    )
    return f"<defs>{''.join(copies)}</defs>" + _REFERENCE.sub(r'href="#\1-\2"', markup)
