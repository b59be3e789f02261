"""The parts of one running server."""

import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress

from starlette.requests import HTTPConnection

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.bots.custom import BotMaker, load_bot
from rainbowcards.engine.errors import BotError, quoted
from rainbowcards.family.earlier_games import give_earlier_games_their_pictures
from rainbowcards.server.maintenance import Maintenance
from rainbowcards.server.network.addresses import is_computer, is_loopback, way_back, works_only_here
from rainbowcards.server.network.listening import HomeNetwork
from rainbowcards.server.network.tunnel import Tunnel
from rainbowcards.server.settings import Settings
from rainbowcards.server.storage.database import open_database
from rainbowcards.server.storage.sql_family_store import SqlFamilyStore
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.server.throttle import DELAYED_A_SECOND, household_of
from rainbowcards.server.workers.slow_work import SlowWork
from rainbowcards.tables.keys import tidy_code
from rainbowcards.tables.log import Address
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.rate_limit import RateLimit
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import MAX_SOCKETS, Tables
from rainbowcards.web.auth import FAR, key_for
from rainbowcards.web.families import family_of
from rainbowcards.web.site import Site, WayBack, is_far

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")

# A table, and all that its pages load or lead to before anyone has sat down.
INVITATION = re.compile(
    r"/(t|api/tables|static|art|games)/[^/?].*|/rules/\w+\?back=/t/\w+"
    r"|/(arrive|arrive/look|api/device|settings|players\.json|deleted|healthz)\?.*"
)
HAS_HAD_SEAT = "seated"  # a key in the family of a browser that came through the tunnel


class ServerSite(Site):
    """Making one loads the offered bots and opens the database, and raises `GameError` if either fails."""

    is_server = True

    def __init__(self, settings: Settings) -> None:
        offered = _load_offered(settings.bots)
        self.settings = settings
        self.store = SqlTableStore(open_database(settings.database))
        self.slow_work = SlowWork()
        tables = Tables(self.store, self.slow_work.for_tables, change_limit=settings.rate_limit)
        super().__init__(tables, Opponents(tables, offered, settings.pause), SqlFamilyStore(self.store))
        database = self.store.database
        self.home_network = HomeNetwork(settings, None if database.is_shared else database.engine.url.database)
        self.tunnel = Tunnel(settings.cloudflared, self.redraw)
        self.new_sockets = RateLimit(MAX_SOCKETS, MAX_SOCKETS / DELAYED_A_SECOND)
        self._new_tables = RateLimit(settings.rate_limit, 60, f"{settings.rate_limit} new tables a minute")
        self._wrong_codes = RateLimit(settings.rate_limit, 60, f"{settings.rate_limit} wrong table codes a minute")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            await give_earlier_games_their_pictures(self.families, self.tables)  # before any table can expire
            async with Maintenance(self.tables, self.store, self.opponents, self.settings).running():
                yield
        finally:
            await self.tunnel.stop()
            self.slow_work.close()
            await self.store.close()

    @asynccontextmanager
    async def at_table(self, request: HTTPConnection, typed: str) -> AsyncIterator[str]:
        """An address that has guessed too many codes is refused right ones too, except where the device has a seat."""
        household, code = household_of(request), tidy_code(typed)
        try:
            self._wrong_codes.check(household)
        except RefusedError:
            if code is None or not await self.tables.is_seated(code, key_for(request)):
                raise
        try:
            async with super().at_table(request, typed) as code:
                yield code
        except RefusedError as refusal:
            if refusal.reason == "no-table":
                self._wrong_codes.count(household)
            raise

    def count_new_table(self, request: HTTPConnection) -> None:
        self._new_tables.count_or_refuse(household_of(request))

    def redraw(self) -> None:
        """Push every table's screen again, as when the server's address, which pages show, has changed."""
        for loaded in self.tables.loaded.values():
            loaded.wake()

    async def note_seat(self, browser: str) -> None:
        if browser.startswith(FAR):
            with suppress(RefusedError):  # the seat is taken all the same, and an invitation still opens
                await self.families.of(browser).keep({HAS_HAD_SEAT: ""})

    async def check_visitor(self, request: HTTPConnection) -> None:
        """Through the tunnel, a browser that has never had a seat can open an invitation and nothing else."""
        scope = request.scope
        if not is_far(request) or INVITATION.fullmatch(f"{scope['path']}?{scope['query_string'].decode('latin-1')}"):
            return
        if await family_of(request).text(HAS_HAD_SEAT) is None:
            raise RefusedError("no-invitation", "through the tunnel, only an invitation opens until you have a seat")

    @property
    def is_public(self) -> bool:
        return bool(self._far_away())

    def address_of(self, request: HTTPConnection) -> Address:
        public, headers = self.settings.public_url, request.headers
        if public and not is_far(request) and (headers.get("origin") == public or _is_proxied(request)):
            return Address(url=public)
        return Address(
            url=f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}", is_far=is_far(request)
        )

    def outside_address(self, request: HTTPConnection) -> str | None:
        return None if is_far(request) else next(iter(self._at_home(request)), None)

    def way_back(self, request: HTTPConnection, came_by: Address | None) -> WayBack:
        if came_by is None:
            return WayBack(self.tunnel.url or self.outside_address(request), is_new=True)
        is_hosted = self.settings.public_url is not None
        return way_back(came_by, self._at_home(request), self._far_away(), is_hosted=is_hosted)

    def address_for_link(self, request: HTTPConnection, came_by: Address | None) -> str | None:
        """Where to send a link to a device's seats. One for the computer's own is for another device to open."""
        if is_computer(came_by):
            return self.outside_address(request) or self.tunnel.url
        return self.way_back(request, came_by).url

    def invitation(self, request: HTTPConnection, code: str) -> str | None:
        address = self.tunnel.url or self.outside_address(request)
        return address and f"{address}/t/{code}"

    def _at_home(self, request: HTTPConnection) -> list[str]:
        own = None if is_far(request) or works_only_here(request.url.hostname) else self.address_of(request).url
        return list(filter(None, (self.settings.public_url or own, *self.home_network.urls)))

    def _far_away(self) -> list[str]:
        return list(filter(None, (self.tunnel.url, self.settings.public_url)))

    def is_host_computer(self, request: HTTPConnection) -> bool:
        """Whether a browser on this computer is asking. A proxy here can look like one, so with a proxy, never."""
        return (
            not self.settings.trusted_proxies
            and not is_far(request)
            and is_loopback(request.client.host if request.client else None)
            and is_loopback(request.url.hostname)
            and not _is_proxied(request)
        )


def server_of(request: HTTPConnection) -> ServerSite:
    site: ServerSite = request.app.state.site
    return site


def _load_offered(specs: Iterable[str]) -> dict[str, BotMaker]:
    """Load each `module:name`. A request picks one by `name` alone, so it can never say what to import."""
    offered: dict[str, BotMaker] = {}
    for spec in specs:
        name = spec.partition(":")[2]
        if name in LEVELS or name in offered:
            raise BotError(f"bot {quoted(spec)}: another bot is already called {quoted(name)}; rename one")
        offered[name] = load_bot(spec)
    return offered


def _is_proxied(request: HTTPConnection) -> bool:
    return any(header in request.headers for header in PROXY_HEADERS)
