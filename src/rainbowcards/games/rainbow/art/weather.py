"""The sun, the rain cloud and the treasure chest, each in a 100 × 100 box unless it says otherwise."""

from rainbowcards.art.motifs import LINE, cloud, face, sparkle
from rainbowcards.art.palette import DEEP_GOLD, GOLD, coloured_symbol
from rainbowcards.art.svg import INK, WHITE, at, both, box, circle, merged, path, put, star, stroke

_WOOD = "#b9713f"


def sun() -> str:
    return (
        path(star(50, 50, 52, 33, 12, 0.3), "#ffa62e", 2.2)
        + circle(50, 50, 30, "#ffdc4a", 2.2)
        + stroke("M29 39Q33 29 43 26", 3, "#fff3b0")
        + face(50, 49, 46, blush="#ff9273")
    )


def sunset() -> str:
    """The sun, low behind a hill in an evening sky."""
    return (
        box(3, 3, 94, 94, 16, "#ffb98a")
        + path("M3 32V19Q3 3 19 3H81Q97 3 97 19V32Q74 24 50 32T3 32Z", "#d99ad6")
        + put(50, 56, 76, sun())
        + path("M3 72Q28 62 52 73Q76 64 97 71V81Q97 97 81 97H19Q3 97 3 81Z", "#6fb982", 2.2)
        + box(3, 3, 94, 94, 16, "none", 3)
    )


def rain() -> str:
    drop = path("M0-8Q5-1 5 3A5 5 0 0 1-5 3Q-5-1 0-8Z", "#6cc4ff", 2)
    drops = (at(x, y, drop, turn=14) for x, y in ((20, 75), (35, 88), (50, 75), (65, 88), (80, 75)))
    return put(50, 35, 100, cloud("#c2cdea", "#a5b2db", 2.2)) + face(50, 39, 44) + "".join(drops)


def _chest_box() -> str:
    return (
        path("M13 54H87L84 85Q83 90 78 90H22Q17 90 16 85Z", _WOOD, LINE)
        + stroke("M17 69H83M18 79H82", 1.5, "#8e5030")
        + both(path("M22 56H31L32 90H24Z", DEEP_GOLD, 2))
        + box(10, 52, 80, 8, 3, GOLD, LINE)
        + box(41, 55, 18, 20, 6, GOLD, LINE)
        + circle(50, 63, 3, INK)
        + stroke("M50 64V69", 2.6)
    )


def chest() -> str:
    coins = (
        circle(x, y, 7.5, GOLD, 2) for x, y in ((36, 41), (62, 40), (49, 37), (23, 50), (77, 50), (43, 48), (57, 49))
    )
    return (
        path("M15 52L12 28Q14 13 30 13H70Q86 13 88 28L85 52Z", _WOOD, LINE)
        + path("M21 52L19 30Q20 20 31 20H69Q80 20 81 30L79 52Z", "#6e3d33")
        + "".join(coins)
        + put(32, 46, 19, coloured_symbol("red"), turn=-15)
        + put(68, 44, 21, coloured_symbol("violet"), turn=15)
        + _chest_box()
        + sparkle(50, 26, 6, "#fff3b0")
    )


def wide_chest() -> str:
    """An open chest with room for a keepsake, 520 wide, with the middle of its foot at the origin."""
    heap = (
        (-150, -178),
        (150, -180),
        (-205, -152),
        (205, -152),
        *((x, -156 - x % 3 * 5) for x in range(-160, 161, 46)),
    )
    return (
        path("M-232-140L-250-390Q-244-470-170-470H170Q244-470 250-390L232-140Z", _WOOD, 6)
        + path("M-200-140L-216-384Q-212-438-162-438H162Q212-438 216-384L200-140Z", "#ffeeb0", 4)
        + path(star(0, -280, 152, 96, 12, 0.1), WHITE, opacity=0.5)
        + "".join(circle(x, y, 30, GOLD, 4) for x, y in heap)
        + path("M-245-130H245L234-20Q232 0 210 0H-210Q-232 0-234-20Z", _WOOD, 6)
        + stroke("M-236-76H236M-232-38H232", 3, "#8e5030")
        + both(path("M-190-125H-140L-136 0H-184Z", DEEP_GOLD, 5), axis=0)
        + box(-260, -142, 520, 34, 14, GOLD, 6)
        + box(-38, -118, 76, 84, 24, GOLD, 6)
        + circle(0, -84, 11, INK)
        + stroke("M0-80V-58", 9)
    )


def closed_chest() -> str:
    lid = path("M13 54Q13 28 32 28H68Q87 28 87 54Z", _WOOD, LINE) + stroke("M18 42H82", 1.5, "#8e5030")
    return lid + both(path("M22 54Q22 34 30 28H39Q31 36 31 54Z", DEEP_GOLD, 2)) + _chest_box()


def cloud_bank(laughing: bool) -> str:
    """The long cloud that a foot of the arc stands in, in a 400 × 160 box."""
    puffs = ((50, 108, 44), (118, 88, 52), (200, 74, 62), (282, 88, 52), (350, 108, 44))
    return (
        merged(4, *(circle(x, y, r, WHITE) for x, y, r in puffs), box(50, 100, 300, 52, 0, WHITE))
        + path(
            "M10 126Q50 148 96 134Q150 150 200 138Q250 150 304 134Q350 148 390 126Q378 152 350 152H50Q22 152 10 126Z",
            "#dfeafb",
        )
        + face(200, 84, 124, laughing=laughing)
    )
