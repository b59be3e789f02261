"""Hints and reviews, worked out once each however often they are asked for."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from rainbowcards.bots.coach import Hint, hint
from rainbowcards.bots.review import Review, review
from rainbowcards.engine import compiling
from rainbowcards.engine.record import Record
from rainbowcards.engine.view import View
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.workers import Worker, Workers

T = TypeVar("T")

HINTS_KEPT = 64
REVIEWS_KEPT = 16


class Coach:
    def __init__(self, workers: Workers) -> None:
        self._hints = _Answers[Hint](workers.short_jobs, HINTS_KEPT)
        self._reviews = _Answers[Review](workers.reviews, REVIEWS_KEPT)

    async def hint(self, code: str, version: int, view: View, language: str, names: Sequence[str]) -> Hint:
        return await self._hints.to((code, version, language), partial(hint, view, language, names))

    async def review(self, record: Record) -> Review:
        require_compiler()
        return await self._reviews.to(identity_of(record), partial(review, record))


def require_compiler() -> None:
    """A review plays millions of moves, which would take hours as plain Python."""
    if compiling.status() == "unavailable":
        raise RefusedError("no-review", "a review needs Numba, which this computer lacks; the record can still be had")


def identity_of(record: Record) -> Hashable:
    return record.game, repr(record.options), repr(record.deck), record.chance, record.moves


@dataclass
class _Answer(Generic[T]):
    value: T | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class _Answers(Generic[T]):
    """Of several who ask the same, the first does the work. If that one is refused or leaves, the next takes over."""

    def __init__(self, worker: Worker, kept: int) -> None:
        self._worker = worker
        self._kept = kept
        self._answers: OrderedDict[Hashable, _Answer[T]] = OrderedDict()

    async def to(self, question: Hashable, work: Callable[[], T]) -> T:
        answer = self._answers.setdefault(question, _Answer())
        if len(self._answers) > self._kept:
            self._answers.popitem(last=False)
        async with answer.lock:
            if answer.value is None:
                answer.value = await self._worker(work)
            return answer.value
