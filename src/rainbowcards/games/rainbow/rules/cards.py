"""Every card that a Rainbow deck can hold. A card is its number in `NAMES`: the rainbows, then sun and rain."""

from rainbowcards.engine.compiling import jit

SHAPES = ("circle", "triangle", "square", "pentagon", "hexagon", "heptagon", "octagon")  # the simplest first
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")

SHAPE_COUNT = len(SHAPES)
NO_SHAPE = -1
RAINBOW_LENGTH = len(COLOURS)

NAMES = (*(f"{shape}-{number}" for shape in SHAPES for number in range(1, RAINBOW_LENGTH + 1)), "sun", "rain")
SUN = NAMES.index("sun")
RAIN = NAMES.index("rain")
COLOUR_KINDS = SHAPE_COUNT * RAINBOW_LENGTH
KINDS = len(NAMES)


@jit
def is_colour_card(card: int) -> bool:
    """Not a sun, rain or NO_CARD."""
    return 0 <= card < COLOUR_KINDS


@jit
def is_weather_card(card: int) -> bool:
    """A sun or rain."""
    return card >= COLOUR_KINDS


@jit
def shape_of(card: int) -> int:
    return card // RAINBOW_LENGTH


@jit
def index_in_rainbow(card: int) -> int:
    """From 0. The number on the card is one more."""
    return card % RAINBOW_LENGTH


@jit
def colour_card(shape: int, index: int) -> int:
    return shape * RAINBOW_LENGTH + index
