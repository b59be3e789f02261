"""The winding routes that rows take across the 1000 × 1000 scene.

A route is a belt round a few wheels. It is laid out for the top left quarter, where it leaves the jellyfish's side,
winds past the corner and comes back down to the top of the bell; it is mirrored for the other arms.
"""

import bisect
import cmath
import math
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise

from rainbowcards.art.svg import Point

Wheel = tuple[float, float, float]
"""A centre and a radius, which is negative where the belt turns anticlockwise and zero at its ends."""

_BELL = 352
"""How near to the edge of the scene the jellyfish reaches."""
_CURL = 262
"""How near to the edge an unused arm reaches, with a little room to spare."""

# How a route leaves the bell.
_SWEEP = ((_BELL, 404, 0), (290, 484, -92))
_SWAY = ((_BELL, 430, 0), (304, 520, -98), (206, 356, 92))
_STRAIGHT = ((_BELL, 460, 0),)

# The wheels from there to the quarter's diagonal, and the one on it. Those beyond are their mirror image.
_LOOP = ((152, 352, 78), (170, 170, -103))
_WIDE_LOOP = ((148, 351, 85), (166, 166, -99))
_MEANDER = ((122, 378, 72), (101, 298, 50), (201, 312, -49), (306, 306, 54))
_MAZE = ((96, 404, 58), (72, 270, 35), (142, 358, -35), (210, 302, 35), (280, 358, -34), (345, 345, 31))

SIZES: tuple[tuple[tuple[Wheel, ...], tuple[Wheel, ...], int], ...] = (
    (_SWEEP, _LOOP, 116),
    (_SWEEP, _WIDE_LOOP, 98),
    (_SWEEP, _WIDE_LOOP, 84),
    (_SWAY, _MEANDER, 74),
    (_SWAY, _MEANDER, 62),
    (_STRAIGHT, _MAZE, 52),
)
"""The wheels and the tentacle's width at each step down in scale."""


@dataclass(frozen=True, eq=False)
class Route:
    """A centre line, the tentacle's width along it, and the length that one card takes."""

    points: tuple[complex, ...]
    distances: tuple[float, ...]
    width: float
    step: float

    @property
    def capacity(self) -> float:
        """How many cards fit."""
        return self.distances[-1] / self.step

    def _centre(self, distance: float) -> complex:
        i = min(max(bisect.bisect(self.distances, distance), 1), len(self.points) - 1)
        share = (distance - self.distances[i - 1]) / (self.distances[i] - self.distances[i - 1])
        return self.points[i - 1] + (self.points[i] - self.points[i - 1]) * share

    def point(self, cards: float, side: float = 0) -> Point:
        """The point so many cards along; `side` goes from -1 at one edge of the tentacle to 1 at the other."""
        # Taking the heading over half a card eases the edges into and out of each bend.
        here, behind, ahead = (self._centre((cards + offset) * self.step) for offset in (0, -0.27, 0.27))
        spot = here + (ahead - behind) / abs(ahead - behind) * 1j * side * self.width / 2
        return spot.real, spot.imag


def _belt(wheels: list[Wheel]) -> list[complex]:
    """Points along the line that runs from wheel to wheel and round each."""
    headings = []
    for (x, y, r), (u, v, s) in pairwise(wheels):
        apart, direction = cmath.polar(complex(u - x, v - y))
        headings.append(direction - math.asin((s - r) / apart))
    points = []
    for (x, y, r), (arrive, leave) in zip(wheels, pairwise([headings[0], *headings, headings[-1]]), strict=True):
        sweep = math.copysign((math.copysign(1, r) * (leave - arrive)) % math.tau, r)
        steps = math.ceil(abs(sweep * r) / 6)
        angles = [arrive + sweep * i / steps for i in range(steps + 1)] if steps else [arrive]
        points += [complex(x, y) + cmath.rect(r, angle - math.pi / 2) for angle in angles]
    return points


def _wheels(size: int, half: bool) -> list[Wheel]:
    start, outward, width = SIZES[size]
    loop = [*outward, *((y, x, r) for x, y, r in reversed(outward[:-1]))]
    lane = outward[0][1] + outward[0][2]
    if not half:
        return [*start, *loop, (lane, _BELL - width / 4, 0)]
    radius = 500 - lane
    crossing = (500, _BELL - 12 - width / 2 - radius, -radius)
    return [*start, *loop, crossing, *((1000 - x, y, r) for x, y, r in reversed(loop)), (1000 - _CURL, lane, 0)]


def for_arm(point: complex, arm: int, upright: bool) -> complex:
    """A point of the top left quarter, moved to an arm's. An upright arm leaves the bell's top or bottom."""
    x, y = (point.imag, point.real) if upright else (point.real, point.imag)
    return complex(1000 - x if arm in (1, 2) else x, 1000 - y if arm in (2, 3) else y)


@cache
def route(arm: int, size: int, upright: bool, half: bool) -> Route:
    """An arm's route at one of `SIZES`. With `half` it goes on through a neighbouring quarter."""
    points = [for_arm(point, arm, upright) for point in _belt(_wheels(size, half))]
    distances = accumulate((abs(b - a) for a, b in pairwise(points)), initial=0.0)
    width = SIZES[size][-1]
    return Route(tuple(points), tuple(distances), width, width * 1.04)
