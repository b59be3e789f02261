"""`tournament`, and its result."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from rainbowcards.bots.named_bots import AnyBot, listed, named_bot
from rainbowcards.engine.errors import OptionError
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.experiment import MAX_GAMES, Experiment, checked_count, experiment
from rainbowcards.lab.intervals import LEVEL, Estimate, percent, share
from rainbowcards.lab.ratings import fitted
from rainbowcards.lab.running import Runner, StoppedEarly
from rainbowcards.lab.simulation import Interrupted
from rainbowcards.lab.tally import WHOLE_WIN, Measure, Sums, Tally


@dataclass
class Pairing:
    """The games of two bots. Wins are in parts of `WHOLE_WIN`."""

    bots: tuple[str, str]
    seed: int
    wins: list[int]
    games: int = 0
    unfinished: int = 0

    def add(self, played: Experiment, tally: Tally) -> None:
        self.games += tally.games
        self.unfinished += tally["unfinished"].total
        for index, bot in enumerate(played.bots):
            self.wins[self.bots.index(bot.name)] += tally[Measure("bot", index)].total

    def share(self, bot: str) -> Estimate | None:
        won, finished = self.wins[self.bots.index(bot)], self.games - self.unfinished
        return share(Sums(finished, won, won * WHOLE_WIN), WHOLE_WIN) if finished else None

    def to_dict(self) -> dict[str, Any]:
        won = self.share(self.bots[0])
        counts = {"games": self.games, "unfinished": self.unfinished, "wins": [each / WHOLE_WIN for each in self.wins]}
        estimate = {"share": won and won.value, "low": won and won.low, "high": won and won.high}
        return {"bots": list(self.bots), "seed": self.seed, **counts, **estimate}


class Tournament:
    """The result of `tournament`. It prints as ratings and a cross-table."""

    def __init__(self, setting: Experiment, names: Sequence[str], pairings: Sequence[Pairing]) -> None:
        self._setting, self._names, self._pairings = setting, list(names), pairings

    @property
    def ratings(self) -> list[dict[str, Any]]:
        """Each `bot` with its `rating`, and the `low` and `high` ends of its interval, best first. The mean is 0."""
        wins = np.zeros((len(self._names),) * 2)
        for pairing in self._pairings:
            one, other = map(self._names.index, pairing.bots)
            wins[one, other], wins[other, one] = (each / WHOLE_WIN for each in pairing.wins)
        rows = [
            {"bot": bot, "rating": rating, "low": rating - reach, "high": rating + reach}
            for bot, rating, reach in zip(self._names, *(each.round(6).tolist() for each in fitted(wins)), strict=True)
        ]
        return sorted(rows, key=lambda row: -row["rating"])

    def to_dict(self) -> dict[str, Any]:
        """The settings, the `ratings` and each of the `pairs`, ready for JSON."""
        pairs = [pairing.to_dict() for pairing in self._pairings]
        return self._setting.to_dict() | {"bots": self._names, "ratings": self.ratings, "pairs": pairs}

    def __repr__(self) -> str:
        ratings, pairings = self.ratings, {frozenset(pairing.bots): pairing for pairing in self._pairings}
        order = [row["bot"] for row in ratings]

        def cell(bot: str, other: str) -> str:
            won = pairings[frozenset((bot, other))].share(bot) if bot != other else None
            return f"{percent(won.value)} ({100 * won.low:.1f}-{100 * won.high:.1f})" if won else "-"

        table = [["", "rating", *(f"vs {bot}" for bot in order)]]
        for row in ratings:
            rating = f"{row['rating']:+.0f} ±{row['high'] - row['rating']:.0f}"
            cells = [cell(row["bot"], other) for other in order]
            table.append([row["bot"], rating if set(cells) != {"-"} else "-", *cells])
        first, *widths = (max(map(len, column)) for column in zip(*table, strict=True))
        games, unfinished = (sum(getattr(each, name) for each in self._pairings) for name in ("games", "unfinished"))
        return "\n".join(
            [
                f"{self._setting.game}, {self._setting.players} players, seed {self._setting.seed}",
                f"Games: {games:,}, of which unfinished: {unfinished:,}.",
                "",
                *("  ".join([name.ljust(first), *map(str.rjust, cells, widths)]) for name, *cells in table),
                "",
                f"Ratings are on Elo's scale, and wins are shares of finished games, with {LEVEL:.0%} intervals.",
            ]
        )


def tournament(
    game: str,
    bots: Sequence[AnyBot],
    *,
    games: int = 1000,
    seed: int | None = None,
    deck: Mapping[str, int] | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int], object] | None = None,
    **options: Any,
) -> Tournament:
    """Let each pair of `bots` play so many `games`, with their seats rotated. The rest is as for `simulate`.

    With more than two `players`, a pair's bots fill the seats alternately.
    """
    named = [named_bot(bot) for bot in listed(bots)]
    names = [bot.name for bot in named]
    if len(names) < 2:
        raise OptionError("a tournament needs at least two bots, such as easy,medium")
    if twice := [name for name in names if names.count(name) > 1]:
        raise OptionError(f'the bot "{twice[0]}" is named twice; keep one')
    games, runner = checked_count("games", games, MAX_GAMES), Runner(workers, scheduler, progress)
    setting = experiment(game, options, deck=deck, rotate=True, seed=seed, max_moves=max_moves)
    if setting.setup.is_cooperative:
        raise OptionError("a tournament needs bots that play against each other; to measure a team, use simulate")

    # An odd number of seats gives one bot more of them, so each has the majority in half of the games.
    counts = [games] if setting.players % 2 == 0 else [(games + 1) // 2, games // 2]
    pairings, runs = [], []
    for number, pair in enumerate(combinations(named, 2)):
        # The ratings' intervals take the pairs' luck to be independent, so each has its own seeds.
        pairings.append(Pairing((pair[0].name, pair[1].name), setting.seed + len(counts) * number, [0, 0]))
        for half, count in enumerate(filter(None, counts)):
            seated = tuple(pair[(seat + half) % 2] for seat in range(setting.players))
            runs.append((pairings[-1], replace(setting, bots=seated, seed=pairings[-1].seed + half), count))
    result = Tournament(setting, names, pairings)
    for pairing, played, count in runs:
        try:
            pairing.add(played, *runner.run([played], count))
        except StoppedEarly as stop:
            pairing.add(played, *stop.tallies)
            raise Interrupted(result) from None
    return result
