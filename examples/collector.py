"""A hand-written bot for Rainbow Society: it collects one shape, and remembers who has the cards that it lacks.

`python collector.py [GAMES]` measures it. From this folder it can be entered anywhere as `collector:Collector`.
"""

import random
import sys

import rainbowcards as rc


class Collector:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)

    def choose(self, view: rc.View) -> rc.Move:
        return max(view.legal_moves(), key=lambda move: self.liking(view, move) + self.random.random())

    def liking(self, view: rc.View, move: rc.Move) -> float:
        board = view.board
        lacking = {f"{board.best_shape}-{place}" for place in range(1, 8) if place not in board.best_places}
        match move.verb:
            case "take":
                return 30 if board.top_discard in lacking else -10
            case "steal" if move.target is not None:
                # Steal if they are known to hold a lacking card, and now and then in case they do.
                return 20 if lacking.intersection(view.remembered[move.target]) else -0.4
            case "shield":
                return 10 if board.picked.startswith(f"{board.best_shape}-") else -10
            case "give" | "discard" if move.card is not None:
                return -self.worth(view, move.card)
        return 0

    def worth(self, view: rc.View, card: str) -> float:
        """A card is worth as much as the hand has of its shape."""
        shape = card.partition("-")[0]
        bonus = 10 if shape == view.board.best_shape else 0
        return 2 * sum(held.startswith(shape) for held in set(view.hand)) + bonus


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 400
    for level in ("easy", "medium"):
        result = rc.simulate("rainbow", bots=[Collector, level], rotate=True, games=games, seed=1)
        print(f"against {level}: won {result.wins_by_bot[0]:g} of {games}, with {result.unfinished} unfinished")
