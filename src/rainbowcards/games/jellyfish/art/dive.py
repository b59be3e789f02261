"""The pictures of a dive together, each in a 100 × 100 box: a bubble of air, the boat, and the three depths."""

from functools import partial

from rainbowcards.art.drawing import Painter, figure
from rainbowcards.art.motifs import LINE
from rainbowcards.art.svg import INK, WHITE, box, circle, path, put, stroke
from rainbowcards.games.jellyfish.art import creatures

_WATERS = ("#9fe3e6", "#54b0d6", "#35589f")  # from the surface down


def bubble() -> str:
    return circle(50, 50, 44, "#e9fbff", 7) + stroke("M27 47Q29 30 46 26", 8, "#8fd6ea")


def boat() -> str:
    return (
        stroke("M50 8V62", 3.4, INK)
        + path("M54 12Q82 30 82 54H54Z", WHITE, LINE)
        + path("M46 24Q26 38 22 54H46Z", "#ffdc4a", LINE)
        + path("M8 62H92Q86 88 66 88H34Q14 88 8 62Z", "#f2645a", LINE)
        + "".join(circle(x, 74, 4.5, "#dff6f8", 2) for x in (34, 50, 66))
    )


def depth(level: int) -> str:
    """The sea from the side, with the jellyfish in one of its three layers."""
    return (
        box(3, 3, 94, 94, 16, _WATERS[0])
        + path("M3 36Q26 28 50 36T97 36V81Q97 97 81 97H19Q3 97 3 81Z", _WATERS[1])
        + path("M3 66Q26 58 50 66T97 66V81Q97 97 81 97H19Q3 97 3 81Z", _WATERS[2])
        + box(3, 3, 94, 94, 16, "none", 3)
        + put(50, 26 + 24 * level, 46, creatures.jellyfish())
    )


PIECES: dict[str, Painter] = {
    "bubble": figure(bubble),
    "boat": figure(boat),
    **{f"depth-{level}": figure(partial(depth, level)) for level in range(len(_WATERS))},
}
