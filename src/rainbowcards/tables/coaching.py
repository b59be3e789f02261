"""Hints and reviews, worked out off the event loop, and once each however often they are asked for."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from rainbowcards.bots.coach import Hint, hint
from rainbowcards.bots.review import Review, review
from rainbowcards.engine.record import Record
from rainbowcards.engine.view import View

T = TypeVar("T")

REMEMBERED = 64


class Coach:
    def __init__(self) -> None:
        # A review takes far longer than a hint, so it has a queue of its own. Neither can take every core.
        self._hints = ThreadPoolExecutor(2, "hint")
        self._reviews = ThreadPoolExecutor(1, "review")
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    def close(self) -> None:
        self._hints.shutdown(wait=False, cancel_futures=True)
        self._reviews.shutdown(wait=False, cancel_futures=True)

    async def hint(self, code: str, version: int, view: View, language: str, names: Sequence[str]) -> Hint:
        return await self._once((code, version, language), self._hints, lambda: hint(view, language, names))

    async def review(self, record: Record) -> Review:
        return await self._once(repr(record), self._reviews, lambda: review(record))

    async def _once(self, question: Hashable, threads: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = asyncio.get_running_loop().run_in_executor(threads, work)
            if len(self._answers) > REMEMBERED:
                self._answers.popitem(last=False)
        answer: T = await asyncio.shield(self._answers[question])
        return answer
