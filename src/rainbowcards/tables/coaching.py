"""Hints and reviews, worked out once each however often they are asked for."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from rainbowcards.bots.coach import Hint, hint
from rainbowcards.bots.review import Review, review
from rainbowcards.engine.record import Record
from rainbowcards.engine.view import View
from rainbowcards.tables.workers import Worker, Workers

T = TypeVar("T")

REMEMBERED = 64


class Coach:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    async def hint(self, code: str, version: int, view: View, language: str, names: Sequence[str]) -> Hint:
        return await self._once((code, version, language), self._workers.hints, lambda: hint(view, language, names))

    async def review(self, record: Record) -> Review:
        return await self._once(repr(record), self._workers.reviews, lambda: review(record))

    async def _once(self, question: Hashable, worker: Worker, work: Callable[[], T]) -> T:
        if question not in self._answers:
            self._answers[question] = asyncio.ensure_future(worker(work))
            if len(self._answers) > REMEMBERED:
                self._answers.popitem(last=False)
        answer: T = await asyncio.shield(self._answers[question])
        return answer
