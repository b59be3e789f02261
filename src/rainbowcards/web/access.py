"""What the device behind a request may have of a table."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager

from starlette.requests import HTTPConnection

from rainbowcards.bots.review import Review
from rainbowcards.engine.record import Record
from rainbowcards.tables import requests, screens, seating
from rainbowcards.tables.log import Created, Entry
from rainbowcards.tables.screens import Awaited, Screen
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.tables.table import Table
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


async def sit_down(
    request: HTTPConnection, code: str, admission: Admission, seat: Callable[[Table], Sequence[Entry]]
) -> Screen:
    """Put a request that seats this device through the write path."""
    site = site_of(request)
    async with at_table(request, code) as tidy:
        screen = await site.tables.change(tidy, admission.keys.token, seat)
    await site.note_seat(admission.keys.browser)
    return screen


async def join_table(
    request: HTTPConnection, code: str, admission: Admission, wanted: Sequence[SeatRequest], *, open_hands: bool | None
) -> Screen:
    key, keys = admission.earlier_key, admission.keys
    return await sit_down(
        request, code, admission, lambda table: seating.join(table, key, keys, wanted, open_hands=open_hands)
    )


async def screen_for(request: HTTPConnection, code: str) -> Screen:
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.screen(tidy, key_for(request))


async def screen_behind_curtain(request: HTTPConnection, code: str) -> Screen:
    """The screen for a page that has just opened. Its curtain falls, as someone else may hold the device by now."""
    site, key = site_of(request), key_for(request)

    def visit(table: Table) -> list[Entry]:
        entries = [*requests.drop_curtain(table, key), *requests.set_language(table, key, language_of(request))]
        if address := site.address_of(request):
            entries += [*requests.set_address(table, key, address), *requests.give_host_away_answers(table, key)]
        return entries

    async with at_table(request, code) as tidy:
        return await site.tables.change(tidy, key, visit)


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


def sends_link(request: HTTPConnection, screen: Screen, awaited: Awaited) -> bool:
    """Whether this device's message has a link. The host makes one for a guest, and the computer for the host."""
    site = site_of(request)
    is_entitled = screen.is_host or (awaited.is_host and awaited.address is not None and site.is_host_computer(request))
    return is_entitled and site.way_back(request, awaited.address).is_new
