"""The seas in which a photograph can be taken. A look picks one by its number, so the list never changes."""

from collections.abc import Callable
from typing import NamedTuple

from rainbowcards.art.motifs import sparkle
from rainbowcards.art.svg import INK, WHITE, at, box, circle, merged, path, stroke, tube
from rainbowcards.games.jellyfish.art.scenery import CORAL, DEPTHS, SAND, water, weed

_LINE = 4


class Sea(NamedTuple):
    depths: tuple[str, ...]  # the water's colours, from the top down
    floor: str
    left: Callable[[], str]  # what stands on the floor at each side, with its foot at the origin
    right: Callable[[], str]


def _weeds(fill: str = "#38ad8e") -> str:
    return merged(2, weed(-50, 10, 190, fill), weed(45, 10, 260, fill))


def _kelp() -> str:
    return _weeds("#2f9160")


def _corals() -> str:
    return at(-20, 0, tube(CORAL, 12, "#ff93ad", 2), scale=1.9) + at(75, 14, tube(CORAL, 12, "#ffc36b", 3), scale=1.1)


def _sandcastle() -> str:
    tower = "M-34 0V-110H-20V-96H-7V-110H7V-96H20V-110H34V0Z"
    return (
        path("M0-160V-215L42-200L0-185", "#ff6fae", _LINE)
        + at(0, 0, path(tower, "#f3cd7e", _LINE), scale=1.45)
        + "".join(at(x, 0, path(tower, "#f8dc9c", _LINE)) for x in (-76, 76))
        + path("M-20 0V-38a20 20 0 0 1 40 0V0Z", "#a9763f", _LINE)
    )


def _anchor() -> str:
    iron = "#8e9ab8"
    shape = "M0-165V-6M-42-135H42M-72-62Q-62-6 0-6Q62-6 72-62M-88-44L-72-66L-50-52M88-44L72-66L50-52"
    ring = "M0-165a20 20 0 1 1 .1 0"
    return at(0, 0, tube(shape + ring, 15, iron, _LINE), turn=12)


def _wreck() -> str:
    hull = "M-120-85H60V-110H120Q116-20 70 10H-70Q-105-20-120-85Z"
    ship = (
        tube("M-10-85V-235", 9, "#8e5030", _LINE)
        + path("M-2-225Q60-190 58-125L40-138L28-118L12-134L-2-118Z", "#fffaf0", _LINE)
        + path(hull, "#b9713f", _LINE)
        + "".join(circle(x, -48, 13, "#5c3a33", _LINE) for x in (-55, 0, 55))
    )
    return at(0, 10, ship, turn=-9)


def _spires(light: str, dark: str) -> str:
    spire = path("M-30 10L-38-120L0-180L38-120L30 10Z", light, _LINE) + path("M0-176L35-119L28 8H2Z", dark, opacity=0.7)
    return at(-55, 5, spire, scale=0.7, turn=-22) + at(58, 5, spire, scale=0.8, turn=20) + at(0, 0, spire, scale=1.2)


def _crystals() -> str:
    return _spires("#ffc9f2", "#e58fdc") + sparkle(80, -190, 22, WHITE)


def _ice() -> str:
    blocks = ((-105, -70, 110), (5, -70, 100), (-55, -140, 105))
    return "".join(
        box(x, y, wide, 76, 14, "#f2fbff", _LINE) + stroke(f"M{x + 18} {y + 40}v-22h22", 6, "#b5e2f7")
        for x, y, wide in blocks
    )


def _lanterns() -> str:
    stalks = ((-70, -130, "#8ff5dc"), (0, -210, "#ffe95c"), (70, -150, "#ffa8e0"))
    return "".join(
        tube(f"M{x // 3} 10Q{x - 20} {y // 2} {x} {y}", 6, "#5fd6c6", 3)
        + circle(x, y, 44, fill, opacity=0.3)
        + circle(x, y, 23, fill, _LINE)
        for x, y, fill in stalks
    )


def _sponges() -> str:
    pipes = ((-58, 120, -12), (56, 140, 12), (0, 195, 0))
    return "".join(
        at(
            x / 2,
            10,
            path(f"M-18 0L-30-{high}Q0-{high + 22} 30-{high}L18 0Z", "#b98cf0", _LINE),
            path(f"M-19-{high - 2}q19-13 38 0q-19 13-38 0Z", INK),
            turn=turn * 1.6,
        )
        for x, high, turn in pipes
    )


SEAS = (
    Sea(DEPTHS, SAND, _sandcastle, _weeds),
    Sea(("#5566b8", "#4d5cad", "#4653a2", "#404b97", "#3a438c", "#353c82"), "#7079bd", _lanterns, _lanterns),
    Sea(("#ffe9bd", "#ffdfb5", "#ffd4b0", "#ffc8ae", "#fdbcb0", "#f8b0b4"), "#fff1d0", _sponges, _weeds),
    Sea(("#c8f0b4", "#b8e9ad", "#a7e1a7", "#96d8a2", "#86cf9e", "#76c59b"), "#e4dca0", _kelp, _anchor),
    Sea(("#dcc8fb", "#d2bbf7", "#c7aef2", "#bca1ec", "#b095e6", "#a489df"), "#e9d9fa", _crystals, _crystals),
    Sea(("#7cc8fb", "#6ebdf7", "#61b2f2", "#55a6ec", "#4a9ae5", "#418edd"), SAND, _corals, _sponges),
    Sea(("#f4fcff", "#e9f8fe", "#ddf3fd", "#d0edfb", "#c3e6f9", "#b6dff7"), WHITE, _ice, _ice),
    Sea(("#63c9c0", "#56beb9", "#4ab2b2", "#40a6ab", "#379aa3", "#308e9b"), "#d9cb9a", _wreck, _kelp),
)


def sea(look: int, line: float) -> str:
    """A photograph's background, 1000 × 1120. With a `line`, the floor has an outline."""
    depths, floor, left, right = SEAS[look % len(SEAS)]
    return (
        water(1000, 1120, depths)
        + circle(500, 400, 300, WHITE, opacity=0.14)
        + path("M-9 1040Q200 1004 420 1045T800 1040T1009 1030V1129H-9Z", floor, line)
        + at(140, 1070, left())
        + at(860, 1070, right(), flip=True)
    )


def album_sea(line: float) -> str:
    """Where the sea creatures that a device has found live."""
    weeds = (
        weed(x, 790, height, "#4bb8a6") for x, height in ((30, 330), (300, 170), (500, 250), (700, 180), (975, 350))
    )
    bubbles = ((45, 60, 14), (68, 25, 8), (500, 50, 12), (965, 190, 13), (945, 150, 8), (255, 470, 10), (745, 460, 11))
    return (
        water(1000, 900)
        + merged(line / 2, *weeds)
        + path("M-9 770Q200 734 420 775T800 770T1009 760V909H-9Z", SAND, line)
        + "".join(circle(x, y, r, "#dff6f8", line) for x, y, r in bubbles)
    )
