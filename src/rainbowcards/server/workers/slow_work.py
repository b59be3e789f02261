"""Where each kind of slow work runs, and within what limits."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from rainbowcards.engine import compiling
from rainbowcards.server.workers import jobs
from rainbowcards.server.workers.processes import ChildProcess
from rainbowcards.server.workers.queues import Queue
from rainbowcards.server.workers.threads import Threads
from rainbowcards.tables.coaching import require_compiler
from rainbowcards.tables.workers import Workers

T = TypeVar("T")

REST = 3  # so each thread that visitors can keep busy gets a quarter of the server's time at most
POLL_SECONDS = 0.2


class SlowWork:
    """What the tables need has threads. What a visitor asks for goes through a `Queue`."""

    def __init__(self) -> None:
        logs, bots = Threads("logs", 4), Threads("bots", 4)
        custom_bots = Threads("custom bots", 16)  # those that stall keep no built-in bot waiting
        hints, links = Threads("hints", 1, rest=REST), Threads("links", 1, rest=REST)
        uploads = ChildProcess(seconds=60, megabytes=500)
        pdfs = ChildProcess(seconds=120, megabytes=1000)
        self._reviewer = ChildProcess(seconds=170, megabytes=1500)  # enough to compile, if the cache has been deleted
        self._workers = (logs, bots, custom_bots, hints, links, uploads, pdfs, self._reviewer)

        self.links = Queue("links", links, share=16)
        self.uploads = Queue("uploads", uploads, share=8)
        self.pdfs = Queue("PDFs", pdfs, share=2)
        self._hints = Queue("hints and steps of reviews", hints, share=32)
        self._reviews = Queue("reviews", self._review_once_compiled, share=8)
        self.for_tables = Workers(
            logs=logs, bots=bots, custom_bots=custom_bots, hints=self._hints, reviews=self._reviews, files=self.uploads
        )

    def refuse_visitors(self) -> None:
        for queue in (self.links, self.uploads, self.pdfs, self._hints, self._reviews):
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
