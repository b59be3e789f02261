"""What the device behind a request may have of the tables. Pages reach them through these functions alone."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from starlette.requests import HTTPConnection

from rainbowcards.bots.review import Review
from rainbowcards.engine.record import Record
from rainbowcards.tables import requests, screens, seating
from rainbowcards.tables.log import Created
from rainbowcards.tables.screens import Screen
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.web.auth import Admission, key_for
from rainbowcards.web.rendering.templates import language_of
from rainbowcards.web.site import site_of


def at_table(request: HTTPConnection, typed: str) -> AbstractAsyncContextManager[str]:
    return site_of(request).at_table(request, typed)


async def open_table(request: HTTPConnection, admission: Admission, created: Created, *, open_hands: bool) -> str:
    """Make a table with this device as its host, and return its code."""
    site = site_of(request)
    site.count_new_table(request)
    return await site.tables.create(created, seating.admit_host(admission.keys, open_hands=open_hands))


async def join_table(
    request: HTTPConnection, code: str, admission: Admission, wanted: Sequence[SeatRequest], *, open_hands: bool | None
) -> Screen:
    key, keys = admission.earlier_key, admission.keys
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.change(
            tidy, keys.token, lambda table: seating.join(table, key, keys, wanted, open_hands=open_hands)
        )


async def screen_for(request: HTTPConnection, code: str) -> Screen:
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.screen(tidy, key_for(request))


async def screen_behind_curtain(request: HTTPConnection, code: str) -> Screen:
    """The screen for a page that has just opened. Its curtain falls, as someone else may hold the device by now."""
    key, language = key_for(request), language_of(request)
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.change(
            tidy, key, lambda table: [*requests.drop_curtain(table, key), *requests.set_language(table, key, language)]
        )


async def record_for(request: HTTPConnection, code: str, number: int | None = None) -> Record:
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.read(tidy, lambda table: requests.record(table, number))


async def finished_game(request: HTTPConnection, code: str, number: int | None = None) -> screens.FinishedGame:
    key = key_for(request)
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.read(
            tidy, lambda table: screens.finished_game(table, requests.result(table, number), table.seats.device_of(key))
        )


async def review_for(request: HTTPConnection, code: str, number: int | None = None) -> Review:
    return await site_of(request).coach.review(await record_for(request, code, number))


def offered_bots(request: HTTPConnection) -> tuple[str, ...]:
    return tuple(site_of(request).opponents.offered)


def is_cut_off(request: HTTPConnection, screen: Screen) -> bool:
    """Whether this is the host computer, and players are away because no other device can reach it."""
    site = site_of(request)
    is_missed = any(seat.away for seat in screen.seats)
    return is_missed and site.is_host_computer(request) and site.invitation(request, screen.code) is None
