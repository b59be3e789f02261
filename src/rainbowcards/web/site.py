"""What a route can find: the tables, and whatever the program that runs the routes adds to them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.requests import HTTPConnection

from rainbowcards.engine.errors import quoted
from rainbowcards.family.albums import picturing
from rainbowcards.family.families import Families
from rainbowcards.family.family_store import FamilyStore
from rainbowcards.tables.coaching import Coach
from rainbowcards.tables.keys import CODE_LENGTH, tidy_code
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import Tables


class Site:
    """As it is, it serves one device. A server overrides what other devices need."""

    is_server = False
    """Whether pages offer what only a server can do: other devices, spreadsheets and PDFs."""

    def __init__(self, tables: Tables, opponents: Opponents, family_store: FamilyStore) -> None:
        self.tables = tables
        self.opponents = opponents
        self.families = Families(family_store)
        tables.picturing = partial(picturing, self.families)
        self.coach = Coach(tables.workers)

    @asynccontextmanager
    async def at_table(self, request: HTTPConnection, typed: str) -> AsyncIterator[str]:
        """Give a table's code in its tidy form, for all that a request does there."""
        code = tidy_code(typed)
        if code is None:
            raise RefusedError("no-table", f"there is no table {quoted(typed)}; a code has {CODE_LENGTH} signs")
        yield code

    def count_new_table(self, request: HTTPConnection) -> None:
        """Raises `RefusedError` for one too many."""

    def outside_address(self, request: HTTPConnection) -> str | None:
        """Where another device is likeliest to reach this site, with no slash at the end. None if none can."""
        return None

    @property
    def is_public(self) -> bool:
        """Whether that address can be opened from far away."""
        return False

    def invitation(self, request: HTTPConnection, code: str) -> str | None:
        """A table's address for another device."""
        address = self.outside_address(request)
        return address and f"{address}/t/{code}"

    def is_host_computer(self, request: HTTPConnection) -> bool:
        return False


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site
