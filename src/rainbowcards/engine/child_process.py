"""A process that does jobs for this one, within limits. It can be killed at any time, and ends when its parent does."""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, TypeVar

import psutil

from rainbowcards.engine.errors import GameError

T = TypeVar("T")

NICENESS = 10
WATCH_SECONDS = 0.01


class ChildProcess:
    """A process that runs jobs, and starts with the first. `seconds` and `megabytes` limit each; 0 is no limit."""

    def __init__(self, *, seconds: float = 0, megabytes: int = 0, low_priority: bool = True) -> None:
        self._limits = str(seconds), str(megabytes)
        self._low_priority = low_priority
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._lock = Lock()

    def run(self, work: Callable[[], T]) -> T:
        """Wait for one job, whose work and result must pickle. Raises `ChildProcessError` if the process ends first."""
        with self._lock:
            if self._is_closed:
                raise ChildProcessError("the child process was closed")
            if self._process is None or self._process.poll() is not None:
                self._process = self._start()
            jobs, outcomes = self._process.stdin, self._process.stdout
        assert jobs
        assert outcomes
        try:
            jobs.write(pickle.dumps(work))
            jobs.flush()
            outcome: T | Exception = pickle.load(outcomes)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):  # ValueError: `close` has closed the pipes
            raise ChildProcessError("the child process has ended") from None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def close(self) -> None:
        """Kill the process, and wait for its end. Any thread may call this, even while another waits for a job."""
        with self._lock:
            process, self._process, self._is_closed = self._process, None, True
        if process:
            with suppress(OSError), process:
                if process.returncode is None:
                    _kill_with_descendants(process.pid)
            process.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        """The process gets a group of its own, so that Ctrl-C goes to the parent alone."""
        group: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS if self._low_priority else 0
            group = {"creationflags": priority | subprocess.CREATE_NEW_PROCESS_GROUP}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, *self._limits],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # NumPy would set memory aside for each core
            **group,
        )
        if sys.platform != "win32" and self._low_priority:
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, os.getpriority(os.PRIO_PROCESS, 0) + NICENESS)
        return process


def _kill_with_descendants(pid: int) -> None:
    if sys.platform == "win32":
        with suppress(psutil.Error):
            for process in (*psutil.Process(pid).children(recursive=True), psutil.Process(pid)):
                with suppress(psutil.Error):
                    process.kill()
    else:
        os.killpg(pid, signal.SIGKILL)


def _do_jobs(seconds: float, megabytes: int) -> None:
    """The child's side. The parent holds standard input open, so that closes however the parent ends."""
    jobs, outcomes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_RDWR)
    os.dup2(null, 0)  # Windows can hang in loading a library while standard input is read
    os.dup2(null, 1)  # what a library prints is no outcome
    if megabytes and sys.platform == "linux":
        import resource

        with suppress(ValueError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 1024 * 1024,) * 2)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    waiting: SimpleQueue[Callable[[], object]] = SimpleQueue()
    is_working = Event()

    def read_jobs() -> None:
        try:
            while True:
                waiting.put(pickle.load(jobs))
        finally:
            _kill_with_descendants(os.getpid())

    def watch_memory() -> None:
        """Only Linux can cap a process's memory, so it is watched too."""
        while is_working.wait() and psutil.Process().memory_info().rss < megabytes * 1024 * 1024:
            time.sleep(WATCH_SECONDS)
        _kill_with_descendants(os.getpid())

    Thread(target=read_jobs, daemon=True).start()
    if megabytes:
        Thread(target=watch_memory, daemon=True).start()
    try:
        while True:
            work = waiting.get()
            is_working.set()
            outcomes.write(_outcome_of(work, seconds))
            is_working.clear()
            outcomes.flush()
    finally:
        _kill_with_descendants(os.getpid())


def _outcome_of(work: Callable[[], object], seconds: float) -> bytes:
    if seconds:
        faulthandler.dump_traceback_later(seconds, exit=True)  # this timer runs even inside a compiled library
    try:
        return pickle.dumps(work())
    except (GameError, OSError) as error:
        return pickle.dumps(error)
    except MemoryError:
        raise
    except Exception:
        return pickle.dumps(RuntimeError(f"a job failed in a child process:\n{traceback.format_exc()}"))
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    _do_jobs(float(sys.argv[1]), int(sys.argv[2]))
