"""The unit of work: some consecutive games of every experiment in a run, played and tallied."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.playing import StopFlag, play
from rainbowcards.lab.tally import Tally, added, tallies

GAMES_IN_MEMORY = 16_384


@dataclass(frozen=True)
class Batch:
    tallies: list[Tally]
    seconds: float


@dataclass(frozen=True)
class Pool:
    """Workers, and the way to hand them a batch: its first game and its number of games."""

    workers: int
    submit: Callable[[int, int], Future[Batch]]
    batch_seconds: float = 0.1  # long enough that handing out costs little; short enough that the progress bar moves


def play_batch(
    experiments: Sequence[Experiment], first_game: int, games: int, stop_flag: StopFlag | None = None
) -> Batch:
    began, stop_flag, end = time.perf_counter(), stop_flag or StopFlag(), first_game + games
    totals = [Tally() for _ in experiments]
    for first in range(first_game, end, GAMES_IN_MEMORY):
        played = [play(experiment, first, min(GAMES_IN_MEMORY, end - first), stop_flag) for experiment in experiments]
        totals = added(totals, tallies(experiments, first, played))
    return Batch(totals, time.perf_counter() - began)
