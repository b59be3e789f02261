"""Rainbow's cards."""

from rainbowcards.art.motifs import card_border, card_foot, card_ground, cloud, face, rainbow, sparkle
from rainbowcards.art.palette import COLOURS, CREAM, GOLD, SPECTRUM, silhouette, symbol
from rainbowcards.art.svg import INK, WHITE, at, both, box, circle, path, put, star, stroke
from rainbowcards.games.rainbow.art import weather
from rainbowcards.games.rainbow.art.shapes import outline
from rainbowcards.games.rainbow.rules.colours import SEQUENCES

_CLOUD_TOPS = "M0 214Q16 190 44 204Q56 196 66 200C72 156 178 156 184 200Q194 196 206 204Q234 190 250 214"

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


def _sequence(shape: str, place: int) -> str:
    """A rainbow's seven colours in a line, with this place raised above the others."""
    parts = []
    x = 11.0
    for i, colour in enumerate(SEQUENCES[shape], 1):
        width, top, height = (42, 288, 52) if i == place else (31, 298, 36)
        parts.append(box(x + 1, top, width - 2, height, 9, COLOURS[colour].fill, 4.5 if i == place else 0))
        parts.append(put(x + width / 2, top + height / 2, width * 0.76, symbol(colour)))
        x += width
    return "".join(parts)


def colour_card(shape: str, place: int, ink_saving: bool) -> str:
    colour = SEQUENCES[shape][place - 1]
    tones = COLOURS[colour]
    if ink_saving:
        field = box(12, 12, 226, 158, 18, tones.fill, opacity=0.3) + put(125, 90, 140, _character(colour, tones.light))
    else:
        stars = ((28, 32, 14), (224, 40, 10), (226, 150, 13), (22, 140, 8))
        field = (
            circle(125, 92, 82, tones.light, opacity=0.55)
            + "".join(sparkle(x, y, r, tones.light) for x, y, r in stars)
            + put(125, 88, 146, _character(colour, WHITE))
            + card_foot(_CLOUD_TOPS, CREAM)
        )
    return card_ground(tones.fill, ink_saving) + field + put(125, 230, 104, outline(shape)) + _sequence(shape, place)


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
