"""A search bot for Rainbow Jellyfish: it deals the unseen cards afresh, tries each move, and plays on to the end.

`python searcher.py [GAMES]` measures it. From this folder it can be entered anywhere as `searcher:Searcher`.
"""

import random
import sys

import rainbowcards as rc

DEALS = 20


class Searcher:
    def __init__(self, seed: int | None = None) -> None:
        self.random = random.Random(seed)
        self.playout = rc.make_bot("medium", seed)

    def choose(self, view: rc.View) -> rc.Move:
        wins = dict.fromkeys(view.legal_moves(), 0.0)
        for _ in range(DEALS if len(wins) > 1 else 0):
            world, luck = view.sample(seed=self.random.getrandbits(32)), self.random.getrandbits(32)
            for move in wins:
                game = world.copy(seed=luck)  # each move meets the same luck
                game.play(move)
                while game.seat is not None:
                    game.play(self.playout.choose(game.view(game.seat)))
                wins[move] += (view.seat in game.winners) / max(len(game.winners), 1)
        return max(wins, key=wins.get)


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 200
    result = rc.simulate("jellyfish", bots=[Searcher, "medium"], rotate=True, games=games, seed=1)
    print(f"against medium: won {result.wins_by_bot[0]:g} of {games}")
