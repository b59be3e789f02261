"""The parts of one running server."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from rainbowcards.bots.built_in import LEVELS
from rainbowcards.bots.custom import BotMaker, load_bot
from rainbowcards.engine.errors import BotError, quoted
from rainbowcards.family.earlier_games import give_earlier_games_their_pictures
from rainbowcards.server.maintenance import Maintenance
from rainbowcards.server.network.links import works_only_here
from rainbowcards.server.network.listening import HomeNetwork
from rainbowcards.server.network.tunnel import Tunnel
from rainbowcards.server.settings import Settings
from rainbowcards.server.storage.database import open_database
from rainbowcards.server.storage.sql_family_store import SqlFamilyStore
from rainbowcards.server.storage.sql_table_store import SqlTableStore
from rainbowcards.server.throttle import DELAYED_A_SECOND, household_of
from rainbowcards.server.workers.slow_work import SlowWork
from rainbowcards.tables.keys import tidy_code
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.rate_limit import RateLimit
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import MAX_SOCKETS, Tables
from rainbowcards.web.auth import key_for
from rainbowcards.web.site import Site

PROXY_HEADERS = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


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

    @property
    def public_url(self) -> str | None:
        return self.tunnel.url or self.settings.public_url

    @property
    def is_public(self) -> bool:
        return self.public_url is not None

    def outside_address(self, request: HTTPConnection) -> str | None:
        if works_only_here(request.url.hostname) and not (self.public_url or self.home_network.urls):
            return None
        return self.invitation_base(request)

    def invitation_base(self, request: HTTPConnection) -> str:
        """The address at which another device is likeliest to reach this server."""
        if self.public_url:
            return self.public_url
        if works_only_here(request.url.hostname) and (urls := self.home_network.urls):
            return urls[0]
        return f"{'https' if request.url.is_secure else 'http'}://{request.url.netloc}"

    def is_host_computer(self, request: HTTPConnection) -> bool:
        """Whether a browser on this computer is asking. A proxy here can look like one, so with a proxy, never."""
        return (
            not self.settings.trusted_proxies
            and not self.tunnel.carries(request.scope)
            and _is_loopback(request.client.host if request.client else None)
            and _is_loopback(request.url.hostname)
            and not any(header in request.headers for header in PROXY_HEADERS)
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


def _is_loopback(host: str | None) -> bool:
    return host in ("localhost", "127.0.0.1", "::1")
