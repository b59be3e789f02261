"""The parts of one running server, where a route can find them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from rainbowcards.tables.caretaker import Caretaker
from rainbowcards.tables.coaching import Coach
from rainbowcards.tables.hall import Hall
from rainbowcards.tables.opponents import Opponents, load_offered
from rainbowcards.tables.storage.database import open_database
from rainbowcards.tables.storage.store import Store
from rainbowcards.web.network import HomeNetwork
from rainbowcards.web.settings import Settings
from rainbowcards.web.throttle import Throttle


class Site:
    """Making one loads the offered bots and opens the database, and raises `GameError` if either fails."""

    def __init__(self, settings: Settings) -> None:
        offered = load_offered(settings.bots)
        self.settings = settings
        self.hall = Hall(Store(open_database(settings.database)))
        self.opponents = Opponents(self.hall, offered, settings.pause)
        self.coach = Coach()
        self.home_network = HomeNetwork(settings)
        self.new_tables = Throttle(settings.rate_limit, "new tables")
        self.wrong_codes = Throttle(settings.rate_limit, "wrong table codes")

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        settings = self.settings
        caretaker = Caretaker(
            self.hall,
            self.opponents,
            pause=settings.pause,
            idle_seconds=settings.idle_seconds,
            keep_days=settings.keep_days,
        )
        try:
            async with caretaker.working():
                yield
        finally:
            self.coach.close()
            await self.hall.store.close()


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site
