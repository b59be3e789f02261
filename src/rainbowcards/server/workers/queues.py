"""The one way in which visitors get slow work done: they take turns in a short queue, and may leave it."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar

from starlette.requests import Request

from rainbowcards.server.throttle import household_of
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.workers import Worker

T = TypeVar("T")

FULL_HOUSEHOLDS = 4  # how many can each have all their share of a queue at once

current_request: ContextVar[Request] = ContextVar("current_request")
"""The request that is being answered. Its body has been read, so all that it can still receive is its end."""


@dataclass
class _Household:
    jobs: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Queue:
    """A `Worker` that gives `worker` one job at a time, and cancels a job whose visitor has left.

    A household may have `share` jobs here. Only its first competes for the worker, so households take turns.
    """

    def __init__(self, what: str, worker: Worker, *, share: int) -> None:
        self._what = what
        self._worker = worker
        self._share = share
        self._households: dict[str, _Household] = {}
        self._turn = asyncio.Lock()
        self._closed = asyncio.Event()

    async def __call__(self, work: Callable[[], T]) -> T:
        request = current_request.get()
        name = household_of(request)
        household = self._households.get(name) or _Household()
        jobs = sum(other.jobs for other in self._households.values())
        if household.jobs >= self._share or jobs >= self._share * FULL_HOUSEHOLDS:
            raise RefusedError("too-many", f"too many {self._what} are waiting; try again in a few seconds")
        self._households[name] = household
        household.jobs += 1
        job = asyncio.create_task(self._in_turn(household, work))
        tasks = job, asyncio.create_task(_until_left(request)), asyncio.create_task(self._closed.wait())
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            if not job.done():  # the queue is closed, or the visitor has left and gets no answer
                raise RefusedError("too-many", "the server is stopping; try again later")
            return job.result()
        finally:
            for task in tasks:
                task.cancel()
            household.jobs -= 1
            if not household.jobs:
                del self._households[name]

    def close(self) -> None:
        """Refuse all who wait, and all who come."""
        self._closed.set()

    async def _in_turn(self, household: _Household, work: Callable[[], T]) -> T:
        async with household.turn, self._turn:
            return await self._worker(work)


async def _until_left(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
