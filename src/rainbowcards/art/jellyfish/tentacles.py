"""The scene at the table: the jellyfish, with each player's row growing from one of its arms."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from rainbowcards.art.drawing import ROUND
from rainbowcards.art.jellyfish.cards import read
from rainbowcards.art.jellyfish.creatures import JELLY_DARK
from rainbowcards.art.jellyfish.routes import LANES, Room, Route, route
from rainbowcards.art.palette import COLOURS, GOLD
from rainbowcards.art.pen import INK, Point, at, circle, number, path, tube
from rainbowcards.art.sheets import placed

# Lengths along a route, in cards.
_GAP = 0.62
_TIP = 1.35
_NECK = 0.7
"""The tentacle's width where two cards meet, as a share of its full width."""


def _xy(*points: Point) -> str:
    return " ".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _curve(way: Route, start: float, end: float, side: float = 0, end_side: float | None = None) -> str:
    """One cubic that follows the route, passing through it at a third and at two thirds of the way."""
    drift = 0 if end_side is None else end_side - side
    a, b, c, d = (complex(*way.point(start + (end - start) * i / 3, side + drift * (i / 3) ** 2)) for i in range(4))
    handles = ((-5 * a + 18 * b - 9 * c + 2 * d) / 6, (2 * a - 9 * b + 18 * c - 5 * d) / 6, d)
    return "C" + _xy(*((z.real, z.imag) for z in handles))


def _flank(way: Route, start: float, end: float, side: int) -> str:
    """One side of a plump segment, from neck to neck."""
    shoulder = 0.2 if end > start else -0.2
    return (
        f"Q{_xy(way.point(start + shoulder / 8, side), way.point(start + shoulder, side))}"
        f"{_curve(way, start + shoulder, end - shoulder, side)}"
        f"Q{_xy(way.point(end - shoulder / 8, side), way.point(end, side * _NECK))}"
    )


def _marks(way: Route, place: float, colours: tuple[str, str]) -> str:
    return "".join(
        placed("common", f"mark-{colour}", way.point(place, side * 0.49), way.width * 0.41)
        for side, colour in zip((-1, 1), colours, strict=True)
    )


@lru_cache(maxsize=8192)
def _segment(way: Route, start: float, colours: tuple[str, str], encounter: str) -> str:
    end = start + 1
    spine = f"L{_xy(way.point(end))}{_curve(way, end, start)}Z"
    strands = "".join(
        path(f"M{_xy(way.point(start, side * _NECK))}{_flank(way, start, end, side)}{spine}", COLOURS[colour].fill)
        for side, colour in zip((-1, 1), colours, strict=True)
    )
    if not encounter:
        return strands + _marks(way, start + 0.5, colours)
    visitor = placed("jellyfish", f"token-{encounter}", way.point(start + 0.7), way.width * 0.62)
    return strands + visitor + _marks(way, start + 0.26, colours)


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
    halves = (
        path(
            f"M{_xy(way.point(start, side * _NECK))}Q{_xy(way.point(start, side), way.point(start + 0.2, side))}"
            f"{_curve(way, start + 0.2, end, side, 0)}{_curve(way, end, start)}Z",
            COLOURS[colour].fill,
        )
        for side, colour in zip((-1, 1), colours, strict=True)
    )
    return "".join(halves) + _marks(way, start + 0.3, colours) + circle(*way.point(end), way.width * 0.12, GOLD)


@lru_cache(maxsize=2048)
def _gaps(way: Route, start: float, count: int) -> str:
    outlines = []
    for i in range(count):
        near, far = start + i * _GAP + 0.1, start + (i + 1) * _GAP
        corners = [way.point(place, side * 0.78) for place, side in ((near, -1), (far, -1), (far, 1), (near, 1))]
        middle = (near + far) / 2
        sides = [way.point(middle, -0.8), way.point(far), way.point(middle, 0.8), way.point(near)]
        turns = "".join(f"Q{_xy(corner, side)}" for corner, side in zip(corners, sides, strict=True))
        outlines.append(f'<path d="M{_xy(sides[-1])}{turns}"/>')
    dots = f'stroke-dasharray="1 {way.width / 9:.0f}" stroke-opacity=".55"'
    return f'<g class="needed" fill="#fff" fill-opacity=".35" {dots}>{"".join(outlines)}</g>'


