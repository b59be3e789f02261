"""A real Chromium and a real server for the browser tests."""

import os
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.devices import QUIET_FLAGS, Devices, chromium_path
from tests.programs import need
from tests.servers import ROOT, Server


@pytest.fixture(scope="package")
def playwright():
    """Lasts for this folder: while Playwright is open its event loop is running, and no other test can start one."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS)


@pytest.fixture(scope="session")
def app_folder(tmp_path_factory):
    """The offline app, seeded, and with bots that do not pause. All the workers of a run share one build."""
    fcntl = pytest.importorskip("fcntl")
    need("npm", how="install Node.js (apt install nodejs npm)")
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "offline-app"
    with folder.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "tests.browser.seeded_app", folder], cwd=ROOT, check=True)
    return folder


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
