"""A real Chromium, with a real server or the offline app, for the browser tests.

A test that takes `devices` runs on a server. If it is marked `journey`, or with `--all-on-app`, it runs on the app too.
"""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.app_devices import AppDevices
from tests.browser.devices import QUIET_FLAGS, Devices, chromium_path
from tests.browser.offline_app import Tablet
from tests.programs import need
from tests.servers import ROOT, Server
from tests.static_host import StaticHost


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    is_wanted = "journey" in marks or metafunc.config.getoption("all_on_app")
    is_shared = "devices" in metafunc.fixturenames and "server" not in metafunc.fixturenames
    if is_wanted and is_shared and "server_only" not in marks:
        metafunc.parametrize("devices", ["server", "app"], indirect=True)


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


@pytest.fixture(scope="package")
def installed(playwright, app_folder, tmp_path_factory):
    """The folder of a browser that has had its first visit to the app, and the host of that, which is stopped."""
    profile = tmp_path_factory.mktemp("installed")
    with Tablet(playwright, profile) as first, StaticHost(app_folder) as host:
        first.visit(host.url).wait_until_ready()
    assert first.faults == []
    return profile, host


@pytest.fixture
def tablet(playwright, installed, app_folder, tmp_path):
    """A tablet of the test's own with the app on it. Its `host` is stopped, and can be started."""
    profile, host = installed
    with Tablet(playwright, shutil.copytree(profile, tmp_path / "profile", symlinks=True)) as running:
        running.host = StaticHost(app_folder)
        running.host.port = host.port
        yield running
    assert running.faults == []


@pytest.fixture(scope="package")
def running_app(playwright, installed, tmp_path_factory):
    profile, host = installed
    with Tablet(playwright, shutil.copytree(profile, tmp_path_factory.mktemp("app") / "a", symlinks=True)) as running:
        yield AppDevices(running, host.url)


@pytest.fixture
def app(running_app):
    """As `devices`, on the one running app, which has nothing stored."""
    yield running_app
    assert running_app.close() == []


@pytest.fixture
def devices(request):
    """Opens devices. The test fails if any of them logs an error or asks anything of another site."""
    if getattr(request, "param", "server") == "app":
        yield request.getfixturevalue("app")
        return
    opened = Devices(request.getfixturevalue("browser"), request.getfixturevalue("server"))
    yield opened
    opened.close()
    assert opened.faults == []
