"""The seven shapes. They are never coloured, so that none is taken for a colour's symbol."""

from rainbowcards.art.svg import INK, WHITE, around, circle, numbers, path, polygon, stroke

_SPOKES = "".join(f"M50 52L{numbers(*corner)}" for corner in around(50, 52, 43, 7))

# Many-sided shapes look alike when small, so each has a mark: a door, stripes, spokes, a cross.
_SHAPES = {
    "circle": circle(50, 50, 44, INK),
    "triangle": path(polygon(((50, 2), (101, 91), (-1, 91)), 0.1), INK),
    "square": path(polygon(around(50, 50, 57, 4, 45), 0.1), INK),
    "pentagon": path(polygon(around(50, 54, 51, 5), 0.08), INK) + path("M38 84V58a12 12 0 0 1 24 0V84Z", WHITE),
    "hexagon": path(polygon(around(50, 50, 50, 6, 30), 0.06), INK) + stroke("M33 29H67M22 50H78M33 71H67", 10, WHITE),
    "heptagon": path(polygon(around(50, 52, 45, 7)), WHITE, 8) + stroke(_SPOKES, 5) + circle(50, 52, 10, INK),
    "octagon": path(polygon(around(50, 50, 50, 8, 22.5), 0.06), INK) + stroke("M50 27V73M27 50H73", 15, WHITE),
}


def outline(shape: str) -> str:
    """A shape in a 100 × 100 box."""
    return _SHAPES[shape]
