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
from urllib.parse import urlencode, urljoin

import psutil
from playwright.sync_api import Error, Frame, expect

from tests.browser.devices import PASS_THE_GATE, SIDEWAYS_TABLET, SKIP_THE_DOUBLE_TAP_PAUSE, TEST_FLAGS, chromium_path

OFFLINE_READY = "html[data-offline-ready]"
PATIENCE_MS = 120_000
REPORT = "[...document.querySelectorAll('.report pre')].map((lines) => lines.textContent).join('')"
# Unless a tab's `sessionStorage.tests` says otherwise, a grown-up is near and moves are shown at once.
TEST_HABITS = f"""try {{
  const {{ gated, animated }} = JSON.parse(sessionStorage.tests ?? "{{}}");
  if (!sessionStorage.tests) localStorage.settings ??= JSON.stringify({{ fast: true }});
  if (!gated) {PASS_THE_GATE};
  if (!animated) {SKIP_THE_DOUBLE_TAP_PAUSE};
}} catch {{}}"""
HOLD_INTERPRETER = """{
  const released = new Promise((resolve) => (window.releaseInterpreter = resolve));
  window.Worker = class extends Worker {
    set onmessage(listener) { super.onmessage = (message) => released.then(() => listener(message)); }
  };
}"""
STORED = """async () => {
  const name = `rainbowcards ${location.pathname}`;
  const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const store = (await settled(indexedDB.open(name))).transaction("texts").objectStore("texts");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""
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

    def get(self, address, params=None, timeout=None):
        address += f"?{urlencode(params)}" if params else ""
        return Answer(*self._shell.evaluate(FETCH, [address, None]))

    def post(self, address, data=None):
        return Answer(*self._shell.evaluate(FETCH, [address, data or {}]))


class AppPage:
    """The page in the app's frame. To a test it is like a server's page."""

    def __init__(self, shell):
        self.shell, self.request = shell, Requests(shell)

    def __getattr__(self, name):
        if not hasattr(Frame, name):
            return getattr(self.shell, name)
        self.shell.wait_for_selector("iframe", state="attached")
        return getattr(self.shell.main_frame.child_frames[-1], name)

    def goto(self, address, **how):
        """An address as on a server, or a whole one. The interpreter does not start again."""
        root = urljoin(self.shell.url, "app/")
        return self.shell.main_frame.child_frames[-1].goto(urljoin(root, address.removeprefix("/")), **how)

    def go_back(self):
        with self.expect_navigation():
            self.shell.evaluate("history.back()")

    def reload(self):
        self.shell.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.shell.wait_for_selector(f"{OFFLINE_READY}:not(.waiting), html[data-notice]", state="attached")
        assert self.shell.locator("html").get_attribute("data-notice") is None, self.shell.evaluate(REPORT)
        self.wait_for_load_state()
        return self

    @property
    def release(self):
        return self.shell.locator("body").get_attribute("data-version")


class Tablet:
    """A Chromium that keeps what is stored in `folder` through restarts."""

    def __init__(self, playwright, folder, flags=TEST_FLAGS):
        self._playwright, self._folder, self._flags = playwright, folder, flags
        self.faults, self.asked = [], []

    def start(self):
        self.context = self._playwright.chromium.launch_persistent_context(
            self._folder,
            executable_path=chromium_path(),
            args=self._flags,
            viewport={"width": SIDEWAYS_TABLET[0], "height": SIDEWAYS_TABLET[1]},
            locale="en",
            has_touch=True,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(TEST_HABITS)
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

    def visit(self, url, script=None):
        shell = self.context.new_page()
        if script:
            shell.add_init_script(script)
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


def shows_notice(page, notice):
    expect(page.shell.locator(f"#{notice} h1")).to_be_visible(timeout=PATIENCE_MS)
    return True


def release_of(folder):
    return json.loads(re.search(r"self.release = (.*);", (folder / "service-worker.js").read_text(encoding="utf-8"))[1])


def next_release(folder, out, changes=None):
    """A copy of a build with another version, which it returns. `changes` has a function of the text for some paths."""
    shutil.copytree(folder, out, copy_function=os.link)
    release = release_of(folder)
    old, new = release["version"], hashlib.sha256(f"{release['version']} {out.name}".encode()).hexdigest()[:16]
    worker = (folder / "service-worker.js").read_text(encoding="utf-8").replace(old, new)
    for path, change in {"index.html": lambda page: page.replace(old, new), **(changes or {})}.items():
        contents = change((folder / path).read_text(encoding="utf-8")).encode()
        packed = gzip.compress(contents)
        before, after = release["files"][path][0], hashlib.sha256(packed).hexdigest()
        for stale in (path, f"files/{before}.bin"):
            (out / stale).unlink()
        (out / path).write_bytes(contents)
        (out / "files" / f"{after}.bin").write_bytes(packed)
        worker = worker.replace(before, after)
    (out / "service-worker.js").unlink()
    (out / "service-worker.js").write_text(worker, encoding="utf-8")
    return new
