"""The logo, the trophy, the sparkle and the curtain."""

from rainbowcards.art.common.avatars import rabbit
from rainbowcards.art.motifs import LINE, cloud, face, sparkle
from rainbowcards.art.palette import COLOURS, DEEP_GOLD, GOLD, SPECTRUM, symbol
from rainbowcards.art.svg import WHITE, at, both, box, circle, ellipse, path, put, star, stroke, tube


def logo() -> str:
    """Cards, fanned out behind a smiling cloud."""
    fan = (
        at(50, 84, box(-17, -73, 34, 54, 6, COLOURS[colour].fill, LINE), put(0, -56, 22, symbol(colour)), turn=turn)
        for colour, turn in (("red", -27), ("blue", 27), ("yellow", 0))
    )
    return at(0, -5, *fan, put(50, 76, 84, cloud(line=3)), face(50, 79, 40))


def trophy() -> str:
    return (
        both(tube("M28 22H15C13 40 22 47 33 48", 4, GOLD, LINE))
        + path("M44 58H56Q55 72 63 79H37Q45 72 44 58Z", DEEP_GOLD, LINE)
        + box(28, 78, 44, 15, 4, "#8a63de", LINE)
        + path(star(50, 86, 6, 2.8), GOLD)
        + path("M26 14H74C76 48 66 63 50 63C34 63 24 48 26 14Z", GOLD, LINE)
        + stroke("M32 23Q32 30 33 35", 3, "#fff3bd")
        + box(22, 9, 56, 8, 4, "#ffe183", LINE)
        + face(50, 35, 36)
        + sparkle(12, 64, 7)
        + sparkle(88, 60, 5)
        + sparkle(90, 9, 6)
    )


def glint() -> str:
    """A sparkle that shows on any ground."""
    return path("M50 4Q57 43 96 50Q57 57 50 96Q43 57 4 50Q43 43 50 4Z", "#ffb8ea", 6)


def curtain() -> str:
    """A rabbit that peeps through a stage curtain, in a 400 × 300 box."""
    cloth, fold = "#ec5a72", "#cc3d5e"
    drape = path(
        "M22 30H200C196 80 150 110 138 170Q134 230 160 272Q140 284 116 274Q92 286 68 274Q44 284 22 274Z", cloth, 5
    ) + stroke("M58 70Q50 170 60 256M104 70Q86 170 104 258M152 70Q132 100 122 130", 6, fold)
    paw = ellipse(141, 214, 17, 14, WHITE, 5) + stroke("M126 209h9M126 219h9", 3)
    flags = (
        at(56 + 48 * i, 34, path("M-24 0H24C24 44-24 44-24 0Z", COLOURS[colour].fill, 5))
        for i, colour in enumerate(SPECTRUM)
    )
    return (
        box(8, 258, 384, 34, 14, "#e9b77d", 5)
        + box(30, 30, 340, 232, 0, "#463f86", 5)
        + sparkle(200, 92, 9)
        + ellipse(200, 246, 46, 26, WHITE, 5)
        + put(200, 162, 176, rabbit(), turn=5)
        + both(drape, paw, axis=200)
        + "".join(flags)
        + box(14, 18, 372, 18, 9, GOLD, 5)
        + both(circle(18, 27, 13, GOLD, 5), axis=200)
    )
