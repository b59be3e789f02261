"""The shared routes and feeds, reached by calls instead of over a network."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import unquote

from fastapi import FastAPI
from starlette.requests import HTTPConnection
from starlette.routing import compile_path
from starlette.types import Message

from rainbowcards.family.earlier_games import give_earlier_games_their_pictures
from rainbowcards.offline.adapting import adapted
from rainbowcards.offline.device_store import DeviceStore
from rainbowcards.tables.opponents import Opponents
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.tables import Tables
from rainbowcards.tables.workers import Workers
from rainbowcards.web.access import at_table
from rainbowcards.web.auth import COOKIE, key_for
from rainbowcards.web.feeds import FEEDS
from rainbowcards.web.routes import add_routes
from rainbowcards.web.site import Site

# No other device can reach these tables, so this one's secret need not be secret, and a fixed one cannot be lost.
# Its hash is in every stored table: never change it.
DEVICE_SECRET = "the-only-device-of-the-whole-app"

# The rules are not compiled here, and a browser ends a request after a few minutes.
REPLAY_SECONDS = 30.0

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass
class Answer:
    status: int
    headers: dict[str, str]
    body: bytes


class App:
    """`root` is the path under which the browser sees the pages. An `address` is relative to it, as in a page."""

    def __init__(self, store: DeviceStore, root: str, pause: float) -> None:
        self._root, self._pause = root, pause
        self._routes = FastAPI(openapi_url=None, redirect_slashes=False)
        self.use(store)
        add_routes(self._routes, self._site)

    def use(self, store: DeviceStore) -> None:
        """Go on with another store, and nothing of the last. The routes stay, as they are slow to make."""
        tables = Tables(store, Workers(short_jobs=_after_others))
        self._site = self._routes.state.site = Site(tables, Opponents(tables, {}, self._pause), store.family)
        self._site.replay_seconds = REPLAY_SECONDS
        self._store, self._upgrading, self._is_upgraded = store, asyncio.Lock(), False

    async def answer(self, method: str, address: str, headers: Mapping[str, str], body: bytes = b"") -> Answer:
        answer = Answer(500, {}, b"")

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                answer.status = message["status"]
                answer.headers = {name.decode(): value.decode("latin-1") for name, value in message["headers"]}
            else:
                answer.body += message.get("body", b"")

        try:
            await self._upgrade_store()
            await self._routes(self._scope("http", address, headers) | {"method": method}, receive, send)
        except Exception:
            log.exception("%s %s failed", method, address)
        if answer.headers.get("content-type", "").startswith("text/html"):
            answer.body = adapted(answer.body)
        answer.headers.pop("content-length", None)
        answer.headers["cache-control"] = "no-store"
        return answer

    async def push(self, address: str, headers: Mapping[str, str], send: Callable[[str], object]) -> None:
        """Send a feed's message now and after each change, until cancelled. Raises `RefusedError`."""
        connection, tables = HTTPConnection(self._scope("websocket", address, headers)), self._site.tables
        path, typed = _feed_at(address)
        render, key = FEEDS[path](connection), key_for(connection)
        async with at_table(connection, typed) as code:
            device = await tables.read(code, lambda table: table.seats.device_of(key))
        with tables.watch(code, device) as watcher:
            self.wake_bots(address)
            while True:
                send(render(await tables.next_screen(code, key, watcher), False))

    def wake_bots(self, address: str) -> None:
        """At a feed's table, a bot may have been cut short by the end of a visit, or by full storage."""
        with suppress(RefusedError):
            self._site.opponents.attend(_feed_at(address)[1])

    async def _upgrade_store(self) -> None:
        """Before the first answer. With full storage the app still opens, and the next start tries again."""
        async with self._upgrading:
            if not self._is_upgraded:
                self._is_upgraded = True
                with suppress(RefusedError):
                    await self._store.upgrade()
                    await give_earlier_games_their_pictures(self._site.families, self._site.tables)

    def _scope(self, kind: str, address: str, headers: Mapping[str, str]) -> dict[str, Any]:
        path, _, query = address.partition("?")
        headers = {**headers, "cookie": f"{COOKIE}={DEVICE_SECRET}"}
        return {
            "type": kind,
            "app": self._routes,
            "root_path": self._root,
            "path": f"{self._root}/{unquote(path)}",
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }


async def _after_others(work: Callable[[], T]) -> T:
    """There is one thread, so other requests are answered only between the parts of a long job."""
    await asyncio.sleep(0)
    return work()


def _feed_at(address: str) -> tuple[str, str]:
    """Its path in `FEEDS`, and its table's code."""
    for path in FEEDS:
        if found := compile_path(path)[0].match(f"/{address.partition('?')[0]}"):
            return path, found["code"]
    raise RefusedError("no-table", "there is no such feed")
