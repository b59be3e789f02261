"""SVG elements, kept to what both a browser's external sprite and a PDF can show: flat fills, lines and transforms.

`line` is always the width of an outline in ink; without it a shape has none.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

INK = "#2f2b55"
WHITE = "#fff"

Point = tuple[float, float]


def number(value: float, places: int = 1) -> str:
    """The shortest text for a rounded number."""
    return f"{round(value, places) or 0:g}"


def numbers(*values: float) -> str:
    return " ".join(map(number, values))


def _paint(fill: str, line: float, opacity: float) -> str:
    outline = f' stroke="{INK}" stroke-width="{number(line)}"' if line else ""
    return f'fill="{fill}"{outline}' + (f' opacity="{opacity:g}"' if opacity < 1 else "")


def path(d: str, fill: str, line: float = 0, *, opacity: float = 1) -> str:
    return f'<path d="{d}" {_paint(fill, line, opacity)}/>'


def stroke(d: str, width: float, colour: str = INK, *, opacity: float = 1) -> str:
    return f'<path d="{d}" {_paint("none", 0, opacity)} stroke="{colour}" stroke-width="{number(width)}"/>'


def tube(d: str, width: float, colour: str, line: float) -> str:
    """A thick line with an outline."""
    return stroke(d, width + 2 * line) + stroke(d, width, colour)


def circle(x: float, y: float, r: float, fill: str, line: float = 0, *, opacity: float = 1) -> str:
    return f'<circle cx="{number(x)}" cy="{number(y)}" r="{number(r)}" {_paint(fill, line, opacity)}/>'


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, line: float = 0, *, opacity: float = 1) -> str:
    size = f'rx="{number(rx)}" ry="{number(ry)}"'
    return f'<ellipse cx="{number(x)}" cy="{number(y)}" {size} {_paint(fill, line, opacity)}/>'


def box(
    x: float, y: float, width: float, height: float, r: float, fill: str, line: float = 0, *, opacity: float = 1
) -> str:
    size = f'width="{number(width)}" height="{number(height)}"' + (f' rx="{number(r)}"' if r else "")
    return f'<rect x="{number(x)}" y="{number(y)}" {size} {_paint(fill, line, opacity)}/>'


def at(x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False) -> str:
    """The parts with their origin moved to (x, y), after flipping left to right, scaling and turning clockwise."""
    steps = f"translate({numbers(x, y)})"
    if turn:
        steps += f" rotate({number(turn)})"
    if scale != 1 or flip:
        steps += f" scale({number(-scale if flip else scale, 3)} {number(scale, 3)})"
    return f'<g transform="{steps}">{"".join(parts)}</g>'


def put(x: float, y: float, size: float, part: str, *, turn: float = 0, flip: bool = False) -> str:
    """A figure that was drawn in a 100 × 100 box, at this size and centred on (x, y)."""
    if turn or flip:
        return at(x, y, at(-50, -50, part), scale=size / 100, turn=turn, flip=flip)
    return at(x - size / 2, y - size / 2, part, scale=size / 100)


def both(*parts: str, axis: float = 50) -> str:
    """The parts and their mirror image."""
    return "".join(parts) + at(2 * axis, 0, *parts, flip=True)


def faded(opacity: float, *parts: str) -> str:
    return f'<g opacity="{opacity:g}">{"".join(parts)}</g>'


def merged(line: float, *parts: str) -> str:
    """Shapes without outlines of their own, inside one outline."""
    shapes = "".join(parts)
    return f'<g stroke="{INK}" stroke-width="{number(2 * line)}">{shapes}</g>{shapes}' if line else shapes


def around(x: float, y: float, r: float, count: int, start: float = 0) -> list[Point]:
    """Points evenly spaced on a circle, clockwise from `start` degrees past the top."""
    angles = (math.radians(start + 360 * i / count) for i in range(count))
    return [(x + r * math.sin(angle), y - r * math.cos(angle)) for angle in angles]


def polygon(corners: Iterable[Point], rounding: float = 0) -> str:
    """The outline through these corners, each rounded off over that share of its sides."""
    points = list(corners)
    if not rounding:
        return "M" + "L".join(numbers(*point) for point in points) + "Z"
    turns = []
    for i, (x, y) in enumerate(points):
        before, after = (
            (x + (u - x) * rounding, y + (v - y) * rounding) for u, v in (points[i - 1], points[(i + 1) % len(points)])
        )
        turns.append(f"{numbers(*before)}Q{numbers(x, y, *after)}")
    return "M" + "L".join(turns) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int = 5, rounding: float = 0.2) -> str:
    """The outline of a star."""
    pairs = zip(around(x, y, outer, points), around(x, y, inner, points, 180 / points), strict=True)
    return polygon((corner for pair in pairs for corner in pair), rounding)


def ribbon(spine: Sequence[complex], first: float, last: float) -> str:
    """The smooth outline of an arm that follows these points and tapers from one width to a round end of another."""
    left, right = [], []
    for i, point in enumerate(spine):
        heading = spine[min(i + 1, len(spine) - 1)] - spine[max(i - 1, 0)]
        reach = heading / abs(heading) * 1j * (first + (last - first) * i / (len(spine) - 1)) / 2
        left.append(point - reach)
        right.append(point + reach)
    return f"M{_smooth(left)}A{numbers(last / 2, last / 2)} 0 0 1 {_smooth(right[::-1])}Z"


def _smooth(points: Sequence[complex]) -> str:
    ends = [(a + b) / 2 for a, b in pairwise(points[1:-1])] + [points[-1]]
    turns = (f"Q{numbers(a.real, a.imag, b.real, b.imag)}" for a, b in zip(points[1:-1], ends, strict=True))
    return numbers(points[0].real, points[0].imag) + "".join(turns)


def arch(x: float, y: float, r: float) -> str:
    """The upper half of a circle, as an open outline."""
    return f"M{numbers(x - r, y)}A{numbers(r, r)} 0 0 1 {numbers(x + r, y)}"
