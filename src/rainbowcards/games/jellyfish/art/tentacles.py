"""The scene at the table: the jellyfish, with each player's row growing from one of its arms."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from rainbowcards.art.drawing import ROUND
from rainbowcards.art.palette import COLOURS, GOLD
from rainbowcards.art.sounds import answering
from rainbowcards.art.sprites import placed
from rainbowcards.art.svg import INK, Point, circle, number, path, ribbon
from rainbowcards.games.jellyfish.art import looks
from rainbowcards.games.jellyfish.art.cards import read
from rainbowcards.games.jellyfish.art.creatures import JELLY_DARK
from rainbowcards.games.jellyfish.art.routes import SIZES, Route, for_arm, route

# Lengths along a route, in cards.
_GAP = 0.7
_TIP = 1.35
_NECK = 0.66
"""The tentacle's width where two cards meet, as a share of its full width."""
_GIGGLE = answering("boing@0.16 0 4", "squash")


def _xy(*points: Point) -> str:
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _through(*points: Point) -> str:
    """The cubic from the first of four points to the last that passes through the other two."""
    a, b, c, d = (complex(*point) for point in points)
    handles = ((-5 * a + 18 * b - 9 * c + 2 * d) / 6, (2 * a - 9 * b + 18 * c - 5 * d) / 6, d)
    return "C" + _xy(*((z.real, z.imag) for z in handles))


def _curve(way: Route, start: float, end: float, side: float = 0) -> str:
    """A line that follows the route, at most a card long."""
    return _through(*(way.point(start + (end - start) * i / 3, side) for i in range(4)))


def _flank(way: Route, start: float, end: float, side: float) -> str:
    """One side of a plump segment, from neck to neck."""
    profile = ((0, _NECK), (0.305, 0.98), (0.695, 0.98), (1, _NECK))
    return _through(*(way.point(start + (end - start) * along, side * out) for along, out in profile))


def _pillow(way: Route, start: float, end: float, side: float) -> str:
    """The outline of both strands of a segment."""
    there, back = _flank(way, start, end, side), _flank(way, end, start, -side)
    return f"M{_xy(way.point(start, side * _NECK))}{there}L{_xy(way.point(end, -side * _NECK))}{back}Z"


def _marks(way: Route, place: float, colours: tuple[str, str]) -> str:
    return "".join(
        placed("common", f"mark-{colour}", way.point(place, side * 0.47), way.width * 0.42)
        for side, colour in zip((-1, 1), colours, strict=True)
    )


@cache
def _strand(way: Route, start: float, side: int) -> str:
    end = start + 1
    flank = f"M{_xy(way.point(start, side * _NECK))}{_flank(way, start, end, side)}"
    return f"{flank}L{_xy(way.point(end))}{_curve(way, end, start)}Z"


@lru_cache(maxsize=8192)
def _segment(way: Route, start: float, colours: tuple[str, str], encounter: str) -> str:
    halves = "".join(
        path(_strand(way, start, side), COLOURS[colour].fill) for side, colour in zip((-1, 1), colours, strict=True)
    )
    if not encounter:
        return halves + _marks(way, start + 0.5, colours)
    # In a bend the creature moves to the outside, where it leaves the symbols clear.
    left, right = (math.dist(way.point(start, side), way.point(start + 1, side)) for side in (-1, 1))
    spot = way.point(start + 0.7, 0.3 * (right - left) / way.step)
    visitor = placed("jellyfish", f"token-{encounter}", spot, way.width * 0.6)
    return halves + visitor + _marks(way, start + 0.27, colours)


@lru_cache(maxsize=4096)
def _sliver(way: Route, start: float, end: float, colours: tuple[str, str]) -> str:
    """An old card of a very long row, squeezed too thin for its symbols."""
    halves = (
        path(
            f"M{_xy(way.point(start), way.point(start, side))}{_curve(way, start, end, side)}L{_xy(way.point(end))}Z",
            COLOURS[colour].fill,
        )
        for side, colour in zip((-1, 1), colours, strict=True)
    )
    return f'<g stroke-width="1">{"".join(halves)}</g>'


