"""Every card that a Rainbow deck can hold. A card is its number in `NAMES`: the rainbows, then sun and rain."""

SHAPES = ("circle", "triangle", "square", "pentagon", "hexagon", "heptagon", "octagon")  # the simplest first
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")

SHAPE_COUNT = len(SHAPES)
NO_SHAPE = -1
PLACES = len(COLOURS)  # in a rainbow, and so cards in a hand

NAMES = (*(f"{shape}-{place}" for shape in SHAPES for place in range(1, PLACES + 1)), "sun", "rain")
SUN = NAMES.index("sun")
RAIN = NAMES.index("rain")
COLOUR_KINDS = SHAPE_COUNT * PLACES
KINDS = len(NAMES)

# Each sequence starts on a colour of its own, and strides through the spectrum.
SEQUENCES = {
    shape: tuple(COLOURS[(start + place * stride) % PLACES] for place in range(PLACES))
    for start, (shape, stride) in enumerate(zip(SHAPES, (1, 6, 2, 5, 3, 4, 1), strict=True))
}
