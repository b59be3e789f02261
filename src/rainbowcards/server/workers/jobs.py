"""What runs in a `ChildProcess`. Each job imports what it needs, so that the process starts quickly."""

import faulthandler
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from rainbowcards.engine.errors import GameError

T = TypeVar("T")

SPARE_SECONDS = 2


def make_pdf(game: str, **choices: Any) -> bytes:
    from rainbowcards.printing import print_and_play

    return print_and_play(game, **choices)


def with_machine_code(unsaved: dict[str, bytes], work: Callable[[], T]) -> T:
    """`unsaved` is what the server could not put in the cache, and would otherwise be compiled again here."""
    from rainbowcards.engine import compile_cache

    compile_cache.unsaved.update(unsaved)
    return work()


def do_jobs(seconds: float, megabytes: int) -> None:
    """Answer each job on standard input with its result or its error, until the server is gone."""
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # whatever a library prints is no answer
    _limit_memory(megabytes)
    with suppress(EOFError, OSError, MemoryError, pickle.UnpicklingError), answers, Path(os.devnull).open("w") as null:
        while True:
            work = pickle.load(sys.stdin.buffer)
            # A server that is killed cannot end a job that hangs. This timer can, even inside a compiled library.
            faulthandler.dump_traceback_later(seconds + SPARE_SECONDS, file=null, exit=True)
            answers.write(pickle.dumps(_outcome_of(work)))
            answers.flush()
            faulthandler.cancel_dump_traceback_later()


def _outcome_of(work: Callable[[], object]) -> object:
    try:
        return work()
    except GameError as error:
        return error
    except MemoryError:
        raise
    except Exception:
        return RuntimeError(f"a job failed in a child process:\n{traceback.format_exc()}")


def _limit_memory(megabytes: int) -> None:
    """Only Linux keeps to such a limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # there is a lower one already
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 1024 * 1024,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


if __name__ == "__main__":
    do_jobs(float(sys.argv[1]), int(sys.argv[2]))
