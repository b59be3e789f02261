"""A tablet with the offline app, for tests and the benchmark."""

import gzip
import hashlib
import json
import os
import re
import shutil
import signal
from contextlib import suppress
from dataclasses import dataclass

import psutil
from playwright.sync_api import Error

from tests.browser.devices import PASS_THE_GATE, QUIET_FLAGS, SIDEWAYS_TABLET, SKIP_THE_DOUBLE_TAP_PAUSE, chromium_path

OFFLINE_READY = "html[data-offline-ready]"
PATIENCE_MS = 120_000
FETCH = """async ([address, data]) => {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(data) };
  const answer = await fetch(`app${address}`, data ? post : {});
  return [answer.status, await answer.text()];
}"""


@dataclass
class Answer:
    status: int
    body: str

    @property
    def ok(self):
        return self.status < 400

    def text(self):
        return self.body

    def json(self):
        return json.loads(self.body)


class Requests:
    """As `page.request`, which would go to the host."""

    def __init__(self, shell):
        self._shell = shell

    def get(self, address, timeout=None):
        return Answer(*self._shell.evaluate(FETCH, [address, None]))

    def post(self, address, data=None):
        return Answer(*self._shell.evaluate(FETCH, [address, data or {}]))


class AppPage:
    """The page in the app's frame. To a test it is like a server's page."""

    def __init__(self, shell):
        self.shell, self.request = shell, Requests(shell)

    def __getattr__(self, name):
        frame = next(iter(self.shell.main_frame.child_frames), None)
        return getattr(frame if hasattr(frame, name) else self.shell, name)

    def goto(self, address):
        """Without starting the interpreter again."""
        self.evaluate("window.isLeft = true")
        self.shell.evaluate(
            "(hash) => { history.pushState(null, '', hash); dispatchEvent(new PopStateEvent('popstate')); }",
            f"#{address[1:]}",
        )
        self.wait_for_function("() => !window.isLeft && document.readyState === 'complete'")

    def wait_for_url(self, url):
        """The shell cancels a script's navigation and makes its own, which Playwright would take for a failure."""
        pattern = url.pattern if isinstance(url, re.Pattern) else url.replace("**", "").replace("*", ".+")
        self.wait_for_function("(to) => location.href.match(to) && document.readyState === 'complete'", arg=pattern)

    def reload(self):
        self.shell.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.shell.wait_for_selector(f"{OFFLINE_READY}:not(.waiting), html[data-notice]", state="attached")
        assert self.shell.locator("html").get_attribute("data-notice") is None
        self.wait_for_load_state()
        return self


class Tablet:
    """A Chromium that keeps what is stored in `folder` through restarts."""

    def __init__(self, playwright, folder, **settings):
        self._playwright, self._folder, self._settings = playwright, folder, settings
        self.faults, self.asked = [], []

    def start(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            executable_path=chromium_path(),
            args=QUIET_FLAGS,
            viewport={"width": SIDEWAYS_TABLET[0], "height": SIDEWAYS_TABLET[1]},
            locale="en",
            has_touch=True,
            reduced_motion="reduce",
            **self._settings,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script("try { localStorage.settings ??= JSON.stringify({ fast: true }) } catch {}")
        self.context.add_init_script(PASS_THE_GATE)
        self.context.add_init_script(SKIP_THE_DOUBLE_TAP_PAUSE)
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", lambda request: self.asked.append(request.url))
        return self

    @property
    def process(self):
        """The browser's first process, which leads the group of all the others."""
        own = psutil.Process().children(recursive=True)
        return next(
            each for each in own if _has(each, f"--user-data-dir={self._folder}") and os.getpgid(each.pid) == each.pid
        )

    def visit(self, url):
        shell = self.context.new_page()
        shell.goto(url)
        return AppPage(shell)

    def kill(self):
        process = self.process
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self.stop()

    def stop(self):
        with suppress(Error):
            self.context.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


def _has(process, argument):
    with suppress(psutil.Error):
        return argument in " ".join(process.cmdline())


def release_of(folder):
    return json.loads(re.search(r"self.release = (.*);", (folder / "service-worker.js").read_text(encoding="utf-8"))[1])


def next_release(folder, out):
    """A copy of a build with another version, as a later build would have. Returns that version."""
    shutil.copytree(folder, out)
    worker = (out / "service-worker.js").read_text(encoding="utf-8")
    release = release_of(out)
    old, new = release["version"], release["version"][::-1]
    page = (out / "index.html").read_bytes().replace(old.encode(), new.encode())
    packed = gzip.compress(page)
    digest = hashlib.sha256(packed).hexdigest()
    (out / "index.html").write_bytes(page)
    (out / "files" / f"{digest}.bin").write_bytes(packed)
    worker = worker.replace(old, new).replace(release["files"]["index.html"][0], digest)
    (out / "service-worker.js").write_text(worker, encoding="utf-8")
    return new
