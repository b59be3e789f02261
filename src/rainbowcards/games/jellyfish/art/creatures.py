"""Who lives in the sea. Each is drawn in a 100 × 100 box, and those that swim face right."""

import math

from rainbowcards.art.motifs import LINE, eye, face, smile, sparkle
from rainbowcards.art.palette import BLUSH, COLOURS, GOLD
from rainbowcards.art.svg import INK, WHITE, at, both, circle, ellipse, path, put, ribbon, star, stroke

JELLY = "#ffc4e1"
JELLY_LIGHT = "#ffe4f2"
JELLY_DARK = "#f795c8"
TENTACLE_COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


def fish(body: str = "#ff9a4d", fins: str = "#ffd35e", line: float = 4) -> str:
    return (
        path("M30 50Q18 30 6 30Q6 44 12 50Q6 56 6 70Q18 70 30 50Z", fins, line)
        + path("M42 30Q46 12 66 26Z", fins, line)
        + path("M24 50C34 18 88 16 94 50C88 84 34 82 24 50Z", body, line)
        + stroke("M41 38Q37 50 41 62", 5, WHITE, opacity=0.7)
        + path("M60 55Q48 52 49 64Q58 66 60 55Z", fins, line * 0.7)
        + eye(74, 45, 6)
        + stroke("M76 59q5 4 10-1", line * 0.8)
    )


def shark() -> str:
    skin, shade = "#7f9cc7", "#6380b0"
    body = "M17 54C28 34 48 27 66 29C83 31 95 41 97 50C95 70 78 80 58 79C40 78 26 68 17 60Z"
    return (
        path("M22 54Q16 36 4 31Q3 46 9 57Q4 66 5 77Q17 72 23 61Z", shade, LINE)
        + path("M40 35Q41 19 37 11Q56 13 63 31Z", shade, LINE)
        + path(body, skin)
        + path("M25 66C44 66 66 52 97 50C95 70 78 80 58 79C44 78 33 73 25 66Z", "#f3f8ff")
        + path(body, "none", LINE)
        + path("M60 56Q76 59 91 54C86 74 64 76 60 56Z", "#8c2f55", 2)
        + path("M62 57l4 7l3.5-6l4 6.5l3.5-6.5l4 5.5l3-6.5l3 4l3-6Q76 59 62 57Z", WHITE, 1.2)
        + path("M50 67Q48 82 36 88Q33 76 38 66", shade, LINE)
        + stroke("M40 46q-2 5 0 10M46 45q-2 5 0 10M57 57q1-3 4-3", 1.8)
        + circle(70, 44, 7, WHITE, 1.6)
        + eye(71.5, 44.5, 4)
        + stroke("M62 34.5L77 38.5", 2.8)
        + circle(89, 45, 1, INK)
    )


def school() -> str:
    shoal = ((72, 50, 52, "#3fd0c0"), (35, 23, 50, "#ff9ec4"), (33, 77, 50, "#62b6f7"))
    return "".join(put(x, y, size, fish(body, "#d5f8ee", 4.8), turn=-8) for x, y, size, body in shoal)


def rare() -> str:
    """A crowned golden seahorse."""
    skin, fin = "#ffc93c", "#ff7fb5"
    body = (
        "M46 17C58 15 66 22 68 31L81 33Q86 38 81 44L66 44Q62 48 57 49C72 58 68 74 54 79Q47 82 50 87Q54 90 57 85"
        "Q62 82 63 88C62 100 38 100 37 83C36 70 32 62 38 48C26 40 30 20 46 17Z"
    )
    return (
        path("M38 55Q26 47 19 53Q22 58 18 62Q23 65 22 71Q31 73 38 68Z", fin, LINE)
        + path("M38 20Q27 17 27 26Q19 30 26 37Q22 46 36 47Z", fin, LINE)
        + path(body, skin)
        + path("M57 49C72 58 68 74 54 79Q44 66 57 49Z", "#fff1bd")
        + stroke("M54 58h9M52 65h12M53 72h8", 1.6, "#f0a020")
        + path(body, "none", LINE)
        + at(46, 18, path("M-9 0L-11-13L-5-8L0-15L5-8L11-13L9 0Z", "#bb68e8", 2.2), turn=-10)
        + eye(54, 31, 4.6)
        + ellipse(47, 39, 4.4, 3, BLUSH)
        + stroke("M58 40q3 2 6 0", 1.6)
        + path(star(83, 66, 12, 4, 4, 0.1), WHITE, 1.8)
        + path(star(78, 15, 9, 3, 4, 0.1), WHITE, 1.8)
        + path(star(19, 85, 9, 3, 4, 0.1), WHITE, 1.8)
    )


