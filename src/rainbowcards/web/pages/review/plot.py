"""Where the lines and marks go in the plot of each player's chance of winning."""

from collections.abc import Sequence
from dataclasses import dataclass

MOST_POINTS = 300


@dataclass(frozen=True)
class Plot:
    """`chances[step][seat]`. To the right of the plot, each line leads on to its player's face."""

    chances: Sequence[Sequence[float]]

    WIDTH, HEIGHT = 360, 216
    LEFT, RIGHT, TOP, BOTTOM = 46, 330, 14, 202

    @property
    def ranking(self) -> list[int]:
        """The seats in the order in which their lines end, from the top."""
        return sorted(range(len(self.chances[0])), key=lambda seat: [-row[seat] for row in self.chances[:-9:-1]])

    def x(self, step: int) -> float:
        return round(self.LEFT + (self.RIGHT - self.LEFT) * step / max(len(self.chances) - 1, 1), 1)

    def y(self, chance: float) -> float:
        return round(self.BOTTOM - (self.BOTTOM - self.TOP) * chance, 1)

    def line(self, seat: int, marked: Sequence[int]) -> str:
        """A long game is thinned out, but the line still goes through the steps that are `marked`."""
        last = len(self.chances) - 1
        steps = sorted({*range(0, last, last // MOST_POINTS + 1), *marked, last})
        return " ".join(f"{self.x(step)},{self.y(self.chances[step][seat])}" for step in steps)

    def leader(self, seat: int) -> str:
        ranking = self.ranking
        face = self.HEIGHT * (ranking.index(seat) + 0.5) / len(ranking)
        return f"{self.RIGHT},{self.y(self.chances[-1][seat])} {self.WIDTH},{face:.1f}"
