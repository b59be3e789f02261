"""The lands in which a treasure can be opened. A look picks one by its number, so the list never changes."""

from collections.abc import Callable
from typing import NamedTuple

from rainbowcards.art.motifs import cloud, rainbow
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.svg import (
    WHITE,
    arch,
    around,
    at,
    box,
    circle,
    ellipse,
    faded,
    merged,
    path,
    put,
    star,
    stroke,
    tube,
)
from rainbowcards.games.rainbow.art.scenery import SKY, sky

_LINE = 4
_BARK = "#a9763f"


class Land(NamedTuple):
    sky: tuple[str, ...]  # its colours, from the top down
    far: str
    near: str
    left: Callable[[], str]  # what stands at each side, with its foot at the origin
    right: Callable[[], str]


def _tree(leaves: str, fruit: str) -> str:
    crown = merged(_LINE, circle(0, -215, 62, leaves), circle(-48, -155, 52, leaves), circle(48, -155, 52, leaves))
    spots = ((-55, -160), (-12, -230), (28, -195), (58, -145), (-8, -150))
    return box(-16, -130, 32, 130, 8, _BARK, _LINE) + crown + "".join(circle(x, y, 11, fruit, 3) for x, y in spots)


def _apple_tree() -> str:
    return _tree("#6fcf7a", "#f2484f")


def _cherry_tree() -> str:
    return _tree("#ffb8d9", WHITE)


def _autumn_tree() -> str:
    return _tree("#ff9f45", "#ffd93b")


def _flowers() -> str:
    return "".join(
        tube(f"M{x // 2} 0Q{x} {y // 2} {x} {y}", 7, "#4cc25f", 3)
        + merged(3, *(circle(u, v, 17, fill) for u, v in around(x, y, 24, 6)))
        + circle(x, y, 15, GOLD, 3)
        for x, y, fill in ((0, -200, WHITE), (-58, -115, "#ff8fc0"), (58, -100, "#cb9cf7"))
    )


def _fir() -> str:
    tiers = (
        at(
            0,
            y,
            path("M0-100L70 0Q0 18-70 0Z", "#3f9f7c", _LINE),
            path("M0-100L32-54Q16-42 0-54Q-16-42-32-54Z", WHITE, 3),
            scale=scale,
        )
        for y, scale in ((-40, 1.35), (-115, 1.05), (-180, 0.8))
    )
    return box(-14, -40, 28, 40, 5, _BARK, _LINE) + "".join(tiers)


def _igloo() -> str:
    return (
        path("M-105 0A105 120 0 0 1 105 0Z", WHITE, _LINE)
        + stroke("M-98-42H98M-74-84H74M-35-84V-42M35-84V-42M0-120V-84M-68-42V0M68-42V0", 3, "#8fb8e8")
        + path("M-32 0V-28a32 32 0 0 1 64 0V0Z", "#6f8fd0", _LINE)
    )


def _palm() -> str:
    leaf = path("M0 0Q50-52 104 0Q52-10 0 0Z", "#4cc25f", _LINE)
    leaves = "".join(
        at(10, -210, leaf, turn=-turn if flip else turn, flip=flip) for turn in (25, -12, -55) for flip in (False, True)
    )
    return (
        tube("M-14 0Q-16-120 10-205", 22, "#c98a52", _LINE)
        + leaves
        + circle(-2, -196, 13, "#8e5030", 3)
        + circle(22, -194, 13, "#8e5030", 3)
    )


def _parasol() -> str:
    top = path("M-105-150A105 80 0 0 1 105-150Z", "#f2484f", _LINE) + path(
        "M-38-150Q-34-210 0-230Q34-210 38-150Z", WHITE, _LINE
    )
    return at(10, 0, tube("M0 0V-160", 6, CREAM, 3), top, turn=-10)


def _toadstools() -> str:
    one = (
        path("M-24-80L-30-8Q0 8 30-8L24-80Z", CREAM, _LINE)
        + path("M-78-80C-74-175 74-175 78-80Q0-60-78-80Z", "#f2484f", _LINE)
        + "".join(circle(x, y, r, WHITE, 2) for x, y, r in ((-40, -100, 12), (4, -126, 14), (44, -98, 11)))
    )
    return at(-20, 0, one, scale=1.15) + at(62, 14, one, scale=0.6, turn=12)


