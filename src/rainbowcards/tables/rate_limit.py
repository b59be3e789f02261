"""Counting how often something is done, to refuse or delay it."""

import time
from collections import OrderedDict, deque
from collections.abc import Hashable

from rainbowcards.tables.refusals import RefusedError

LONGEST_DELAY_SECONDS = 2.5  # less than a stopping server waits for its requests


class RateLimit:
    """At most `count` times in any `seconds`, for each key. `in_words` is the limit as a refusal states it."""

    def __init__(self, count: int, seconds: float, in_words: str = "") -> None:
        self._count = count
        self._seconds = seconds
        self._in_words = in_words
        self._times: OrderedDict[Hashable, deque[float]] = OrderedDict()  # the key that was counted last comes last

    def check(self, key: Hashable) -> None:
        if self._is_reached(key):
            raise RefusedError("too-many", f"the limit is {self._in_words}; wait a moment")

    def count(self, key: Hashable, *, delay: float = 0) -> None:
        now = time.monotonic()
        self._times.setdefault(key, deque(maxlen=self._count)).append(now + delay)
        self._times.move_to_end(key)
        while next(iter(self._times.values()))[-1] < now - self._seconds:
            self._times.popitem(last=False)

    def count_or_refuse(self, key: Hashable) -> None:
        self.check(key)
        self.count(key)

    def count_and_delay(self, key: Hashable) -> float:
        """The seconds to wait, so that whatever is past the limit comes evenly at the limit's rate."""
        delay = self._times[key][-1] + self._seconds / self._count - time.monotonic() if self._is_reached(key) else 0
        delay = min(max(delay, 0), LONGEST_DELAY_SECONDS)
        self.count(key, delay=delay)
        return delay

    def _is_reached(self, key: Hashable) -> bool:
        times = self._times.get(key)
        return times is not None and len(times) == self._count and times[0] > time.monotonic() - self._seconds
