"""The winding routes that rows take across the 1000 × 1000 scene.

A route is laid out for the top left arm, as lanes that run to and fro from the jellyfish outwards, and is mirrored
for the other arms. More lanes hold more cards, each smaller.
"""

import bisect
import math
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import Literal

from rainbowcards.art.pen import Point

Room = Literal["quarter", "wide", "tall"]
"""A row's share of the scene: its own quarter, or with two players the half that reaches across or down from it."""

CORNER = 200
"""The side of the square that stays free in each corner."""
LANES = (3, 4, 5, 6, 7, 8)
_BELL = 358
_MARGIN = 12
_SWAY = 9


@dataclass(frozen=True, eq=False)
class Route:
    """A centre line, the tentacle's width along it, and the length that one card takes."""

    points: tuple[Point, ...]
    distances: tuple[float, ...]
    width: float
    step: float

    @property
    def capacity(self) -> float:
        """How many cards fit."""
        return self.distances[-1] / self.step

    def _centre(self, distance: float) -> Point:
        i = min(max(bisect.bisect(self.distances, distance), 1), len(self.points) - 1)
        (x, y), (u, v) = self.points[i - 1], self.points[i]
        share = (distance - self.distances[i - 1]) / (self.distances[i] - self.distances[i - 1])
        return x + (u - x) * share, y + (v - y) * share

    def point(self, cards: float, side: float = 0) -> Point:
        """The point so many cards along; `side` goes from -1 at one edge of the tentacle to 1 at the other."""
        (x, y), (a, b), (c, d) = (self._centre(cards * self.step + ahead) for ahead in (0, -8, 8))
        reach = side * self.width / 2 / math.hypot(c - a, d - b)
        return x + (d - b) * reach, y - (c - a) * reach


def _lanes(count: int, wide: bool) -> tuple[list[Point], float]:
    pitch = (500 - _MARGIN - 2) / count
    width = pitch * 0.75
    heights = [498 - pitch * (lane + 0.5) + (pitch - width) / 4 for lane in range(count)]

    def limits(y: float) -> Point:
        left = _MARGIN + (CORNER - 6 if y - width / 2 - _SWAY / 2 < CORNER else 0)
        return left, _BELL if y + width / 2 > _BELL + 10 else 1000 - left if wide else 494

    points = [(_BELL - 12.0, heights[0])]
    for lane, y in enumerate(heights):
        heading = 1 if lane % 2 else -1
        last = lane == count - 1
        ends = [limits(height)[heading > 0] for height in heights[lane : lane + 2]]
        end = (min(ends) if heading > 0 else max(ends)) - heading * (4 if last else (pitch + width) / 2)
        x = points[-1][0]
        steps = max(1, round(abs(end - x) / 8))
        points += [(x + (end - x) * i / steps, y) for i in range(1, steps + 1)]
        if not last:
            angles = (math.pi * i / 24 for i in range(1, 25))
            points += [(end + heading * pitch / 2 * math.sin(a), y - pitch / 2 * (1 - math.cos(a))) for a in angles]
    return [(x, y - _SWAY * math.cos((x - 250) / 52)) for x, y in points], width


@cache
def route(arm: int, lanes: int, room: Room) -> Route:
    points, width = _lanes(lanes, room != "quarter")
    if room == "tall":
        points = [(y, x) for x, y in points]
    points = [(1000 - x if arm in (1, 2) else x, 1000 - y if arm in (2, 3) else y) for x, y in points]
    distances = accumulate((math.dist(a, b) for a, b in pairwise(points)), initial=0.0)
    return Route(tuple(points), tuple(distances), width, width * 1.08)