def _tip(way: Route, start: float, colours: tuple[str, str]) -> str:
    end = start + _TIP - 0.15
    halves = []
    for side, colour in zip((-1, 1), colours, strict=True):
        profile = [way.point(start + along, side * out) for along, out in ((0, _NECK), (0.3, 0.98), (0.75, 0.72))]
        edge = f"M{_xy(profile[0])}{_through(*profile, way.point(end))}"
        halves.append(path(f"{edge}{_curve(way, end, start)}Z", COLOURS[colour].fill))
    return "".join(halves) + _marks(way, start + 0.33, colours) + circle(*way.point(end), way.width * 0.12, GOLD)


@lru_cache(maxsize=2048)
def _gaps(way: Route, start: float, count: int) -> str:
    outlines = (_pillow(way, start + i * _GAP + 0.16, start + (i + 1) * _GAP + 0.04, 0.74) for i in range(count))
    dots = f'stroke-dasharray="1 {way.width / 10:.0f}" stroke-opacity=".6"'
    return f'<path class="needed" d="{"".join(outlines)}" fill="#fff" fill-opacity=".4" {dots}/>'


@lru_cache(maxsize=2048)
def _glow(way: Route, start: float, end: float) -> str:
    reach = 1.24
    inset = min(0.1, (end - start) / 3)
    stretches = math.ceil(end - start)
    stops = [start + inset + (end - start - 2 * inset) * i / stretches for i in range(stretches + 1)]
    outline = f"M{_xy(way.point(stops[0], reach))}"
    for places, side in ((stops, reach), (stops[::-1], -reach)):
        outline += "".join(_curve(way, a, b, side) for a, b in pairwise(places))
        (x, y), (u, v) = way.point(places[-1], side), way.point(places[-1], -side)
        ahead_x, ahead_y = (y - v) / 3.6, (u - x) / 3.6
        outline += f"C{_xy((x + ahead_x, y + ahead_y), (u + ahead_x, v + ahead_y), (u, v))}"
    halo = f'stroke="#fffbd0" stroke-opacity=".6" stroke-width="{way.width * 0.22:.0f}"'
    return f'<path class="glow" d="{outline}Z" fill="#fff48a" {halo}/>'


@cache
def _root(way: Route, colour: str) -> str:
    """The jellyfish's own arm, from under the bell to the first card."""
    left, right = way.point(0, -_NECK), way.point(0, _NECK)
    waist_left, waist_right = (way.point(-40 / way.step, side) for side in (-0.6, 0.6))
    rounded = f"Q{_xy(way.point(0.42), left)}"
    return path(f"M{_xy(left)}Q{_xy(waist_left, (500, 500))}Q{_xy(waist_right, right)}{rounded}Z", colour)


def _curl(arm: int, upright: bool, colour: str) -> str:
    spine = (420 + 450j, 372 + 440j, 330 + 452j, 292 + 440j, 278 + 408j, 296 + 382j, 324 + 386j, 328 + 408j)
    return path(ribbon([for_arm(point, arm, upright) for point in spine], 50, 14), colour)


def _upright(arm: int, arms: tuple[int, ...]) -> bool:
    """The lower arms hang down and the upper reach sideways, except that two players each take a half of the scene."""
    return arm > 1 if len(arms) > 2 else arms[0] // 2 == arms[1] // 2


_read = cache(read)


def strands(names: Sequence[str]) -> Iterator[tuple[tuple[str, str], str]]:
    """Each card's colours and encounter, turned so that a colour shared with the card before stays on its side."""
    left = right = ""
    for name in names:
        first, second, encounter = _read(name)
        left, right = (second, first) if first == right or second == left else (first, second)
        yield (left, right), encounter


def _stops(cards: int, room: float) -> list[float]:
    """Where each card starts, and the last one ends. If they are too many, the oldest share the first third."""
    if cards <= room:
        return list(range(cards + 1))
    squeezed = int(room / 3)
    whole = int(room) - squeezed
    old = cards - whole
    return [squeezed * i / old for i in range(old)] + list(range(squeezed, squeezed + whole + 1))


