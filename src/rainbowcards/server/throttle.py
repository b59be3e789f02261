"""Counting what each address does, and slowing one that goes on and on."""

import time
from collections import OrderedDict, deque
from ipaddress import IPv6Address, ip_network

from starlette.requests import HTTPConnection

from rainbowcards.tables.refusals import RefusedError

WINDOW_SECONDS = 60
PACED_A_SECOND = 20
LONGEST_DELAY_SECONDS = 2.5  # less than a stopping server waits for its requests


class Throttle:
    def __init__(self, limit: int, what: str) -> None:
        self._limit = limit
        self._what = what
        self._times: OrderedDict[str, deque[float]] = OrderedDict()  # the address heard from last comes last

    def check(self, address: str) -> None:
        times = self._times.get(household_of(address))
        if times and len(times) == self._limit and times[0] > time.monotonic() - WINDOW_SECONDS:
            raise RefusedError("too-many", f"the limit is {self._limit} {self._what} a minute; wait a moment")

    def count(self, address: str) -> None:
        now, household = time.monotonic(), household_of(address)
        self._times.setdefault(household, deque(maxlen=self._limit)).append(now)
        self._times.move_to_end(household)
        while next(iter(self._times.values()))[-1] < now - WINDOW_SECONDS:
            self._times.popitem(last=False)


class Pace:
    """Delays for something that a program could ask for in a loop: so many come at once, and the rest slowly."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._forgotten_at: OrderedDict[tuple[str, str], float] = OrderedDict()

    def next_delay(self, address: str, table: str = "") -> float:
        now, key, free = time.monotonic(), (household_of(address), table), self._at_once / PACED_A_SECOND
        remaining = max(self._forgotten_at.pop(key, now) - now, 0) + 1 / PACED_A_SECOND
        remaining = min(remaining, free + LONGEST_DELAY_SECONDS)
        self._forgotten_at[key] = now + remaining
        while next(iter(self._forgotten_at.values())) < now:
            self._forgotten_at.popitem(last=False)
        return max(remaining - free, 0)


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def household_of(address: str) -> str:
    """With IPv6, one home has a whole /64 to pick addresses from."""
    if ":" not in address:
        return address
    try:
        return str(IPv6Address(address).ipv4_mapped or ip_network(f"{address.partition('%')[0]}/64", strict=False))
    except ValueError:
        return address
