"""The unit of work: some consecutive games of every experiment in a run, played and tallied."""

import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.playing import Brake, play
from rainbowcards.lab.tally import Tally, tallies


@dataclass(frozen=True)
class Batch:
    tallies: list[Tally]
    seconds: float


@dataclass(frozen=True)
class Pool:
    """Workers, and the way to hand them a batch: its first game and its number of games."""

    workers: int
    submit: Callable[[int, int], Future[Batch]]


def play_batch(experiments: Sequence[Experiment], first_game: int, games: int, brake: Brake | None = None) -> Batch:
    began = time.perf_counter()
    played = [play(experiment, first_game, games, brake or Brake()) for experiment in experiments]
    return Batch(tallies(experiments, first_game, played), time.perf_counter() - began)
