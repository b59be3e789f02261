"""The games' colours, and the symbol that goes wherever each one is shown."""

from dataclasses import dataclass

from rainbowcards.art.svg import INK, WHITE, around, circle, merged, path, star, stroke

CREAM = "#fffaf0"
GOLD = "#ffc93c"
DEEP_GOLD = "#f0a020"
BLUSH = "#ff8fa3"


@dataclass(frozen=True)
class Colour:
    """A colour's fill, the name of its symbol, and a lighter and a darker tone of it."""

    fill: str
    symbol: str
    light: str
    dark: str


COLOURS = {
    "red": Colour("#f2484f", "heart", "#ff8d8a", "#cf3040"),
    "orange": Colour("#ff9330", "flower", "#ffbd78", "#e87617"),
    "yellow": Colour("#ffd93b", "star", "#ffec96", "#f2b91e"),
    "green": Colour("#4cc25f", "clover", "#92de92", "#2fa04f"),
    "blue": Colour("#2f9df4", "drop", "#84c9ff", "#1c7dd6"),
    "indigo": Colour("#4f4fc9", "moon", "#8587e6", "#3b3aa3"),
    "violet": Colour("#bb68e8", "gem", "#d9a4f7", "#9a48cb"),
    "purple": Colour("#a45ce6", "gem", "#cb9cf7", "#8341c6"),
}
SPECTRUM = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")

_OUTLINES = {
    "heart": "M50 89C30 75 8 58 8 36C8 12 40 6 50 29C60 6 92 12 92 36C92 58 70 75 50 89Z",
    "star": star(50, 54, 52, 24),
    "clover": "M45 63C30 80 6 70 8 51C9 38 22 32 32 36C22 20 34 6 50 6C66 6 78 20 68 36C78 32 91 38 92 51"
    "C94 70 70 80 55 63Q56 82 64 93H36Q44 82 45 63Z",
    "drop": "M50 6C60 24 81 42 81 63A31 31 0 0 1 19 63C19 42 40 24 50 6Z",
    "moon": "M56 8A43 43 0 1 0 90 69A36 36 0 0 1 56 8Z",
    "gem": "M50 5L87 50L50 95L13 50Z",
}
_INNER_MARKS = {"flower": circle(50, 52, 11, INK), "gem": stroke("M50 29L67 50L50 71L33 50Z", 4.2)}


def symbol(colour: str, fill: str = WHITE) -> str:
    """A colour's symbol in a 100 × 100 box: white by default, to lie on the colour itself."""
    return silhouette(colour, fill, 6) + _INNER_MARKS.get(COLOURS[colour].symbol, "")


def silhouette(colour: str, fill: str, line: float) -> str:
    """A colour's symbol without its inner marks."""
    name = COLOURS[colour].symbol
    if name == "flower":
        return merged(line, *(circle(x, y, 17, fill) for x, y in around(50, 52, 26, 5)), circle(50, 52, 20, fill))
    return path(_OUTLINES[name], fill, line)


def coloured_symbol(colour: str) -> str:
    """A colour's symbol in that colour, to lie on a plain ground."""
    return symbol(colour, COLOURS[colour].fill)
