"""The two places where families are kept, each with the same few things that a test can do to it."""

import asyncio
from contextlib import ExitStack

import httpx

from rainbowcards.offline.app import App
from rainbowcards.offline.building.memory_database import MemoryDatabase
from rainbowcards.offline.device_store import DeviceStore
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

    def restart(self):
        self.close()
        self.client = self._running.enter_context(app_client(self._folder, **self._settings))
        for browser in self._browsers:
            browser.client = self.client

    def close(self):
        self._running.close()


class InApps:
    """Tablets, each with an offline app of its own."""

    has_links = False

    def __init__(self, folder=None):
        self._runner, self._browsers = asyncio.Runner(), []

    def new_device(self, texts=(), **headers):
        """`texts` is what its storage holds already."""
        browser = Browser(None, **headers)
        browser.database, browser.app = MemoryDatabase(), None
        browser.database.texts = dict(texts)
        transport = httpx.MockTransport(lambda request: self._runner.run(_answer(browser, request)))
        browser.client = httpx.Client(transport=transport, base_url="http://app", trust_env=False)
        self._browsers.append(browser)
        return browser

    def restart(self):
        for browser in self._browsers:
            browser.app = None

    def close(self):
        self._runner.close()


async def _answer(browser, request):
    browser.app = browser.app or App(DeviceStore(browser.database), "", pause=0)
    address = request.url.raw_path.decode().removeprefix("/")
    answer = await browser.app.answer(
        request.method, address, {"accept-language": "en", **request.headers}, request.read()
    )
    await asyncio.sleep(0)  # a robot moves only while this loop runs
    return httpx.Response(answer.status, headers=answer.headers, content=answer.body)
