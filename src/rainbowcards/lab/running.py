"""Playing many games in batches: on threads, on processes, or on a Dask cluster."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing import get_context
from signal import SIG_IGN, SIGINT, signal
from typing import Any

from rainbowcards.engine.errors import BotError, OptionError
from rainbowcards.lab.batches import Batch, Pool, play_batch
from rainbowcards.lab.experiment import MAX_GAMES, Experiment, checked_count
from rainbowcards.lab.playing import StopFlag, play
from rainbowcards.lab.tally import Tally, added

MAX_WORKERS = 1024
MAX_PROCESSES_ON_WINDOWS = 61  # Python refuses a larger pool there
LARGEST_BATCH = 1_000_000
QUEUED_BATCHES = 4  # for each worker, so that one slow game leaves no other worker idle

_parents_stop_flag: StopFlag | None = None  # in a worker process


class StoppedEarly(KeyboardInterrupt):
    """Ctrl-C. `tallies` are of the first games, with none left out."""

    def __init__(self, tallies: list[Tally]) -> None:
        self.tallies = tallies


@dataclass(frozen=True)
class Runner:
    """Where games are played. `progress` is told how many more are done, each time that some are."""

    workers: int | None = None
    scheduler: str | None = None
    progress: Callable[[int], object] | None = None

    def __post_init__(self) -> None:
        if self.workers is not None:
            checked_count("workers", self.workers, MAX_WORKERS)
            if self.scheduler is not None:
                raise OptionError("a cluster has its own workers; give either workers or a scheduler")

    def run(self, experiments: Sequence[Experiment], games: int) -> list[Tally]:
        """Play games 0 to `games` - 1 of every experiment. Each tally after the first is paired with the first."""
        games = checked_count("games", games, MAX_GAMES)
        totals = [Tally() for _ in experiments]
        try:
            with self._pool(experiments) as pool:
                for batch in _batches(pool, games):
                    totals = added(totals, batch.tallies)
                    if self.progress:
                        self.progress(batch.tallies[0].games * len(experiments))
        except KeyboardInterrupt:
            raise StoppedEarly(totals) from None
        return totals

    def _pool(self, experiments: Sequence[Experiment]) -> AbstractContextManager[Pool]:
        is_shared = self.scheduler is not None or (self.workers or 1) > 1
        for bot in (bot for experiment in experiments for bot in experiment.bots):
            if is_shared and not bot.can_travel:
                raise OptionError(f'bot "{bot.name}" is an object, so has one worker; for more, name it as module:name')
        if self.scheduler is not None:
            from rainbowcards.lab.cluster import cluster

            return cluster(experiments, self.scheduler)
        if all(experiment.is_compiled for experiment in experiments):
            return _threads(experiments, self.workers or cores())
        return _processes(experiments, self.workers or 1) if is_shared else _threads(experiments, 1)


def cores() -> int:
    """How many cores this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _batches(pool: Pool, games: int) -> Iterator[Batch]:
    """In the order of their games, so that a run that is cut short is not biased towards quick games."""
    waiting: deque[Future[Batch]] = deque()
    handed_out, size = 0, 1
    while waiting or handed_out < games:
        while handed_out < games and len(waiting) < QUEUED_BATCHES * pool.workers:
            count = min(size, 1 + (games - handed_out - 1) // (2 * pool.workers))
            waiting.append(pool.submit(handed_out, count))
            handed_out += count
        batch = _awaited(waiting.popleft())
        done = batch.tallies[0].games
        size = max(1, min(int(done * pool.batch_seconds / batch.seconds), 16 * done, LARGEST_BATCH))
        yield batch


def _awaited(future: Future[Batch]) -> Batch:
    # On Windows, Ctrl-C does not end a wait that has no time limit.
    while not future.done():
        with suppress(TimeoutError):
            future.exception(timeout=0.2)
    return future.result()


@contextmanager
def _threads(experiments: Sequence[Experiment], workers: int) -> Iterator[Pool]:
    stop_flag = StopFlag()
    for experiment in experiments:
        play(experiment, 0, 0, stop_flag)  # compiles in this thread, where Ctrl-C can stop it
    executor = ThreadPoolExecutor(workers, thread_name_prefix="rainbowcards simulation")
    try:
        yield Pool(workers, lambda first, games: executor.submit(play_batch, experiments, first, games, stop_flag))
    finally:
        stop_flag.set()
        executor.shutdown(cancel_futures=True)


@contextmanager
def _processes(experiments: Sequence[Experiment], workers: int) -> Iterator[Pool]:
    """For bots written in Python, which threads would not speed up."""
    if sys.platform == "win32":
        workers = min(workers, MAX_PROCESSES_ON_WINDOWS)
    context = get_context("spawn")
    stop_flag = context.RawArray("b", 1)
    executor = ProcessPoolExecutor(workers, context, initializer=_start_process, initargs=(stop_flag,))
    try:
        yield Pool(workers, lambda first, games: executor.submit(_play_in_process, experiments, first, games))
    except BrokenExecutor as error:
        raise BotError(
            "a worker process died; try your bot with one worker, and in a script, "
            'simulate under if __name__ == "__main__":'
        ) from error
    finally:
        StopFlag(stop_flag).set()
        executor.shutdown(cancel_futures=True)


def _start_process(stop_flag: Any) -> None:
    """Ctrl-C reaches every process of a terminal. The parent answers it, and tells the workers to stop."""
    global _parents_stop_flag
    _parents_stop_flag = StopFlag(stop_flag)
    signal(SIGINT, SIG_IGN)


def _play_in_process(experiments: Sequence[Experiment], first_game: int, games: int) -> Batch:
    return play_batch(experiments, first_game, games, _parents_stop_flag)
