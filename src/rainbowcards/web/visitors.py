"""Who a request comes from, and what that device may have. Pages reach the tables through these functions alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection
from starlette.responses import Response

from rainbowcards.bots.review import Review
from rainbowcards.engine.errors import quoted
from rainbowcards.engine.record import Record
from rainbowcards.tables import requests
from rainbowcards.tables.keys import CODE_LENGTH, could_be_secret, key_of, new_secret, tidy_code
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screen import Screen
from rainbowcards.tables.seating import Keys
from rainbowcards.web.site import site_of

COOKIE = "rainbowcards-device"
COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


def key_for(request: HTTPConnection) -> str | None:
    """The hash of the request's token, or if it names none, of its cookie."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    secret = token.strip() if scheme.lower() == "bearer" else request.cookies.get(COOKIE)
    return None if secret is None else key_of(secret)


class Admission:
    """A new token, which is good at one table, and the browser's cookie, which is good at all that it sits at."""

    def __init__(self, request: HTTPConnection) -> None:
        cookie = request.cookies.get(COOKIE, "")
        self.token = new_secret()
        self._cookie = cookie if could_be_secret(cookie) else new_secret()
        self._is_secure = request.headers.get("origin", request.url.scheme).startswith("https")
        self.keys = Keys(token=key_of(self.token), browser=key_of(self._cookie))
        self.earlier_key = key_for(request) if "origin" in request.headers else None
        """A browser is one device, however often it joins. A program is a new one each time, even with a cookie."""

    def set_cookie(self, response: Response) -> Response:
        response.set_cookie(COOKIE, self._cookie, max_age=COOKIE_SECONDS, secure=self._is_secure, httponly=True)
        return response


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


@asynccontextmanager
async def at_table(request: HTTPConnection, typed: str) -> AsyncIterator[str]:
    """Give the code in its tidy form, and count it if it proves wrong.

    An address that has guessed too much is refused right codes too, except at tables where the device has a seat.
    """
    site, address, code = site_of(request), address_of(request), tidy_code(typed)
    try:
        site.wrong_codes.check(address)
    except RefusedError:
        if code is None or not await site.hall.is_seated(code, key_for(request)):
            raise
    try:
        if code is None:
            raise RefusedError("no-table", f"there is no table {quoted(typed)}; a code has {CODE_LENGTH} signs")
        yield code
    except RefusedError as refusal:
        if refusal.reason == "no-table":
            site.wrong_codes.count(address)
        raise


async def screen_for(request: HTTPConnection, code: str) -> Screen:
    async with at_table(request, code) as tidy:
        return await site_of(request).hall.screen(tidy, key_for(request))


async def unfinished_screens(request: HTTPConnection) -> list[Screen]:
    """The tables at which this browser has a game waiting, latest first."""
    cookie = request.cookies.get(COOKIE)
    return await site_of(request).hall.unfinished_screens(key_of(cookie)) if cookie else []


async def record_for(request: HTTPConnection, code: str, number: int | None = None) -> Record:
    async with at_table(request, code) as tidy:
        return await site_of(request).hall.read(tidy, lambda table: requests.record(table, number))


async def review_for(request: HTTPConnection, code: str, number: int | None = None) -> Review:
    return await site_of(request).coach.review(await record_for(request, code, number))


def offered_bots(request: HTTPConnection) -> tuple[str, ...]:
    return tuple(site_of(request).opponents.offered)


def carry_link(base: str, code: str, secret: str) -> str:
    """The secret is in the fragment, which a browser does not send, so no log keeps it."""
    return f"{base}/t/{code}#carry={secret}"


def invitation_base(request: HTTPConnection) -> str:
    """The address at which another device is likeliest to reach this server."""
    site = site_of(request)
    if site.settings.public_url:
        return site.settings.public_url
    if _is_loopback(request.url.hostname) and (urls := site.home_network.urls):
        return urls[0]
    return f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}"


def is_reachable(request: HTTPConnection) -> bool:
    """Whether an invitation would work on another device."""
    site = site_of(request)
    return bool(site.settings.public_url or not _is_loopback(request.url.hostname) or site.home_network.urls)


def is_host_computer(request: HTTPConnection) -> bool:
    """A proxy on this computer can look just like a browser on it, so where there is one, nobody counts."""
    return (
        not site_of(request).settings.trusted_proxies
        and _is_loopback(address_of(request))
        and _is_loopback(request.url.hostname)
        and not any(header in request.headers for header in PROXY_HEADERS)
    )


def _is_loopback(host: str | None) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")
