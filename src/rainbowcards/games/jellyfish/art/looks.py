"""How one game's jellyfish differs from the next: its colour, pattern and hat.

A look is a number, which pictures have stored, so these lists never change. Their lengths have no common factor, so
that the next number changes all three. The colours are pale, and no pattern is a colour's symbol, so that nothing on
the jellyfish is taken for a card.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from rainbowcards.art.drawing import Painter, figure
from rainbowcards.art.motifs import face, shine
from rainbowcards.art.palette import CREAM, GOLD
from rainbowcards.art.sprites import placed
from rainbowcards.art.svg import INK, WHITE, at, both, box, circle, ellipse, merged, path, stroke
from rainbowcards.games.jellyfish.art.creatures import DOME, FRILL, FRILL_FOLDS, JELLY, JELLY_DARK

_LINE = 1.8
_NAVY = "#474b7d"


class Skin(NamedTuple):
    bell: str
    arms: str


SKINS = (
    Skin(JELLY, JELLY_DARK),
    Skin("#c9f7e6", "#8fe0cb"),
    Skin("#ffe0cc", "#f9bfaa"),
    Skin("#e6dcff", "#cabff0"),
    Skin("#fffbe6", "#e8d9ae"),
    Skin("#f0fbc9", "#d3eba0"),
    Skin("#def4ff", "#a9dcf5"),
)


def _spots(fill: str) -> str:
    spots = ((15, 48, 4.6), (24, 31, 5.6), (38, 40, 4), (38, 21, 3.4), (11, 64, 2.6))
    return both(*(circle(x, y, r, fill, 1) for x, y, r in spots)) + circle(50, 31, 5, fill, 1)


def _stripes(fill: str) -> str:
    upper = "M20 21Q50 31 80 21Q83.5 24.5 86 29Q50 40 14 29Q16.5 24.5 20 21Z"
    return path(upper, fill, 1) + path("M9.6 38Q50 49 90.4 38Q92 42 93 46Q50 56 7 46Q8 42 9.6 38Z", fill, 1)


def _zigzag(fill: str) -> str:
    return path(
        "M12 33L22 27L31 36L40 27L50 36L60 27L69 36L78 27L88 33L92 43L78 38L69 47L60 38L50 47L40 38L31 47L22 38L8 43Z",
        fill,
        1,
    )


def _scales(fill: str) -> str:
    rows = ((40, (18, 34, 50, 66, 82)), (31, (26, 42, 58, 74)), (22, (34, 50, 66)))
    return "".join(path(f"M{x - 8} {y}a8 8 0 0 0 16 0", fill, 1) for y, row in rows for x in row)


def _checks(fill: str) -> str:
    rows = ((20, (27.5, 45.5, 63.5)), (29, (18.5, 36.5, 54.5, 72.5)), (38, (9.5, 27.5, 45.5, 63.5, 81.5)))
    return "".join(box(x, y, 9, 9, 1.5, fill, 1) for y, row in rows for x in row)


PATTERNS = (_spots, _stripes, _zigzag, _scales, _checks)


# A hat's origin is the middle of its brim.
def _pirate_hat() -> str:
    return (
        path("M-36 2Q-36-12-22-12C-16-34 16-34 22-12Q36-12 36 2Q0-4-36 2Z", _NAVY, _LINE)
        + stroke("M-9-17L9-7M9-17L-9-7", 2.2, WHITE)
        + circle(0, -16, 6, WHITE, 1)
        + both(circle(-2.3, -16.5, 1.4, INK), axis=0)
    )


def _bow() -> str:
    loop = path("M0-7C-12-28-32-24-30-8C-29 8-12 8 0-7Z", "#ff6fae", _LINE) + stroke("M-7-8l-9-4M-7-6l-9 3", 1.2)
    return both(loop, axis=0) + circle(0, -7, 6.5, "#ff9cc8", _LINE)


def _sailor_cap() -> str:
    return (
        circle(0, -23, 5, "#ff6fae", _LINE)
        + path("M-20-4C-40-10-26-21 0-21C26-21 40-10 20-4Z", WHITE, _LINE)
        + path("M18 0L30 9L32 2Z", _NAVY, _LINE)
        + path("M-21-7Q0-11 21-7V2Q0-2-21 2Z", _NAVY, _LINE)
    )


def _party_hat() -> str:
    return (
        path("M-17 0L0-31L17 0Q0 6-17 0Z", "#3fd0c0", _LINE)
        + path("M-12.5-8L-9-14.5L13.5-6.5L17 0ZM-6-20L-3.5-24.5L6-20L8.5-15.5Z", CREAM, 1)
        + circle(0, -30, 4.6, "#ff6fae", _LINE)
    )


def _viking_helmet() -> str:
    return (
        both(path("M-16-5C-34-4-39-18-33-29C-31-19-24-16-14-16Z", CREAM, _LINE), axis=0)
        + path("M-21-2C-21-30 21-30 21-2Z", "#aab4c8", _LINE)
        + box(-3.5, -24, 7, 22, 2, "#c98a52", 1.4)
        + box(-24, -5, 48, 8, 4, "#c98a52", _LINE)
        + "".join(circle(x, -1, 1.2, CREAM) for x in (-16, -8, 0, 8, 16))
    )


def _chef_hat() -> str:
    puffs = (circle(x, y, r, WHITE) for x, y, r in ((-16, -17, 10), (0, -21, 12), (16, -17, 10)))
    return (
        merged(_LINE, *puffs, box(-16, -16, 32, 12, 0, WHITE))
        + stroke("M-7-7l-1-7M7-7l1-7", 1.2)
        + box(-18, -7, 36, 9, 2, WHITE, _LINE)
    )


def _top_hat() -> str:
    return (
        path("M-14-2L-17-29Q0-33 17-29L14-2Z", _NAVY, _LINE)
        + path("M-14-3L-15-11H15L14-3Z", "#ff9cc8", 1.4)
        + path("M-27-5Q0 0 27-5Q27 4 0 4Q-27 4-27-5Z", _NAVY, _LINE)
        + shine("M-11-26l1 10", 1.8)
    )


def _straw_hat() -> str:
    return (
        ellipse(0, -2, 36, 7.5, "#f6dc9a", _LINE)
        + path("M-18-3C-20-30 20-30 18-3Q0 2-18-3Z", "#f6dc9a", _LINE)
        + path("M-18-3L-17.5-10Q0-5 17.5-10L18-3Q0 2-18-3Z", "#3fd0c0", 1.4)
        + stroke("M-8-17l3 2M1-19l3 2M7-14l3 2M-29-2l4 1M25-1l4-1", 1, "#b98a3f")
    )


def _wizard_hat() -> str:
    return (
        ellipse(0, -1, 30, 6, _NAVY, _LINE)
        + path("M-17-3Q-11-30 4-33Q16-34 22-23Q14-26 10-22L17-3Q0 2-17-3Z", "#6a63b8", _LINE)
        + "".join(circle(x, y, r, GOLD, 0.8) for x, y, r in ((-7, -9, 2.4), (6, -12, 2), (-1, -21, 2.2), (22, -21, 3)))
    )


def _bobble_hat() -> str:
    return (
        circle(0, -27, 6.5, WHITE, _LINE)
        + path("M-22-4C-22-30 22-30 22-4Z", "#d9578f", _LINE)
        + stroke("M-16-12l4-4l4 4l4-4l4 4l4-4l4 4l4-4l4 4", 1.6, WHITE)
        + box(-25, -7, 50, 10, 5, WHITE, _LINE)
        + stroke("".join(f"M{x}-4v4" for x in range(-18, 19, 6)), 1)
    )


def _cowboy_hat() -> str:
    return (
        path("M-17-3C-19-20-14-31-8-28Q0-24 8-28C14-31 19-20 17-3Z", "#b9713f", _LINE)
        + path("M-17.5-11Q0-7 17.5-11V-2H-17.5Z", CREAM, 1.4)
        + path("M-37-14Q-28-4 0-4Q28-4 37-14C38 0 20 5 0 5C-20 5-38 0-37-14Z", "#c98a52", _LINE)
    )


HATS = (
    *(_pirate_hat, _bow, _sailor_cap, _party_hat, _viking_helmet, _chef_hat),
    *(_top_hat, _straw_hat, _wizard_hat, _bobble_hat, _cowboy_hat),
)


def _body(skin: Skin) -> str:
    return path(FRILL, skin.arms, _LINE) + FRILL_FOLDS + path(DOME, skin.bell)


def _patterned(pattern: Callable[[str], str]) -> str:
    return pattern("inherit") + path(DOME, "none", _LINE) + face(50, 60, 58)


def _worn(hat: Callable[[], str]) -> str:
    return at(50, 60, hat(), turn=5)


PIECES: dict[str, Painter] = {
    **{f"skin-{number}": figure(partial(_body, skin)) for number, skin in enumerate(SKINS)},
    **{f"pattern-{number}": figure(partial(_patterned, pattern)) for number, pattern in enumerate(PATTERNS)},
    **{f"hat-{number}": figure(partial(_worn, hat)) for number, hat in enumerate(HATS)},
}


def arm_colour(look: int) -> str:
    return SKINS[look % len(SKINS)].arms


def bell(look: int) -> str:
    """The jellyfish without its arms, in the middle of the scene at the table."""
    skin = placed("jellyfish", f"skin-{look % len(SKINS)}", (500, 500), 290)
    pattern = placed("jellyfish", f"pattern-{look % len(PATTERNS)}", (500, 500), 290)
    hat = placed("jellyfish", f"hat-{look % len(HATS)}", (504, 372), 290)
    return f'{skin}<g fill="{arm_colour(look)}">{pattern}</g>{hat}'
