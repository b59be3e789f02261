"""What the device behind a request may have of the tables. Pages reach them through these functions alone."""

from contextlib import AbstractAsyncContextManager

from starlette.requests import HTTPConnection

from rainbowcards.bots.review import Review
from rainbowcards.engine.record import Record
from rainbowcards.tables import requests, screens
from rainbowcards.tables.screens import Screen
from rainbowcards.web.auth import key_for
from rainbowcards.web.rendering.templates import language_of
from rainbowcards.web.site import site_of


def at_table(request: HTTPConnection, typed: str) -> AbstractAsyncContextManager[str]:
    return site_of(request).at_table(request, typed)


async def screen_for(request: HTTPConnection, code: str) -> Screen:
    async with at_table(request, code) as tidy:
        return await site_of(request).tables.screen(tidy, key_for(request))


async def screen_behind_curtain(request: HTTPConnection, code: str) -> Screen:
    """For a page that has just been opened: whoever lifted the curtain may have put the device down since."""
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
