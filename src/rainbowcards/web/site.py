"""What a route can find: the tables, and whatever the program that runs the routes adds to them."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import NamedTuple

from starlette.requests import HTTPConnection

from rainbowcards.engine.errors import quoted
from rainbowcards.family.albums import picturing
from rainbowcards.family.families import Families
from rainbowcards.family.family_store import FamilyStore
from rainbowcards.tables.coaching import Coach
from rainbowcards.tables.keys import CODE_LENGTH, tidy_code
from rainbowcards.tables.log import Address
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import Tables

BY_TUNNEL = "by_tunnel"  # a key of the scope of a request that came through the tunnel


class WayBack(NamedTuple):
    """Where a device that has been here finds the site now."""

    url: str | None  # None while it cannot
    is_new: bool  # its cookie is of no use there, so it needs a link


class Site:
    """Where the pages run. This base serves one device, and a server overrides what other devices need."""

    is_server = False
    """Whether pages offer what only a server can do: other devices, spreadsheets and PDFs."""

    replay_seconds = math.inf
    """How long the games of a family's file may be replayed, to check them."""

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

    async def note_seat(self, browser: str) -> None:
        """A browser has joined a table, or arrived at one."""

    def address_of(self, request: HTTPConnection) -> Address | None:
        return None

    def outside_address(self, request: HTTPConnection) -> str | None:
        """Where a device at home reaches this site, with no slash at the end. None if none can."""
        return None

    def way_back(self, request: HTTPConnection, came_by: Address | None) -> WayBack:
        return WayBack(None, is_new=False)

    @property
    def is_public(self) -> bool:
        """Whether an invitation can be opened from far away."""
        return False

    def invitation(self, request: HTTPConnection, code: str) -> str | None:
        """A table's address for another device."""
        return None

    def is_host_computer(self, request: HTTPConnection) -> bool:
        return False


def site_of(request: HTTPConnection) -> Site:
    site: Site = request.app.state.site
    return site


def is_far(request: HTTPConnection) -> bool:
    return BY_TUNNEL in request.scope
