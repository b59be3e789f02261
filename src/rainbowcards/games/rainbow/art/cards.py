"""Rainbow's cards."""

from collections.abc import Sequence

from rainbowcards.art.motifs import card_border, card_foot, card_ground, cloud, face, rainbow, sparkle
from rainbowcards.art.palette import COLOURS, CREAM, GOLD, SPECTRUM, silhouette, symbol
from rainbowcards.art.svg import INK, WHITE, at, both, box, circle, path, put, star, stroke
from rainbowcards.games.rainbow.art import weather
from rainbowcards.games.rainbow.art.shapes import outline

# Where each symbol has room for a face, and how wide.
_FACES = {
    "heart": (50, 46, 54),
    "flower": (50, 49, 34),
    "star": (50, 51, 40),
    "clover": (50, 44, 44),
    "drop": (50, 61, 48),
    "moon": (32, 58, 34),
    "gem": (50, 47, 44),
}

# Digits as single lines, in a box 40 wide and 64 high.
_DIGITS = (
    "M8 14L24 0V64",
    "M2 14C6-6 40-4 38 18C36 34 12 44 2 64H40",
    "M3 8C16-8 40 2 35 17Q32 28 18 30C48 30 44 66 18 64Q7 64 1 56",
    "M30 64V0L0 44H42",
    "M36 0H8L5 28C44 14 50 64 18 64Q7 64 1 56",
    "M33 2C10-4 2 20 2 42C2 72 39 70 39 43C39 20 8 20 2 42",
    "M1 0H39Q20 28 14 64",
)


def _character(colour: str, fill: str) -> str:
    """A colour's symbol, come to life."""
    name = COLOURS[colour].symbol
    x, y, width = _FACES[name]
    heart = circle(50, 52, 21, "#ffe9a8", 2.6) if name == "flower" else ""
    return silhouette(colour, fill, 3.6) + heart + face(x, y, width, laughing=name not in ("moon", "clover"))


def _sequence(colours: Sequence[str], place: int) -> str:
    """A rainbow's seven colours in a line, with this place raised above the others."""
    parts = []
    x = 18.0
    for i, colour in enumerate(colours, 1):
        width, top, height = (40, 298, 42) if i == place else (29, 306, 30)
        parts.append(box(x + 1, top, width - 2, height, 9, COLOURS[colour].fill, 4.5 if i == place else 0))
        parts.append(put(x + width / 2, top + height / 2, width * 0.76, symbol(colour)))
        x += width
    return "".join(parts)


def colour_card(shape: str, colours: Sequence[str], place: int, ink_saving: bool) -> str:
    """The shape wins the game, so it is the largest and darkest thing, and the colour is one band under it."""
    tones = COLOURS[colours[place - 1]]
    return (
        card_ground(CREAM, ink_saving)
        + put(125, 106, 184, outline(shape))
        + path("M0 240Q125 188 250 240V298Q125 262 0 298Z", tones.fill, opacity=0.45 if ink_saving else 1)
        + put(125, 247, 84, _character(colours[place - 1], tones.light if ink_saving else WHITE))
        + sparkle(44, 256, 13, tones.light)
        + sparkle(206, 256, 13, tones.light)
        + _sequence(colours, place)
    )


def sun(ink_saving: bool) -> str:
    return (
        card_ground("#a8e0fa", ink_saving)
        + (
            ""
            if ink_saving
            else circle(125, 160, 120, "#cdeefc") + card_foot("M0 306Q70 276 140 304T250 296", "#9bdc86")
        )
        + put(125, 160, 226, weather.sun())
        + ("" if ink_saving else put(52, 44, 70, cloud(line=0)))
        + put(186, 282, 104, cloud())
    )


def rain(ink_saving: bool) -> str:
    streaks = "".join(f"M{x} {y}l-5 18" for x, y in ((36, 30), (96, 20), (168, 30), (222, 44), (26, 250), (228, 252)))
    return (
        card_ground("#6678b8", ink_saving)
        + ("" if ink_saving else card_foot("M0 304Q70 286 140 302T250 298", "#5fae8b"))
        + stroke(streaks, 5, "#a3b4e6")
        + path("M60 322C60 304 190 304 190 322C190 340 60 340 60 322Z", "#a8e0fa")
        + stroke("M100 320Q125 330 150 320", 3.5, WHITE)
        + put(125, 166, 228, weather.rain())
    )


def treasure(ink_saving: bool) -> str:
    return (
        card_ground("#ffe9a8", ink_saving)
        + card_border(GOLD)
        + rainbow(125, 148, 92, 8, 4)
        + both(put(56, 146, 76, cloud(line=4.4)), axis=125)
        + ("" if ink_saving else path("M30 304C30 280 220 280 220 304C220 326 30 326 30 304Z", "#f5cd6e"))
        + put(125, 232, 190, weather.chest())
        + sparkle(44, 52, 17)
        + sparkle(208, 48, 12)
    )


def level(count: int, ink_saving: bool) -> str:
    """A round of the championship: its number, with as many stars."""
    colour = COLOURS[SPECTRUM[count - 1]]
    stars = (
        path(
            star(125 + 30 * (i - 3), 292 - 2.4 * (i - 3) ** 2, 16, 8),
            GOLD if i < count else WHITE,
            3 if i < count else 1,
        )
        for i in range(7)
    )
    return (
        card_ground(colour.light, ink_saving)
        + card_border(colour.fill if ink_saving else WHITE)
        + path(star(125, 138, 104, 88, 14, 0.5), WHITE if ink_saving else colour.fill, 5)
        + circle(125, 138, 72, CREAM, 5)
        + at(96, 93, stroke(_DIGITS[count - 1], 13, INK), scale=1.4)
        + put(125, 230, 54, symbol(SPECTRUM[count - 1]))
        + "".join(stars)
    )


def back(ink_saving: bool) -> str:
    stars = ((46, 52, 14), (120, 44, 7), (200, 62, 11), (48, 292, 10), (128, 306, 7), (204, 296, 14))
    return (
        card_ground("#4a4596", ink_saving)
        + card_border("#a9a3ee")
        + ("" if ink_saving else circle(125, 175, 104, "#5d58b0"))
        + rainbow(125, 190, 88, 8, 4)
        + put(125, 206, 190, cloud(line=2.1))
        + face(125, 214, 82)
        + "".join(sparkle(*spot) for spot in stars)
    )
