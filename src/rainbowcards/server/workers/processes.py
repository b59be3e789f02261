"""Heavy work, in a child process of low priority that can be killed. `jobs.py` is the child's side."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from rainbowcards.server.workers import jobs
from rainbowcards.tables.refusals import RefusedError

T = TypeVar("T")

IDLE_SECONDS = 120
NICENESS = 10


class ChildProcess:
    """A `Worker` for one job at a time, whose work and result must pickle. Cancelling a job kills the process.

    The process starts with the first job, and gives its memory back once it has been idle for a while.
    """

    def __init__(self, *, seconds: float, megabytes: int) -> None:
        self._seconds = seconds
        self._megabytes = megabytes
        self._process: subprocess.Popen[bytes] | None = None
        self._idle_timer: asyncio.TimerHandle | None = None

    async def __call__(self, work: Callable[[], T]) -> T:
        if self._idle_timer:
            self._idle_timer.cancel()
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = self._start()
        try:
            outcome: T | Exception = await asyncio.wait_for(
                asyncio.to_thread(_exchange, self._process, work), self._seconds
            )
        except (OSError, EOFError, pickle.UnpicklingError):  # the time is up, or the process has died
            self.close()
            raise RefusedError(
                "too-large", f"that is too much work: the limits are {self._seconds:g} s and {self._megabytes} MB"
            ) from None
        except BaseException:
            self.close()
            raise
        self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.close)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            _kill(process)
            asyncio.get_running_loop().run_in_executor(None, _clean_up_after, process)

    def _start(self) -> subprocess.Popen[bytes]:
        """It gets a process group of its own, so that Ctrl-C goes to the server alone."""
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", jobs.__name__, str(self._seconds), str(self._megabytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # NumPy would set memory aside for each core
            **apart,
        )
        if sys.platform != "win32":
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
        return process


def _exchange(process: subprocess.Popen[bytes], work: Callable[[], object]) -> Any:
    assert process.stdin
    assert process.stdout
    process.stdin.write(pickle.dumps(work))
    process.stdin.flush()
    return pickle.load(process.stdout)


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Together with any process that it has started, where the system allows."""
    if sys.platform != "win32" and process.poll() is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _clean_up_after(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.wait()
