"""The animals that players choose to be, each on a round badge in a 100 × 100 box."""

from rainbowcards.art.motifs import LINE, cheeks, eye, eyes, laugh
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.svg import INK, WHITE, at, both, circle, ellipse, merged, path, stroke

PINK = "#ffb3c1"


def badge(fill: str) -> str:
    return circle(50, 50, 50, fill)


def _muzzle(y: float, nose: str = INK) -> str:
    lips = stroke("M0 2V5M-6 6Q-3 10 0 5Q3 10 6 6", 1.9)
    return at(50, y, lips, path("M-4-2Q0-4 4-2Q4 2 0 3Q-4 2-4-2Z", nose, 1.2))


def fox() -> str:
    fur = "#ff8a3d"
    head = "M50 28C70 28 81 40 83 53L89 61C80 76 63 85 50 85C37 85 20 76 11 61L17 53C19 40 30 28 50 28Z"
    return (
        both(path("M20 48Q15 28 22 14Q37 18 45 32Z", fur, LINE), path("M25 38Q23 29 25 22Q33 26 36 32Z", "#7a3b35"))
        + path(head, fur)
        + path("M11 61C26 54 42 58 50 70C58 58 74 54 89 61C80 76 63 85 50 85C37 85 20 76 11 61Z", CREAM)
        + path(head, "none", LINE)
        + both(ellipse(36, 43, 3.6, 2.2, "#ffd2a8"))
        + eyes(50, 53, 14, 4.2)
        + cheeks(50, 66, 22, 5)
        + _muzzle(68)
    )


def owl() -> str:
    feathers = "#a9795b"
    return (
        path(
            "M20 19Q30 25 38 24Q50 20 62 24Q70 25 80 19Q83 29 80 37C92 66 75 88 50 88C25 88 8 66 20 37Q17 29 20 19Z",
            feathers,
            LINE,
        )
        + path("M31 80Q34 67 50 67Q66 67 69 80Q50 93 31 80Z", "#ecc9a0")
        + both(circle(36, 49, 16, CREAM))
        + both(circle(36, 49, 9.5, GOLD))
        + eyes(50, 49, 14, 6)
        + path("M44.5 58Q50 53 55.5 58Q54 65 50 68Q46 65 44.5 58Z", "#ff9330", 2)
        + stroke("M39 75q3 4 6 0M55 75q3 4 6 0M47 80q3 4 6 0M45 28l5 5l5-5", 1.8, "#7d543e")
    )


def frog() -> str:
    skin = "#78d061"
    return (
        merged(LINE, ellipse(50, 59, 37, 25, skin), both(circle(31, 34, 14, skin)))
        + path("M19 68Q50 82 81 68Q70 84 50 84Q30 84 19 68Z", "#cdf09d")
        + both(circle(31, 34, 9.5, WHITE))
        + eyes(50, 34.5, 18, 5.4)
        + both(circle(46, 50, 1.3, INK))
        + cheeks(50, 58, 26, 6)
        + path("M33 58Q50 63 67 58C63 78 37 78 33 58Z", INK, 2)
        + path("M41 69Q50 63 59 69Q50 76 41 69Z", "#ff7d92")
    )


def bear() -> str:
    fur = "#bd7f4e"
    return (
        both(circle(25, 29, 12, fur, LINE), circle(25, 29, 6, "#f3cfa3"))
        + ellipse(50, 55, 34, 31, fur, LINE)
        + ellipse(50, 66, 15, 12.5, "#f9e0bb")
        + eyes(50, 50, 15, 4.2)
        + cheeks(50, 62, 23, 5)
        + _muzzle(63)
    )


def cat() -> str:
    fur = "#b4bbd0"
    return (
        both(path("M18 50Q15 28 22 16Q36 20 44 31Z", fur, LINE), path("M24 38Q22 30 25 24Q32 27 35 32Z", PINK))
        + ellipse(50, 56, 35, 28, fur, LINE)
        + stroke("M50 31V40M42 32L43 38M58 32L57 38", 3, "#7f88a8")
        + ellipse(50, 68, 14, 10.5, WHITE)
        + eyes(50, 53, 15, 4.8)
        + cheeks(50, 64, 22, 5)
        + both(stroke("M22 60L9 57M22 66L11 69", 1.7))
        + _muzzle(63, "#ff7d92")
    )


def rabbit() -> str:
    return (
        both(at(37, 27, ellipse(0, 0, 9, 21, WHITE, LINE), ellipse(0, 0, 4, 14, PINK), turn=-10))
        + path("M50 38C70 38 80 54 80 67C80 82 65 88 50 88C35 88 20 82 20 67C20 54 30 38 50 38Z", WHITE, LINE)
        + eyes(50, 61, 13, 4.2)
        + cheeks(50, 71, 20, 5.5)
        + path("M46.5 75V80.5H53.5V75L50 73Z", WHITE, 1.5)
        + _muzzle(68, "#ff7d92")
    )


def panda() -> str:
    dark = "#433f66"
    return (
        both(circle(25, 29, 12, dark, LINE))
        + ellipse(50, 55, 35, 31, WHITE, LINE)
        + both(at(35, 53, ellipse(0, 0, 9, 12, dark), turn=28), circle(36, 52, 5.2, WHITE))
        + eye(36.5, 52, 3.4)
        + eye(63.5, 52, 3.4)
        + cheeks(50, 69, 21, 5)
        + laugh(50, 70, 5.5)
        + ellipse(50, 63.5, 5, 3.4, INK)
    )


def penguin() -> str:
    return (
        stroke("M50 22Q48 14 42 13M51 22Q53 15 58 14", 3)
        + ellipse(50, 54, 34, 33, "#454c7d", LINE)
        + path("M50 45C44 28 22 34 22 58C22 76 36 85 50 85C64 85 78 76 78 58C78 34 56 28 50 45Z", WHITE)
        + eyes(50, 54, 13, 4.4)
        + cheeks(50, 66, 19, 5)
        + path("M41 63Q50 56 59 63Q55 72 50 72Q45 72 41 63Z", "#ffa62e", 2)
        + stroke("M43 64Q50 67 57 64", 1.4)
    )


_ANIMALS = {
    "fox": (fox, "#bfeee0"),
    "owl": (owl, "#dcd2fb"),
    "frog": (frog, "#ffdbe6"),
    "bear": (bear, "#ffeeb0"),
    "cat": (cat, "#ffdcc0"),
    "rabbit": (rabbit, "#f8bfdc"),
    "panda": (panda, "#c9eeab"),
    "penguin": (penguin, "#bde5ff"),
}
AVATARS = tuple(_ANIMALS)


def avatar(name: str) -> str:
    draw, ground = _ANIMALS[name]
    return badge(ground) + draw()
