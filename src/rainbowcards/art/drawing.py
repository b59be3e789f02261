"""What the art hands out: drawings, and the printed components made of them."""

from collections.abc import Callable
from dataclasses import dataclass

XMLNS = 'xmlns="http://www.w3.org/2000/svg"'
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
CARD_WIDTH, CARD_HEIGHT = 250, 350


@dataclass(frozen=True)
class Drawing:
    """SVG elements that fill the box from (0, 0) to (width, height).

    With `crop`, the drawing covers the space it is given and loses its edges, instead of fitting inside.
    """

    width: int
    height: int
    body: str
    crop: bool = False

    @property
    def frame(self) -> str:
        """The attributes that fit the body into an `<svg>` or a `<symbol>`."""
        fit = ' preserveAspectRatio="xMidYMid slice"' if self.crop else ""
        return f'viewBox="0 0 {self.width} {self.height}"{fit}'

    def svg(self) -> str:
        """A standalone SVG document."""
        return f'<svg {XMLNS} width="{self.width}" height="{self.height}" {self.frame}>{self.body}</svg>'

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True)
class Component:
    """So many copies of one printed card, with the names of the pieces on its two sides."""

    front: str
    back: str
    count: int


Painter = Callable[[bool], Drawing]
"""Draws one piece. Its argument says whether to save ink."""


def drawing(width: int, height: int, *parts: str, crop: bool = False) -> Drawing:
    """A drawing of these parts, back to front, with the round line ends that all the art shares.

    It inherits no outline from a picture that uses it.
    """
    return Drawing(width, height, f'<g stroke="none" {ROUND}>{"".join(parts)}</g>', crop)


def figure(draw: Callable[[], str], width: int = 100, height: int = 100, *, crop: bool = False) -> Painter:
    """The painter of a piece that looks the same when ink is saved."""
    return lambda _ink_saving: drawing(width, height, draw(), crop=crop)


def card(draw: Callable[[bool], str]) -> Painter:
    """The painter of a card."""
    return lambda ink_saving: drawing(CARD_WIDTH, CARD_HEIGHT, draw(ink_saving))
