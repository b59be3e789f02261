"""Sums over games. They are whole numbers, so they do not depend on how the games were shared out or added up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import lcm
from operator import add
from typing import NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.state import NOBODY
from rainbowcards.games import catalog
from rainbowcards.lab.compiled.outcomes import ENDING, LEADER, MOVES, TURNS, UNFINISHED, WINNERS, Outcomes
from rainbowcards.lab.experiment import Experiment

# A win is counted in this many parts, so that any number of seats can share it exactly.
WHOLE_WIN = lcm(*range(1, MAX_PLAYERS + 1))
_PARTS_WON = np.array(
    [
        [WHOLE_WIN // bits.bit_count() if bits >> seat & 1 else 0 for bits in range(1 << MAX_PLAYERS)]
        for seat in range(MAX_PLAYERS)
    ],
    np.int64,
)

Numbers: TypeAlias = NDArray[np.int64]


class Measure(NamedTuple):
    """Something measured in each game. `which` tells apart the seats (in order of play), bots or endings."""

    topic: str
    which: int = 0


class Sums(NamedTuple):
    """Of one measure, over the games in which it applies."""

    games: int = 0
    total: int = 0
    squares: int = 0


class Products(NamedTuple):
    """Of one measure in two experiments, over the games in which it applies in both."""

    games: int = 0
    total: int = 0
    baseline_total: int = 0
    products: int = 0


@dataclass(frozen=True)
class Tally:
    """One experiment's games so far."""

    sums: Mapping[Measure, Sums] = field(default_factory=dict)
    lengths: Counter[int] = field(default_factory=Counter)  # how many games took each number of turns
    paired: Mapping[Measure, Products] = field(default_factory=dict)  # with the first experiment of the run

    @property
    def games(self) -> int:
        return self["moves"].games

    def __getitem__(self, measure: str | Measure) -> Sums:
        return self.sums.get(Measure(measure) if isinstance(measure, str) else measure, Sums())

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(_merged(self.sums, other.sums), self.lengths + other.lengths, _merged(self.paired, other.paired))

    def ranked_length(self, rank: int) -> int:
        """The turns of the game that is `rank`th shortest, from 1."""
        for turns in sorted(self.lengths):
            rank -= self.lengths[turns]
            if rank <= 0:
                return turns
        return max(self.lengths, default=0)


Row = TypeVar("Row", Sums, Products)


def _merged(one: Mapping[Measure, Row], other: Mapping[Measure, Row]) -> dict[Measure, Row]:
    return {**one, **{key: type(row)(*map(add, one[key], row)) if key in one else row for key, row in other.items()}}


def added(totals: Sequence[Tally], more: Sequence[Tally]) -> list[Tally]:
    return [total + tally for total, tally in zip(totals, more, strict=True)]


def tallies(experiments: Sequence[Experiment], first_game: int, played: Sequence[Outcomes]) -> list[Tally]:
    """A tally for each experiment. All have played the same game numbers."""
    baseline: dict[Measure, tuple[Numbers, Numbers]] = {}
    found: list[Tally] = []
    for experiment, outcomes in zip(experiments, played, strict=True):
        sums, paired = {}, {}
        for measure, values, applies in _measured(experiment, first_game, outcomes):
            sums[measure] = Sums(int(applies.sum()), int(values.sum()), int(values @ values))
            if not found:
                baseline[measure] = values, applies
            elif measure in baseline:
                other, other_applies = baseline[measure]
                pairs = (applies, other_applies), (values, other_applies), (applies, other), (values, other)
                paired[measure] = Products(*(int(left @ right) for left, right in pairs))
        counts = np.bincount(outcomes[TURNS])
        lengths = np.flatnonzero(counts)
        found.append(Tally(sums, Counter(dict(zip(lengths.tolist(), counts[lengths].tolist(), strict=True))), paired))
    return found


def _measured(
    experiment: Experiment, first_game: int, outcomes: Outcomes
) -> Iterator[tuple[Measure, Numbers, Numbers]]:
    """Each measure, with its value in each game, and 1 or 0 for whether it applies. Where not, the value is 0."""
    players, winners, leader = experiment.players, outcomes[WINNERS], outcomes[LEADER]
    always = np.ones_like(winners)
    finished = (outcomes[ENDING] != UNFINISHED).astype(np.int64)
    yield Measure("moves"), outcomes[MOVES], always
    yield Measure("turns"), outcomes[TURNS], always
    yield Measure("unfinished"), always - finished, always
    metrics = catalog.parts(experiment.game).metrics()
    possible = metrics.possible_endings
    for ending in possible(experiment.options) if possible else range(len(metrics.endings)):
        yield Measure("ending", ending), (outcomes[ENDING] == ending).astype(np.int64), finished
    if experiment.setup.is_cooperative:
        yield Measure("team"), (winners != 0).astype(np.int64), finished
        return
    for order in range(players):
        yield Measure("seat", order), _PARTS_WON[(experiment.options["first"] + order) % players][winners], finished
    shifts = np.arange(first_game, first_game + len(winners)) % players if experiment.rotate else 0
    unrotated = (winners | winners << players) >> shifts & (1 << players) - 1
    for bot in range(players):
        yield Measure("bot", bot), _PARTS_WON[bot][unrotated], finished
    led = finished * (leader != NOBODY)
    yield Measure("leader loses"), led * (WHOLE_WIN - _PARTS_WON[leader, winners]), led


def unit(experiment: Experiment, measure: Measure) -> int:
    """The value that stands for one win, one game, or one turn a player."""
    if measure.topic in ("seat", "bot", "leader loses"):
        return WHOLE_WIN
    return experiment.players if measure.topic == "turns" else 1
