"""How strong, how kind and how quick the bots are, and how long their games last.

Run `python benchmarks/strength.py`, or name some parts: `table`, `rivals`, `sunset`, `styles`, `kindness`, `length`,
`time`. All but `time` give the same figures on any machine. `rivals` needs the project's git history, and `--response`
adds trained best responses. It needs the extra `lab`, and fails if a target is missed.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from opponents import Network, against_first_release

import rainbowcards as rc
from rainbowcards.bots.built_in import LEVELS, Level
from rainbowcards.bots.review import review
from rainbowcards.games.catalog import NAMES
from rainbowcards.lab.intervals import Estimate, length_quantile, share
from rainbowcards.lab.tally import WHOLE_WIN, Measure, Sums

SEED = 2026  # no weight was tuned on these games
TARGETS = {  # for `expert`: in Jellyfish, and in Rainbow
    "1 of the first release's": (0.54, 0.60),
    "3 of the first release's": (0.28, 0.32),
    "3 rascals": (0.35, 0.50),
    "the waiter": (0, 0.60),
    "the spoiler": (0, 0.60),
    "a best response": (0.46, 0.44),
}
BEGINNER_WINS = 0.60
SHORT_GAME = {"jellyfish": {}, "rainbow": {"rainbows": 3}}
VARIANTS = {
    "jellyfish": [(2, {"variant": "professor"}), (2, {"goal": 4}), (2, {"goal": 8})],
    "rainbow": [(2, {"rainbows": 3}), (2, {"open_discard": False}), (3, {"rain": "hard"}), (4, {"goal": 6})],
}
SUNSET = 40
MEDIAN_TURNS = 35
EXPERT_TURNS = {2: 70, 4: 120}
SECONDS_A_MOVE = 0.25
TIMED_MOVES = 1000

Lines = Iterator[tuple[str, bool]]  # a line of the report, and whether its targets are met


class Benchmark:
    def __init__(self, game: str, scale: float, workers: int | None, responses: Path | None) -> None:
        self.game, self.scale, self.workers, self.responses = game, scale, workers, responses

    def table(self) -> Lines:
        """The cross-table: each level against each weaker one."""
        for weaker, stronger in combinations(LEVELS, 2):
            won = self._wins([stronger, weaker])
            yield f"{stronger} against {weaker}: {shown(won)}", won.low > 0.5

    def rivals(self) -> Lines:
        yield self._rival("3 rascals", self._wins(["expert", *[Level.RASCAL] * 3]))
        if self.game == "rainbow":
            yield self._rival("the waiter", self._wins(["expert", "opponents:Waiter"]))
        yield from self._best_response(self.game)
        games = max(round(2000 * self.scale), 1)
        against_first_release(self.game, 2, 0, SEED)  # compiles, once for all the workers
        for players in (2, 4):
            with ProcessPoolExecutor(self.workers) as pool:
                play = partial(against_first_release, self.game, players, seed=SEED)
                parts = [round(won * WHOLE_WIN) for won in pool.map(play, range(games), chunksize=20)]
            won = share(Sums(games, sum(parts), sum(part * part for part in parts)), WHOLE_WIN)
            yield self._rival(f"{players - 1} of the first release's", won)

    def sunset(self) -> Lines:
        """Two players of Rainbow, where waiting has an end."""
        if self.game == "rainbow":
            yield self._rival("the spoiler", self._wins(["expert", Level.SPOILER], sunset=SUNSET))
            won = self._wins(["expert", "medium"], sunset=SUNSET)
            yield f"expert against medium: {shown(won)}", won.low > 0.5
            yield from self._best_response("rainbow-sunset", sunset=SUNSET)
            median = turns(self._played(["expert"] * 2, 1000, sunset=SUNSET), 2, 0.5)
            usual = turns(self._played(["expert"] * 2, 1000), 2, 0.5)
            yield (
                f"2 expert: turns a player {shown_turns(median)} at the median; with no sunset {shown_turns(usual)}",
                median.value <= usual.value,
            )

    def _best_response(self, name: str, **options: object) -> Lines:
        if self.responses:
            response = Network(self.responses / f"{name}.npy")
            yield self._rival("a best response", self._wins(["expert", response], **options))

    def _rival(self, name: str, won: Estimate) -> tuple[str, bool]:
        return f"expert against {name}: {shown(won)}", won.value >= TARGETS[name][self.game == "rainbow"]

    def styles(self) -> Lines:
        for players in (2, 4):
            for rival in (Level.RASCAL, Level.MEDIUM, Level.BEGINNER):
                won = self._wins(["expert", *[rival] * (players - 1)])
                yield f"expert against {players - 1} {rival.name.lower()}: {shown(won)}", won.low > 1 / players
        if self.game == "rainbow":
            won = self._wins(["expert", "collector:Collector"], 500)
            yield f"expert against the example's collector: {shown(won)}", won.low > 0.5
        for players, options in VARIANTS[self.game]:
            won = self._wins(["expert", *["medium"] * (players - 1)], 500, **options)
            yield f"expert against {players - 1} medium, {options}: {shown(won)}", won.low > 1 / players

    def kindness(self) -> Lines:
        played = self._played([Level.BEGINNER, "easy"], 2000, **SHORT_GAME[self.game])
        won, median = first_bots_wins(played), turns(played, 2, 0.5)
        yield f"beginner against easy: {shown(won)}", won.value >= BEGINNER_WINS
        yield f"  median turns a player: {shown_turns(median)}", median.value <= MEDIAN_TURNS

    def length(self) -> Lines:
        for level in LEVELS[1:]:
            for players in (2, 3, 4):
                played = self._played([level] * players, 1000)
                median, long = turns(played, players, 0.5), turns(played, players, 0.95)
                is_brisk = level != "medium" or median.value <= MEDIAN_TURNS
                is_brisk &= level != "expert" or long.value <= EXPERT_TURNS.get(players, np.inf)
                yield (
                    f"{players} {level}: {played.unfinished} of {played.games} unfinished; "
                    f"turns a player {shown_turns(median)} at the median, {shown_turns(long)} at p95",
                    played.unfinished == 0 and is_brisk,
                )

    def time(self) -> Lines:
        """Through the Python interface, on one thread. Only moves with a choice count."""
        rc.make_bot("expert").choose(rc.new_game(self.game, seed=1).view(0))
        for players in (2, 4):
            bot, seconds, seed = rc.make_bot("expert", SEED), [], SEED
            while len(seconds) < TIMED_MOVES * self.scale:
                game, seed = rc.new_game(self.game, players, seed=seed), seed + 1
                while game.seat is not None:
                    view, began = game.view(game.seat), time.perf_counter()
                    move = bot.choose(view)
                    if len(view.legal_moves()) > 1:
                        seconds.append(time.perf_counter() - began)
                    game.play(move)
            long, longest = np.quantile(seconds, [0.95, 1])
            yield (
                f"{players} expert, {len(seconds)} moves: {long * 1000:.2f} ms at p95, {longest * 1000:.2f} at most",
                long < SECONDS_A_MOVE,
            )
            began = time.perf_counter()
            review(game.record())
            yield f"  the review of a game of {len(game.steps)} moves: {time.perf_counter() - began:.1f} s", True

    def _wins(self, bots: list[object], games: int = 2000, **options: object) -> Estimate:
        return first_bots_wins(self._played(bots, games, **options))

    def _played(self, bots: list[object], games: int, **options: object) -> rc.Simulation:
        games = max(round(games * self.scale), 1)
        workers = None if isinstance(bots[-1], Network) else self.workers  # bots that are objects have one
        return rc.simulate(
            self.game, len(bots), bots=bots, games=games, seed=SEED, rotate=True, workers=workers, **options
        )


def first_bots_wins(played: rc.Simulation) -> Estimate:
    if played.unfinished:
        print(f"  ({played.unfinished} unfinished games are left out of the next figure)")
    return share(played._tally[Measure("bot", 0)], WHOLE_WIN)


def turns(played: rc.Simulation, players: int, quantile: float) -> Estimate:
    return length_quantile(played._tally, players, quantile)


def shown(won: Estimate) -> str:
    return f"{won.value:.1%} ({won.low:.1%} to {won.high:.1%}) of {won.games} games"


def shown_turns(length: Estimate) -> str:
    return f"{length.value:.1f} ({length.low:.1f} to {length.high:.1f})"


def main() -> int:
    parts = ("table", "rivals", "sunset", "styles", "kindness", "length", "time")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="part", help=", ".join(parts))
    parser.add_argument("--game", choices=NAMES, help="only this game")
    parser.add_argument("--scale", type=float, default=1, help="play this share of the games, for a rough answer")
    parser.add_argument("--workers", type=int, help="all cores, unless given")
    parser.add_argument(
        "--response", type=Path, metavar="FOLDER", help="with GAME.npy and rainbow-sunset.npy, trained --against expert"
    )
    arguments = parser.parse_args()
    sys.path.append(str(Path(__file__).parent.parent / "examples"))
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(parts)}")
    missed = 0
    for game in [arguments.game] if arguments.game else NAMES:
        for part in arguments.parts or parts:
            print(f"{game}, {part}", flush=True)
            for line, is_met in getattr(
                Benchmark(game, arguments.scale, arguments.workers, arguments.response), part
            )():
                print(f"  {line}{'' if is_met else '  MISSED'}", flush=True)
                missed += not is_met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