def _tail(needed: int) -> float:
    """The length kept after the last card. It always has room for a tip, so that winning moves nothing."""
    return max(needed * _GAP, _TIP)


@lru_cache(maxsize=2048)
def _row(
    seat: int, way: Route, names: tuple[str, ...], run: tuple[int, int], needed: int, tip: str | None, colour: str
) -> str:
    stops = _stops(len(names), way.capacity - _tail(needed))
    turned = list(strands((*names, tip) if tip else names))
    start, length = run
    parts = [f'<g data-key="row-{seat}" class="row">']
    if length:
        parts.append(_glow(way, stops[start], stops[start + length]))
    parts.append(_root(way, colour))
    for index, (near, far) in enumerate(pairwise(stops)):
        colours, encounter = turned[index]
        drawn = _segment(way, near, colours, encounter) if far - near == 1 else _sliver(way, near, far, colours)
        note = answering(f"wood {index % 8}", "sway")
        parts.append(f'<g data-key="row-{seat}-{index}" class="segment" data-piece="" {note}>{drawn}</g>')
    if tip:
        parts.append(
            f'<g data-key="row-{seat}-tip" class="segment tip" data-piece="">{_tip(way, stops[-1], turned[-1][0])}</g>'
        )
    if needed:
        parts.append(_gaps(way, stops[-1], needed))
    return "".join(parts) + "</g>"


@cache
def _layouts(arms: tuple[int, ...], colour: str) -> list[tuple[list[Route], str]]:
    """At each size, every seat's route and the markup that comes before the rows."""
    curls = "".join(_curl(arm, _upright(arm, arms), colour) for arm in range(4) if arm not in arms)
    opening = f'<svg class="scene" viewBox="0 0 1000 1000" overflow="visible" aria-hidden="true" {ROUND}>'
    return [
        (
            [route(arm, size, _upright(arm, arms), len(arms) == 2) for arm in arms],
            f'{opening}<g stroke="{INK}" stroke-width="{number(width / 36 + 1.6)}">{curls}',
        )
        for size, (*_, width) in enumerate(SIZES)
    ]


def usual_arms(players: int) -> Sequence[int]:
    """For seats that have not picked their arms."""
    return (0, 2) if players == 2 else range(players)


def scene(
    rows: Sequence[Sequence[str]],
    arms: Sequence[int],
    *,
    runs: Sequence[tuple[int, int]],
    goals: Sequence[int],
    tips: Sequence[str | None],
    look: int | None = None,
) -> str:
    """Inline SVG of the jellyfish and the rows, 1000 × 1000 with a free 200 × 200 square in each corner.

    Each sequence has an entry for each seat: its cards; its arm, from 0 at the top left clockwise to 3; the start and
    length of the run that glows; its goal; and the tip that ends its row, if any. A run that reaches its row's end is
    followed by a dotted gap for each card that it lacks of the goal, so a goal of 0 shows none. Without a `look`, it is
    the rulebook's own jellyfish.
    """
    needs = [
        max(0, goal - length) if not tip and (not row or start + length == len(row)) else 0
        for row, (start, length), goal, tip in zip(rows, runs, goals, tips, strict=True)
    ]
    longest = max(len(row) + _tail(needed) for row, needed in zip(rows, needs, strict=True))
    colour = JELLY_DARK if look is None else looks.arm_colour(look)
    layouts = _layouts(tuple(arms), colour)
    ways, opening = next((layout for layout in layouts if layout[0][0].capacity >= longest), layouts[-1])
    drawn = (
        _row(seat, way, tuple(row), (run[0], run[1]), needed, tip, colour)
        for seat, (row, way, run, needed, tip) in enumerate(zip(rows, ways, runs, needs, tips, strict=True))
    )
    bell = placed("jellyfish", f"bell-{len(arms)}", (500, 492), 300) if look is None else looks.bell(look)
    return f'{opening}{"".join(drawn)}</g><g class="bell" {_GIGGLE}>{bell}</g></svg>'
