"""The offline app in the place of a server and its devices. One interpreter serves test after test."""

import json
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from tests.browser.devices import SIDEWAYS_TABLET
from tests.browser.offline_app import AppPage

# What a test does with these outlasts it, so the next one gets a new tab.
LASTING = {"add_init_script", "close", "emulate_media", "expose_function", "on", "once"}
# The app has no network, and a test's clock would be the running interpreter's too.
LACKING = {"clock", "route", "route_web_socket"}

AFRESH = """async ([stored, habits]) => {
  const frame = document.querySelector("iframe");
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    frame.contentWindow.location.assign("about:blank");
  });
  await fetch("app/test/afresh");
  const prefix = new URL("app/", location.href).pathname;
  localStorage.clear();
  for (const [key, value] of Object.entries(stored)) localStorage[prefix + key] = JSON.stringify(value);
  sessionStorage.clear();
  sessionStorage.tests = habits;
  document.documentElement.classList.add("dismissed");
}"""


class SharedPage(AppPage):
    is_spent = False

    @property
    def context(self):
        self.is_spent = True
        return SimpleNamespace(new_cdp_session=lambda _: self.shell.context.new_cdp_session(self.shell))

    def __getattr__(self, name):
        if name in LACKING:
            pytest.skip(f"the app's page has no {name}")
        self.is_spent |= name in LASTING
        return super().__getattr__(name)


class AppDevices:
    """As `Devices`. A test that asks for what only a server has is skipped there."""

    def __init__(self, tablet, url):
        self._tablet, self._url = tablet, url
        self._page, self._is_open = None, False
        self.faults = tablet.faults

    @property
    def server(self):
        pytest.skip("the app has no server")

    def open(self, size=SIDEWAYS_TABLET, *, language="en", animated=False, url=None, gated=False, **settings):
        if url or self._is_open:
            pytest.skip("the app is one device, with no server")
        self._is_open = True
        if self._page is None:
            self._page = SharedPage(self._tablet.visit(self._url).shell).wait_until_ready()
        shell = self._page.shell
        shell.set_default_timeout(60_000)
        shell.set_viewport_size({"width": size[0], "height": size[1]})
        shell.emulate_media(reduced_motion="no-preference" if animated else "reduce")
        stored = {"settings": {"fast": not animated} | settings, "language": language[:2], "install-dismissed": True}
        shell.evaluate(AFRESH, [stored, json.dumps({"gated": gated, "animated": animated})])
        return self._page

    def close(self):
        """Returns the faults since the last time."""
        page, self._is_open = self._page, False
        if page and (page.is_spent or not page.shell.locator("iframe").count()):
            page.shell.close()
            self._page = None
        asked = [url for url in self._tablet.asked if url.startswith("http")]
        faults = self.faults + [url for url in asked if urlsplit(url).netloc != urlsplit(self._url).netloc]
        self.faults.clear()
        self._tablet.asked.clear()
        return faults
