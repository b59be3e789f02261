"""Batches on a Dask cluster. The scheduler plays again whatever a lost worker had, so the result is the same."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, cast

from rainbowcards.engine.errors import GameError, OptionError, printable, quoted
from rainbowcards.lab.batches import Batch, Pool, play_batch
from rainbowcards.lab.experiment import Experiment
from rainbowcards.lab.extras import need_extra

SECONDS_TO_CONNECT = 10
SECONDS_FOR_A_WORKER = 60
BATCH_SECONDS = 1.0  # one scheduler hands out the batches of all workers


@contextmanager
def cluster(experiments: Sequence[Experiment], address: str) -> Iterator[Pool]:
    need_extra("cluster", "a Dask cluster")
    from distributed import KilledWorker

    with _connected(address) as client:
        try:
            client.wait_for_workers(1, timeout=SECONDS_FOR_A_WORKER)
        except TimeoutError as error:
            raise GameError(
                f"the cluster at {quoted(address)} has no workers; start one: dask worker ADDRESS"
            ) from error
        ours = version("rainbowcards")

        def submit(first_game: int, games: int) -> Future[Batch]:
            return cast(
                "Future[Batch]", client.submit(_play_remotely, ours, experiments, first_game, games, pure=False)
            )

        try:
            yield Pool(max(1, sum(client.nthreads().values())), submit, BATCH_SECONDS)
        except KilledWorker as error:
            raise GameError("the same games killed one worker after another; see the workers' logs") from error
        except (CancelledError, OSError) as error:
            raise GameError(f"the cluster at {quoted(address)} was lost: {printable(str(error))}") from error


def _connected(address: str) -> Any:
    from distributed import Client

    # Given no address, Dask would start a cluster of its own.
    if not isinstance(address, str) or not address.strip():
        raise OptionError(f"the scheduler cannot be {quoted(address)}; give an address such as tcp://127.0.0.1:8786")
    try:
        return cast(Any, Client)(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise OptionError(
            f"no Dask scheduler answers at {quoted(address)}; give the address that `dask scheduler` printed, "
            "such as tcp://127.0.0.1:8786"
        ) from error


def _play_remotely(clients_version: str, experiments: Sequence[Experiment], first_game: int, games: int) -> Batch:
    if (ours := version("rainbowcards")) != clients_version:
        raise GameError(f"a worker has rainbowcards {ours}, and you have {clients_version}; install the same on all")
    return play_batch(experiments, first_game, games)
