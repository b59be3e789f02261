"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, by their own WebDriver protocols.

with firefox(folder) as browser:
    browser.goto(address)
    browser.tap("[data-play]")
"""

import base64
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.browser.devices import SKIP_THE_DOUBLE_TAP_PAUSE
from tests.browser.players import ACTION, CHOOSE
from tests.programs import need

PATIENCE = 60  # seconds
WIDTH, HEIGHT = 1024, 768

# No name can be looked up, so all traffic stays on loopback.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}
# Imitating a graphics card and optimising WebAssembly would take half of its time.
WEBKIT_SETTINGS = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1", "JSC_useOMGJIT": "0"}

CENTRE = """(selector) => {
  const control = document.readyState === "complete" ? document.querySelector(selector) : null;
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  const centre = box?.width ? [box.left + box.width / 2, box.top + box.height / 2].map(Math.round) : null;
  if (!centre || !control.contains(document.elementFromPoint(...centre))) return null;
  window.awaitsTap = true;
  control.addEventListener("click", () => (window.awaitsTap = false), { once: true });
  return centre;
}"""


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.05)
    return found


class BrowserError(Exception):
    pass


class Browser:
    """One tab. A subclass has `goto`, `screenshot`, `_evaluate` and `_perform`."""

    def evaluate(self, function, argument=None):
        """Call a JavaScript function, which may be async. The argument and the result go as JSON."""
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        return json.loads(self._evaluate(call))

    def wait_for(self, selector):
        self._wait("(selector) => Boolean(document.querySelector(selector))", selector)

    def tap(self, selector):
        """With the pointer, once the control is there and nothing covers it; again if it slid from under that."""
        wait_until(lambda: self._hits(selector), f"a tap on {selector}")

    def _hits(self, selector):
        x, y = self._wait(CENTRE, selector)
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")),
        ]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])
        return self._wait("() => ({ missed: Boolean(window.awaitsTap) })", selector) == {"missed": False}

    def play_to_the_end(self):
        """At a table with no curtain. Returns the moves that it made."""
        made = []
        self.wait_for(ACTION)
        self.evaluate(f"() => window.{SKIP_THE_DOUBLE_TAP_PAUSE}")
        while True:
            self.wait_for(ACTION)
            if self.evaluate("() => Boolean(document.querySelector('.result'))"):
                return made
            version = self.evaluate("() => document.getElementById('stage').dataset.version")
            made.append(self.evaluate(CHOOSE))
            self.tap(f'[data-move="{made[-1]}"]')
            self.wait_for(f'#stage:not([data-version="{version}"])')

    def _wait(self, function, selector):
        def attempt():
            try:
                return self.evaluate(function, selector)
            except BrowserError:  # between two pages
                return None

        return wait_until(attempt, selector)


class Firefox(Browser):
    """By WebDriver BiDi."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count(1)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        self._send("browsingContext.setViewport", context=self._tab, viewport={"width": WIDTH, "height": HEIGHT})

    def goto(self, address):
        self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def screenshot(self):
        return base64.b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _evaluate(self, expression):
        answer = self._send("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        if answer["type"] != "success":
            raise BrowserError(answer["exceptionDetails"]["text"])
        return answer["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def _send(self, method, **params):
        self._connection.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._connection.recv(PATIENCE))
        if answer["type"] == "error":
            raise BrowserError(answer["message"])
        return answer["result"]


class WebKit(Browser):
    """By classic WebDriver."""

    def __init__(self, client):
        self._client, self._session = client, "/session"
        self._session += "/" + self._send("POST", "", capabilities={})["sessionId"]
        self._send("POST", "/window/rect", width=WIDTH, height=HEIGHT)

    def goto(self, address):
        self._send("POST", "/url", url=address)

    def screenshot(self):
        return base64.b64decode(self._send("GET", "/screenshot"))

    def _evaluate(self, expression):
        return self._send("POST", "/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._send("POST", "/actions", actions=actions)
        self._send("DELETE", "/actions")

    def _send(self, method, path, **body):
        answer = self._client.request(method, self._session + path, json=body or None)
        if answer.is_error:
            raise BrowserError(answer.text)
        return answer.json()["value"]


@contextmanager
def _running(command, folder, **settings):
    """Gives the program's log. At the end it is stopped, with all that it started."""
    folder.mkdir(parents=True, exist_ok=True)
    log = folder / "browser.log"
    env = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    env |= {"HOME": str(folder), "TMPDIR": str(folder), **settings}
    with log.open("wb") as output:
        process = subprocess.Popen(command, env=env, stdout=output, stderr=output, start_new_session=True)
    try:
        yield log
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    program = need("firefox-esr", "firefox", how="install Firefox (apt install firefox-esr)")
    folder.mkdir(parents=True, exist_ok=True)
    preferences = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_PREFERENCES.items())
    (folder / "user.js").write_text("".join(preferences))
    with _running(
        [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"], folder
    ) as log:
        address = wait_until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()), "Firefox to start")[1]
        with connect(f"{address}/session", proxy=None, max_size=None, open_timeout=PATIENCE) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    program = need("WebKitWebDriver", how="install WebKitGTK's driver (apt install webkit2gtk-driver)")
    display = need("xvfb-run", how="install a virtual display (apt install xvfb xauth)")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [display, "--auto-servernum", program, f"--port={port}", "--host=127.0.0.1"]
    with (
        _running(command, folder, **WEBKIT_SETTINGS),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
    ):
        wait_until(lambda: _answers(client), "WebKit's driver to start")
        yield WebKit(client)


def _answers(client):
    try:
        return client.get("/status").is_success
    except httpx.TransportError:
        return False


OTHER_BROWSERS = {"firefox": firefox, "webkit": webkit}