def _cactus() -> str:
    return (
        tube("M0-10V-200M0-70Q-62-64-62-140M0-100Q60-96 60-170", 38, "#5fbf77", _LINE)
        + stroke("M-4-180v14M6-130v14M-5-50v14M-62-128v12M60-156v12", 3)
        + circle(8, -222, 13, "#ff8fc0", 3)
    )


def _tent() -> str:
    return (
        path(star(0, -290, 30, 14), "#ffec96", 3)
        + path(star(75, -225, 17, 8), "#ffec96", 3)
        + path("M0-170L108 0H-108Z", "#ff9330", _LINE)
        + path("M0-130Q10-40 48 0H-48Q-10-40 0-130Z", "#ffec96", _LINE)
    )


def _moon() -> str:
    moon = path("M10-70A70 70 0 1 0 66 28A58 58 0 0 1 10-70Z", "#ffec96", _LINE)
    return at(0, -330, moon) + path(star(70, -400, 16, 7), "#ffec96", 3) + _toadstools()


def _castle() -> str:
    tower = (
        box(-26, -130, 52, 130, 0, CREAM, _LINE)
        + path("M-36-130L0-200L36-130Z", "#ff8fc0", _LINE)
        + box(-8, -108, 16, 28, 8, "#8587e6", 3)
    )
    return (
        at(0, -30, tower, scale=1.25)
        + box(-60, -85, 120, 85, 0, CREAM, _LINE)
        + at(-72, 0, tower)
        + at(72, 0, tower)
        + path("M-22 0V-36a22 22 0 0 1 44 0V0Z", _BARK, _LINE)
    )


LANDS = (
    Land(SKY, "#bde6b4", "#9bd98d", _apple_tree, _flowers),
    Land(("#434c9c", "#4a54a6", "#525db0", "#5b67ba", "#6672c3", "#727ecb"), "#4f8f9a", "#44808a", _tent, _moon),
    Land(
        ("#ffc9e0", "#ffd2e4", "#ffdbe8", "#ffe3ea", "#ffebec", "#fff2ee"),
        "#d5efbc",
        "#b8e4a0",
        _cherry_tree,
        _cherry_tree,
    ),
    Land(("#62c3f7", "#74cbf8", "#86d3f9", "#98dafa", "#aae1fb", "#bce8fc"), "#37b6d4", "#f8e3b0", _palm, _parasol),
    Land(
        ("#ffc08a", "#ffca94", "#ffd39f", "#ffdcab", "#ffe4b8", "#ffecc6"),
        "#e8b866",
        "#d99f52",
        _autumn_tree,
        _toadstools,
    ),
    Land(("#c5d3ec", "#cdd9ef", "#d5dff2", "#dce5f5", "#e3eaf7", "#eaf0fa"), "#f4f8ff", WHITE, _fir, _igloo),
    Land(("#c9aef5", "#d1b9f7", "#d9c4f8", "#e1cffa", "#e8dafb", "#efe5fc"), "#a9e3cb", "#86d6b4", _castle, _flowers),
    Land(("#ffe873", "#ffeb87", "#ffef9a", "#fff2ac", "#fff5bd", "#fff8ce"), "#f5b98a", "#eda06f", _cactus, _cactus),
)


def land(look: int, line: float) -> str:
    """A picture's background, 1000 × 1120. With a `line`, the hills have outlines."""
    colours, far, near, left, right = LANDS[look % len(LANDS)]
    return (
        sky(1000, 1120, colours)
        + path("M-9 860Q240 760 520 870Q760 780 1009 850V1129H-9Z", far, line)
        + path("M-9 990Q500 880 1009 990V1129H-9Z", near, line)
        + at(125, 1020, left())
        + at(875, 1020, right(), flip=True)
    )


def album_land(line: float) -> str:
    """Where the keepsakes that a device has found live."""
    clouds = (put(x, 424, 200, cloud(line=line / 2)) for x in (300, 500, 700))
    return (
        sky(1000, 900)
        + faded(0.3, rainbow(500, 640, 520, 26))
        + "".join(stroke(arch(500, 640, 520 - 26 * band), line) for band in range(8) if line)
        + "".join(clouds)
        + path("M-9 610Q240 530 520 620Q760 540 1009 600V909H-9Z", "#bde6b4", line)
        + path("M-9 770Q500 660 1009 770V909H-9Z", "#9bd98d", line)
        + ellipse(800, 845, 215, 50, "#84d4ff", line)
    )