DOME = "M5 68C2 30 22 8 50 8C78 8 98 30 95 68Q94 80 50 80Q6 80 5 68Z"
FRILL = "M7 70C-1 80 10 90 18 83C20 94 33 95 38 87C43 97 57 97 62 87C67 95 80 94 82 83C90 90 101 80 93 70Z"
FRILL_FOLDS = both(stroke("M19 78l-1 5M39 81l-1 6", 1.4))
_FISH_IN_BELL = {
    0: (),
    2: ((35, 31, 26), (65, 31, 26)),
    3: ((26, 37, 23), (50, 24, 23), (74, 37, 23)),
    4: ((23, 41, 21), (38, 25, 21), (62, 25, 21), (77, 41, 21)),
}


def bell(fishes: int = 0) -> str:
    """The jellyfish without its arms, with so many fish sheltering inside."""
    spots = both(circle(27, 33, 3.6, JELLY_DARK), circle(38, 23, 2.4, JELLY_DARK)) + circle(50, 32, 4.5, JELLY_DARK)
    shoal = (put(x, y, size, fish(line=4.4), flip=x > 50) for x, y, size in _FISH_IN_BELL[fishes])
    return (
        path(FRILL, JELLY_DARK, 1.8)
        + FRILL_FOLDS
        + path(DOME, JELLY, 1.8)
        + path("M11 50C13 27 29 13 50 13C71 13 87 27 89 50Q50 38 11 50Z", JELLY_LIGHT)
        + ("".join(shoal) or spots + stroke("M15 38Q18 25 28 19", 2.6, WHITE))
        + face(50, 58, 60)
    )


def _arm(x: float, spread: float, length: float) -> list[complex]:
    """The middle of an arm that hangs from the bell and ripples, its end `spread` to the side of its root."""
    shares = [i / 12 for i in range(13)]
    return [complex(x + spread * t**1.2 + 4.6 * t**0.6 * math.sin(t * 7.4 + x / 40), 48 + length * t) for t in shares]


def jellyfish() -> str:
    """The whole rainbow jellyfish."""
    arms = ((29, -19, 38), (37.4, -12, 45), (45.8, -4, 49), (54.2, 4, 48), (62.6, 12, 45), (71, 19, 38))
    waving = (
        path(ribbon(_arm(*arm), 8, 5.6), COLOURS[colour].fill, 1.2)
        for arm, colour in zip(arms, TENTACLE_COLOURS, strict=True)
    )
    return "".join(waving) + put(50, 29, 66, bell())


def crab() -> str:
    shell = "#ff7a66"
    return (
        both(
            stroke("M28 70Q16 72 14 82M32 76Q24 80 24 88M28 58Q16 54 16 42M42 50V38", 3.4),
            path("M16 44C2 40 4 22 12 20L16 31L23 21C31 28 28 42 16 44Z", shell, LINE),
        )
        + ellipse(50, 64, 27, 19, shell, LINE)
        + both(circle(41, 37, 7, WHITE, 2))
        + eye(42, 37, 3.4)
        + eye(58, 37, 3.4)
        + smile(50, 63, 9, LINE)
    )


def starfish() -> str:
    return (
        path(star(50, 54, 52, 25, 5, 0.32), "#ffab7a", LINE)
        + face(50, 52, 34, laughing=False)
        + sparkle(50, 28, 4, GOLD)
    )
