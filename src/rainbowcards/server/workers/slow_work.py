"""Where each kind of slow work runs, and within what limits."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rainbowcards.engine import compiling
from rainbowcards.server.workers import jobs
from rainbowcards.server.workers.processes import ProcessWorker
from rainbowcards.server.workers.queues import Queue
from rainbowcards.server.workers.threads import Threads
from rainbowcards.tables.coaching import require_compiler
from rainbowcards.tables.workers import Workers

T = TypeVar("T")

REST = 3  # so the thread that visitors can keep busy gets a quarter of the server's time at most
POLL_SECONDS = 0.2


class SlowWork:
    """What the tables need has threads. What a visitor asks for goes through a `Queue`."""

    def __init__(self) -> None:
        play = Threads("play", 8)
        custom_bots = Threads("custom bots", 16)  # those that stall keep no built-in bot waiting
        short_jobs = Threads("short jobs", 1, rest=REST)
        files = ProcessWorker(seconds=60, megabytes=1000)  # enough for the largest family's file
        pdfs = ProcessWorker(seconds=120, megabytes=1000)
        self._reviewer = ProcessWorker(seconds=170, megabytes=1500)  # enough to compile, if the cache has been deleted
        self._workers = (play, custom_bots, short_jobs, files, pdfs, self._reviewer)

        self.pdfs = Queue("PDFs", pdfs, share=2)
        self._queues = {
            "short_jobs": Queue("hints, drawings and steps of reviews", short_jobs, share=32),
            "reviews": Queue("reviews", self._review_once_compiled, share=8),
            "files": Queue("uploads", files, share=8),
        }
        self.for_tables = Workers(play=play, custom_bots=custom_bots, **self._queues)

    def refuse_visitors(self) -> None:
        for queue in (self.pdfs, *self._queues.values()):
            queue.close()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    async def _review_once_compiled(self, work: Callable[[], T]) -> T:
        while compiling.status() == "coming":
            await asyncio.sleep(POLL_SECONDS)
        require_compiler()
        from rainbowcards.engine import compile_cache  # it needs Numba

        return await self._reviewer(partial(jobs.with_machine_code, compile_cache.unsaved, work))
