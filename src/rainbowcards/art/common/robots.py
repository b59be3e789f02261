"""The bots' avatars, from a gentle baby to a wise champion, and their moods."""

from typing import Literal, get_args

from rainbowcards.art.common.avatars import badge
from rainbowcards.art.motifs import LINE, cheeks, eye, eyes, laugh, smile
from rainbowcards.art.palette import GOLD
from rainbowcards.art.svg import INK, WHITE, at, both, box, circle, ellipse, path, star, stroke, tube

Mood = Literal["hello", "think", "wince", "cheer"]
MOODS: tuple[Mood, ...] = get_args(Mood)

STEEL = "#c3cbe0"
SCREEN = "#f2fcff"


def _head(fill: str, corner: float, screen: str = SCREEN) -> str:
    return (
        both(box(11, 47, 12, 19, 4, STEEL, LINE))
        + box(19, 30, 62, 52, corner, fill, LINE)
        + box(25.5, 38, 49, 37, corner * 0.7, screen, 2)
    )


def _eyes(mood: Mood | None, y: float, usual: str) -> str:
    if mood is None:
        return usual
    smiling = stroke("M34 2q5-8 10 0", 2.8)
    moods = {
        "hello": smiling + eye(61, 0, 4.3),
        "think": eyes(52.5, -2.5, 11, 3.5),
        "wince": both(stroke("M35-4l8 4l-8 4", 2.8)),
        "cheer": both(smiling),
    }
    return at(0, y, moods[mood])


def _mouth(mood: Mood | None, usual: str) -> str:
    if mood == "think":
        return stroke("M47 68l9-2", 2.4)
    if mood == "wince":
        return stroke("M41 68q3-5 6 0t6 0t6 0", 2.4)
    return laugh(50, 63, 8) if mood else usual


def _gesture(mood: Mood) -> str:
    fingers = "M87 33L78.5 28M87 33L83 22M87 33L89 21M87 33L94 25"
    hand = stroke("M85 50L87 36", 3.4) + tube(fingers, 3.6, WHITE, 1.9) + circle(87, 33, 6.5, WHITE, 2)
    hand += stroke(fingers, 3.6, WHITE)
    return {
        "hello": hand,
        "think": circle(76, 27, 3, WHITE, 1.8) + circle(86, 14, 11, WHITE, 2) + stroke("M80 14h0m6 0h0m6 0h0", 3.4),
        "wince": path("M83 17Q91 28 91 32A8 8 0 0 1 75 32Q75 28 83 17Z", "#6cc4ff", 2),
        "cheer": both(hand),
    }[mood]


def dizzy(mood: Mood | None) -> str:
    die = box(-8, -8, 16, 16, 4, WHITE, 2.2) + "".join(circle(i, i, 1.5, INK) for i in (-3.8, 0, 3.8))
    goggling = circle(39, 52, 8, WHITE, 2) + circle(62, 53, 5.5, WHITE, 2) + eye(41, 50, 3.6) + eye(61, 54.5, 2.6)
    return (
        stroke("M48 31l5-3l-6-3l6-4", 2.2)
        + at(55, 15, die, turn=20)
        + _head("#ffa8cf", 15)
        + _eyes(mood, 52, goggling)
        + _mouth(mood, path("M51 66v4a4 4 0 0 0 8 0v-6Z", "#ff7d92", 1.8) + stroke("M40 65Q50 69 61 63", 2.2))
    )


def baby(mood: Mood | None) -> str:
    dummy = circle(50, 75, 4.5, "none", 2) + ellipse(50, 69, 7, 4.4, GOLD, 2) + circle(50, 69, 2, "#ff7d92")
    return (
        stroke("M50 30V22", 2.4)
        + path("M50 23Q38 24 37 13Q49 11 50 23Q51 13 62 14Q61 24 50 23Z", "#78d061", 2)
        + both(circle(19, 58, 7, STEEL, LINE))
        + ellipse(50, 57, 31, 28, "#8fe3c4", LINE)
        + ellipse(50, 59, 24, 20, SCREEN, 2)
        + _eyes(mood, 56, eyes(50, 56, 11, 4.8))
        + cheeks(50, 65, 16, 4)
        + (dummy if mood == "think" else _mouth(mood, dummy))
    )


def cheerful(mood: Mood | None) -> str:
    return (
        stroke("M50 30V20", 2.6)
        + circle(50, 16, 5.5, GOLD, 2.2)
        + _head("#62b6f7", 16)
        + _eyes(mood, 52, eyes(50, 52, 11.5, 4.2))
        + cheeks(50, 62, 17, 4)
        + _mouth(mood, laugh(50, 61, 7))
    )


def clever(mood: Mood | None) -> str:
    return (
        both(stroke("M38 30L33 20", 2.6), circle(32, 17, 4.5, "#f2484f", 2.2))
        + _head("#ffa545", 11)
        + both(circle(39, 54, 8.5, "#cdeeff", 2.6))
        + stroke("M47.5 53h5M32 43q6-3 11-1M57 42q6-2 11 1", 2.3)
        + _eyes(mood, 54, eyes(50, 54, 11, 3.7))
        + _mouth(mood, stroke("M44 66q6 6 12 0", 2.3))
    )


def wise(mood: Mood | None) -> str:
    return (
        stroke("M50 30V22", 2.6)
        + path(star(50, 16, 13, 6.5), GOLD, 2.2)
        + _head("#a583ee", 14)
        + _eyes(mood, 53, eyes(50, 53, 11.5, 4.4))
        + both(stroke("M33 45q5-4 10-1", 2))
        + cheeks(50, 63, 17, 4)
        + _mouth(mood, smile(50, 63, 7))
        + both(path("M50 85L38 79V92Z", "#f2484f", 2))
        + circle(50, 85, 3.4, GOLD, 2)
    )


def home_made(mood: Mood | None) -> str:
    return (
        path(star(50, 25, 17, 11, 8, 0.4), STEEL, 2.2)
        + circle(50, 23, 4, WHITE, 2)
        + _head("#e2b57f", 7)
        + circle(39, 52, 7.5, "#7fdbe6", 2.2)
        + box(55, 46, 12, 12, 2.5, GOLD, 2.2)
        + _eyes(mood, 52, eye(39, 52, 3.6) + eye(61, 52, 2.8))
        + _mouth(mood, smile(50, 65, 8))
        + at(74, 77, box(-8, -3.5, 16, 7, 3, "#ffd9c4", 1.6), turn=-35)
    )


ROBOTS = {
    "random": (dizzy, "#fff0c2"),
    "easy": (baby, "#fff5d9"),
    "medium": (cheerful, "#d9f3e4"),
    "hard": (clever, "#d6e4ff"),
    "expert": (wise, "#ffe3d6"),
    "custom": (home_made, "#e6defc"),
}


def robot(level: str, mood: Mood | None = None) -> str:
    draw, ground = ROBOTS[level]
    return badge(ground) + draw(mood) + (_gesture(mood) if mood else "")
