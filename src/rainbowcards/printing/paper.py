"""Where the cards lie on a page. Lengths are in millimetres, from the top left corner."""

from dataclasses import dataclass, replace

CARD_WIDTH, CARD_HEIGHT = 63, 88


@dataclass(frozen=True)
class Box:
    """A rectangle on the page. What it holds is turned clockwise by `turn` degrees."""

    x: float
    y: float
    width: float
    height: float
    turn: int = 0

    def grown(self, margin: float) -> "Box":
        return Box(self.x - margin, self.y - margin, self.width + 2 * margin, self.height + 2 * margin, self.turn)


@dataclass(frozen=True)
class Paper:
    width: float
    height: float
    columns: int
    rows: int
    sideways: bool

    def boxes(self) -> list[Box]:
        """The cards touch, so that one cut serves two, and are centred, so that both sides share their cuts."""
        width, height = (CARD_HEIGHT, CARD_WIDTH) if self.sideways else (CARD_WIDTH, CARD_HEIGHT)
        left, top = (self.width - self.columns * width) / 2, (self.height - self.rows * height) / 2
        return [
            Box(left + column * width, top + row * height, width, height, -90 if self.sideways else 0)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def behind(self, front: Box) -> Box:
        """The same card once the paper is flipped on its long edge, with its top at the same end."""
        return replace(front, x=self.width - front.x - front.width, turn=-front.turn)


# Many inkjets cannot reach the last 12.7 mm of a page. Three upright rows would leave only 7.7 mm on Letter.
PAPERS = {
    "a4": Paper(210, 297, columns=3, rows=3, sideways=False),
    "letter": Paper(215.9, 279.4, columns=2, rows=4, sideways=True),
}
