"""The two places where families are kept, each with the same few things that a test can do to it."""

import asyncio
import re
from contextlib import ExitStack
from functools import cache

import httpx
from starlette.testclient import TestClient

from rainbowcards.offline.app import App
from rainbowcards.offline.device_store import DeviceStore
from rainbowcards.offline.memory_database import MemoryDatabase
from rainbowcards.tables.keys import key_of
from tests.family.homes import Browser
from tests.web.devices import app_client


class OnServer:
    """Browsers at one server."""

    has_links = True

    def __init__(self, folder, **settings):
        self._folder, self._settings = folder, {"rate_limit": 100_000, **settings}
        self._running, self._browsers = ExitStack(), []
        self.restart()

    def new_device(self, **headers):
        self._browsers.append(Browser(self.client, **headers))
        return self._browsers[-1]

    def bring_back(self, browser):
        """A new browser, which has followed the computer's link for an old one."""
        device = key_of(key_of(browser.headers["cookie"].partition("=")[2]))
        computer = TestClient(self.client.app, "http://127.0.0.1", client=("127.0.0.1", 1))
        computer.portal = self.client.portal
        dialog = Browser(computer).post("/families/link", {"device": device}).text
        new = self.new_device()
        new.post("/families/arrive", {"secret": re.search(r"#seat=([\w-]+)", dialog)[1]})
        return new

    def restart(self):
        self.close()
        self.client = self._running.enter_context(app_client(self._folder, **self._settings))
        for browser in self._browsers:
            browser.client = self.client

    def close(self):
        self._running.close()


class InApps:
    """Tablets, each with storage of its own. They take turns in one app, whose routes are slow to make."""

    has_links = False

    def __init__(self, folder=None):
        self._runner, self._in_use = asyncio.Runner(), None

    def new_device(self, texts=(), **headers):
        """`texts` is what its storage holds already."""
        database = MemoryDatabase()
        database.texts = dict(texts)
        transport = httpx.MockTransport(lambda request: self._runner.run(self._answer(database, request)))
        browser = Browser(httpx.Client(transport=transport, base_url="http://app", trust_env=False), **headers)
        browser.database = database
        return browser

    def restart(self):
        self._in_use = None

    def close(self):
        self._runner.close()

    async def _answer(self, database, request):
        if self._in_use is not database:
            self._in_use = database
            _app().use(DeviceStore(database))
        address, headers = request.url.raw_path.decode().removeprefix("/"), {"accept-language": "en", **request.headers}
        answer = await _app().answer(request.method, address, headers, request.read())
        await asyncio.sleep(0.001 if request.method == "GET" else 0)  # a robot moves only while this loop runs
        return httpx.Response(answer.status, headers=answer.headers, content=answer.body)


@cache
def _app():
    return App(DeviceStore(MemoryDatabase()), "", pause=0)
