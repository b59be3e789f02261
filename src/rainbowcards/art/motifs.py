"""Small things that many pictures share: faces, sparkles, clouds, rainbows and the ground of a card."""

from rainbowcards.art.drawing import CARD_HEIGHT, CARD_WIDTH
from rainbowcards.art.palette import BLUSH, COLOURS, GOLD, SPECTRUM
from rainbowcards.art.svg import INK, WHITE, arch, at, both, box, circle, ellipse, merged, numbers, path, stroke

LINE = 2.6
"""The outline of a figure in a 100 × 100 box."""
FINE, DETAIL = 2.2, 1.6
"""The outline of a figure that is shown large, and of the small things on it."""
CARD_CORNER = 20


def eye(x: float, y: float, r: float) -> str:
    glints = circle(x + r * 0.32, y - r * 0.4, r * 0.38, WHITE) + circle(x - r * 0.36, y + r * 0.42, r * 0.17, WHITE)
    return ellipse(x, y, r, r * 1.14, INK) + glints


def eyes(x: float, y: float, apart: float, r: float) -> str:
    return eye(x - apart, y, r) + eye(x + apart, y, r)


def cheek(x: float, y: float, r: float, fill: str = BLUSH) -> str:
    return ellipse(x, y, r, r * 0.68, fill, opacity=0.75)


def cheeks(x: float, y: float, apart: float, r: float, fill: str = BLUSH) -> str:
    return both(cheek(x - apart, y, r, fill), axis=x)


def smile(x: float, y: float, half: float, line: float = 2.2) -> str:
    return stroke(f"M{numbers(x - half, y)}q{numbers(half, half, 2 * half, 0)}", line)


def laugh(x: float, y: float, half: float) -> str:
    """An open mouth with a tongue."""
    mouth = path("M-10 0Q0 2 10 0C10 15-10 15-10 0Z", INK, 2.4)
    return at(x, y, mouth, path("M-6 8Q0 3 6 8Q0 13.5-6 8Z", "#ff7d92"), scale=half / 10)


def face(x: float, y: float, width: float, *, laughing: bool = True, blush: str = BLUSH) -> str:
    """A happy face, centred between the eyes and this wide from cheek to cheek."""
    mouth = laugh(0, 5, 6) if laughing else smile(0, 6, 5.5)
    return at(x, y, cheeks(0, 8, 20, 5.5, blush), eyes(0, 0, 13, 4.2), mouth, scale=width / 50)


def shine(d: str, width: float = 2.6) -> str:
    return stroke(d, width, WHITE, opacity=0.7)


def sparkle(x: float, y: float, r: float, fill: str = GOLD) -> str:
    return at(x, y, path("M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z", fill), scale=r / 10)


def cloud(fill: str = WHITE, shade: str = "#dfeafb", line: float = LINE) -> str:
    """A cloud across the middle of a 100 × 100 box."""
    puffs = (circle(x, y, r, fill) for x, y, r in ((21, 58, 16), (42, 44, 21), (65, 47, 16), (80, 59, 15)))
    underside = path("M6 63Q16 71 30 67Q40 72 52 68Q64 72 73 67Q86 71 94 64Q90 74 80 74H21Q10 74 6 63Z", shade)
    return merged(line, *puffs, box(21, 52, 59, 22, 0, fill)) + underside


def rainbow(x: float, y: float, r: float, band: float, line: float = 0) -> str:
    """A rainbow from red to violet, of outer radius r, standing on y."""

    def ring(outer: float, inner: float) -> str:
        return f"{arch(x, y, outer)}H{numbers(x + inner)}A{numbers(inner, inner)} 0 0 0 {numbers(x - inner, y)}Z"

    hole = r - 7 * band
    # Each band reaches under the next, so that no seam shows between them.
    bands = (path(ring(r - i * band, max(hole, r - (i + 1.5) * band)), COLOURS[c].fill) for i, c in enumerate(SPECTRUM))
    return "".join(bands) + (path(ring(r, hole), "none", line) if line else "")


def card_ground(fill: str, ink_saving: bool) -> str:
    return box(0, 0, CARD_WIDTH, CARD_HEIGHT, CARD_CORNER, WHITE if ink_saving else fill)


def card_foot(skyline: str, fill: str) -> str:
    """The bottom of a card, up to an outline that runs from its left edge to its right."""
    return path(f"{skyline}V330A20 20 0 0 1 230 350H20A20 20 0 0 1 0 330Z", fill)


def card_border(colour: str) -> str:
    """A thin line a little inside a card's edge."""
    return stroke("M24 12H226Q238 12 238 24V326Q238 338 226 338H24Q12 338 12 326V24Q12 12 24 12Z", 4, colour)
