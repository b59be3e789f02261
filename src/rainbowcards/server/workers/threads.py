"""Work in threads, off the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

LONGEST_REST_SECONDS = 0.5


class Threads:
    """A `Worker` with a pool of threads. Unlike Python's and AnyIO's, they let the process end while a bot stalls.

    Python runs one thread at a time, so a busy one slows every table. With `rest`, a thread that has finished a job
    sleeps so many times as long as it has worked.
    """

    def __init__(self, name: str, count: int, *, rest: float = 0) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._count = count
        self._rest = rest
        for _ in range(count):
            Thread(target=self._do_jobs, name=name, daemon=True).start()

    def __call__(self, work: Callable[[], T]) -> Awaitable[T]:
        future: Future[T] = Future()
        self._jobs.put((work, future))
        return asyncio.wrap_future(future)

    def close(self) -> None:
        for _ in range(self._count):
            self._jobs.put(None)

    def _do_jobs(self) -> None:
        while job := self._jobs.get():
            started = time.thread_time()
            _do(*job)
            del job
            if self._rest:
                time.sleep(min((time.thread_time() - started) * self._rest, LONGEST_REST_SECONDS))


def _do(work: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
