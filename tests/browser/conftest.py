"""A real Chromium and a real server for the browser tests."""

import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import QUIET_FLAGS, Devices
from tests.programs import need
from tests.servers import Server


@pytest.fixture(scope="module")
def browser():
    """Lasts for one module: while Playwright is open its event loop is running, and no other test can start one."""
    path = os.environ.get("RAINBOWCARDS_CHROMIUM") or need(
        "chromium-headless-shell",  # the same browser, without a window to build for each page
        "chromium",
        "chromium-browser",
        "google-chrome",
        how="install Chromium (apt install chromium), or set RAINBOWCARDS_CHROMIUM to the path of Chrome",
    )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), pause=0) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    """Opens devices. The test fails if any of them logs an error or asks anything of another site."""
    opened = Devices(browser, server)
    yield opened
    opened.close()
    assert opened.faults == []