@lru_cache(maxsize=2048)
def _glow(way: Route, start: float, end: float) -> str:
    inset = min(0.36, (end - start) / 3)
    pieces = max(1, round(end - start))
    stops = [start + inset + (end - start - 2 * inset) * i / pieces for i in range(pieces + 1)]
    d = f"M{_xy(way.point(stops[0]))}" + "".join(_curve(way, a, b) for a, b in pairwise(stops))
    return (
        f'<g class="glow" fill="none"><path d="{d}" stroke="#fff7b8" stroke-width="{way.width * 1.46:.0f}" opacity=".5"/>'
        f'<path d="{d}" stroke="#fffbd6" stroke-width="{way.width * 1.26:.0f}"/></g>'
    )


@cache
def _root(way: Route) -> str:
    """The jellyfish's own arm, from under the bell to the first card."""
    left, right = way.point(0, -_NECK), way.point(0, _NECK)
    bend_left, bend_right = way.point(-50 / way.step, -0.5), way.point(-50 / way.step, 0.5)
    return path(f"M{_xy(left)}Q{_xy(bend_left, (500, 500))}Q{_xy(bend_right, right)}Z", JELLY_DARK)


@cache
def _curl(arm: int) -> str:
    curl = tube("M-90-40C-130-60-160-30-190-46C-216-62-204-100-178-96C-164-92-166-76-176-74", 20, JELLY_DARK, 4.5)
    upright = curl if arm < 2 else f'<g transform="scale(1 -1)">{curl}</g>'
    return at(500, 500, upright, flip=arm in (1, 2))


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
def _row(seat: int, way: Route, names: tuple[str, ...], run: tuple[int, int], needed: int, tip: str | None) -> str:
    stops = _stops(len(names), way.capacity - _tail(needed))
    turned = list(strands((*names, tip) if tip else names))
    start, length = run
    parts = [f'<g data-key="row-{seat}" class="row">']
    if length:
        parts.append(_glow(way, stops[start], stops[start + length]))
    parts.append(_root(way))
    for index, (near, far) in enumerate(pairwise(stops)):
        colours, encounter = turned[index]
        drawn = _segment(way, near, colours, encounter) if far - near == 1 else _sliver(way, near, far, colours)
        parts.append(f'<g data-key="row-{seat}-{index}" class="segment">{drawn}</g>')
    if tip:
        parts.append(f'<g data-key="row-{seat}-tip" class="segment tip">{_tip(way, stops[-1], turned[-1][0])}</g>')
    if needed:
        parts.append(_gaps(way, stops[-1], needed))
    return "".join(parts) + "</g>"


@cache
def _frame(arms: tuple[int, ...], lanes: int) -> tuple[str, str]:
    """What comes before the rows, and what comes after."""
    line = number(route(0, lanes, "quarter").width / 36 + 1.4)
    curls = "".join(_curl(arm) for arm in range(4) if arm not in arms)
    bell = placed("jellyfish", f"bell-{len(arms)}", (500, 496), 290)
    return (
        f'<svg class="scene" viewBox="0 0 1000 1000" aria-hidden="true" {ROUND}>{curls}'
        f'<g stroke="{INK}" stroke-width="{line}">',
        f'</g><g class="bell">{bell}</g></svg>',
    )


def _room(arms: Sequence[int]) -> Room:
    if len(arms) > 2:
        return "quarter"
    return "tall" if arms[0] // 2 == arms[1] // 2 else "wide"


def scene(
    rows: Sequence[Sequence[str]],
    arms: Sequence[int],
    *,
    runs: Sequence[tuple[int, int]],
    goal: int,
    tips: Sequence[str | None],
) -> str:
    """Inline SVG of the jellyfish and the rows, 1000 × 1000 with a free 200 × 200 square in each corner.

    Each sequence has an entry for each seat: its cards; its arm, from 0 at the top left clockwise to 3; the start and
    length of the run that glows; and the tip that ends its row, if any. A run that reaches its row's end is followed by
    a dotted gap for each card that it lacks of `goal`.
    """
    needs = [
        max(0, goal - length) if not tip and (not row or start + length == len(row)) else 0
        for row, (start, length), tip in zip(rows, runs, tips, strict=True)
    ]
    longest = max(len(row) + _tail(needed) for row, needed in zip(rows, needs, strict=True))
    room = _room(arms)
    lanes = next((count for count in LANES if route(0, count, room).capacity >= longest), LANES[-1])
    before, after = _frame(tuple(arms), lanes)
    drawn = (
        _row(seat, route(arm, lanes, room), tuple(row), (run[0], run[1]), needed, tip)
        for seat, (row, arm, run, needed, tip) in enumerate(zip(rows, arms, runs, needs, tips, strict=True))
    )
    return before + "".join(drawn) + after
