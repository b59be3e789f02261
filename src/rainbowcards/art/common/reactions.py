"""The pictures that players can send each other, each in a 100 × 100 box."""

from rainbowcards.art.motifs import LINE, cheeks, eye, eyes, face, laugh, sparkle
from rainbowcards.art.palette import COLOURS, silhouette
from rainbowcards.art.svg import INK, at, both, box, circle, ellipse, merged, stroke

SKIN = "#ffdc4a"


def _head() -> str:
    return circle(50, 50, 43, SKIN, LINE)


def _hand(fill: str = SKIN) -> str:
    """Open, with its wrist at the origin."""
    fingers = (
        at(x, -26, box(-5.5, -length, 11, length + 8, 5.5, fill), turn=turn)
        for x, length, turn in ((-14, 31, -12), (-4, 38, -3), (6, 36, 6), (15, 27, 17))
    )
    thumb = at(-12, -10, box(-6, -29, 12, 32, 6, fill), turn=-52)
    return merged(LINE, *fingers, thumb, box(-20, -34, 41, 36, 17, fill))


def heart() -> str:
    return silhouette("red", COLOURS["red"].fill, LINE) + face(50, 44, 50, blush="#ffc2c2")


def applause() -> str:
    hands = at(72, 84, _hand("#f6b73c"), scale=0.9, turn=-14) + at(54, 92, _hand(), scale=0.9, turn=-32)
    return hands + stroke("M12 26L5 20M26 16L22 7M42 13L43 4", 3.4) + sparkle(88, 16, 9)


def oh_no() -> str:
    return (
        _head()
        + eyes(50, 45, 15, 5)
        + both(stroke("M26 34Q34 33 40 27", LINE))
        + ellipse(50, 68, 8, 10, INK)
        + both(at(18, 72, ellipse(0, 0, 10, 16, SKIN, LINE), turn=-16))
    )


def laughter() -> str:
    return _head() + cheeks(50, 54, 29, 7) + both(stroke("M26 43Q34 30 42 43", 3.6)) + laugh(50, 55, 20)


def wave() -> str:
    return at(46, 88, _hand(), scale=1.15, turn=14) + stroke("M13 34Q14 22 23 15M88 56Q88 68 79 76", 3.4)


def thinking() -> str:
    return (
        circle(45, 56, 39, SKIN, LINE)
        + eye(36, 48, 4.6)
        + eye(61, 46, 4.6)
        + stroke("M28 38h13M54 34q7-6 14 0M38 70q9-4 18-2", LINE)
        + ellipse(34, 86, 14, 9, SKIN, LINE)
        + circle(79, 24, 3.5, "#fff", 2)
        + circle(89, 11, 8, "#fff", 2)
    )


REACTIONS = {
    "heart": heart,
    "applause": applause,
    "oh-no": oh_no,
    "laugh": laughter,
    "wave": wave,
    "thinking": thinking,
}
