"""Phones and tablets for tests, and the things that people do with them."""

import json
import os
from urllib.parse import urlsplit

from axe_playwright_python.base import AXE_SCRIPT

from tests.cloudflared import DOMAIN
from tests.programs import need

PHONE, SIDEWAYS_PHONE = (360, 640), (640, 360)
TABLET, SIDEWAYS_TABLET = (768, 1024), (1024, 768)
DESKTOP = (1440, 810)

# Browsers treat localhost as secure. Under another name they behave as they do on a home network.
HOME_NETWORK = "cards.test"
QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1, MAP *{DOMAIN} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2",
]
# A test closes the app before optimised WebAssembly repays its compiling, which would be a fifth of the test's work.
TEST_FLAGS = [*QUIET_FLAGS, "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"]

# As the grown-up who is always at hand: answer the gate as soon as it asks.
PASS_THE_GATE = """addEventListener("click", () => setTimeout(() => {
  const gate = document.querySelector("#gate[open]");
  if (!gate) return;
  const words = JSON.parse(gate.dataset.words);
  for (const word of gate.querySelector("[data-numbers]").textContent.split(" · "))
    gate.querySelector(`[data-digit="${words.indexOf(word) + 1}"]`).click();
}), { capture: true })"""

# The stage is deaf for a moment after a tap, but not after a key, whose click has no `detail`. With this, a test's taps
# count as keys. A click that a test dispatches itself has no `view`, and keeps its detail.
SKIP_THE_DOUBLE_TAP_PAUSE = """addEventListener("click", (event) => {
  if (event.view) Object.defineProperty(event, "detail", { value: 0 });
}, { capture: true })"""

# Only the findings leave the page, as axe's whole result is slow to hand over.
RUN_AXE = """async () => (await axe.run({ resultTypes: ["violations"], reporter: "no-passes" })).violations
  .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(" | ")}`)"""

READY = "body:not(.busy)"
HERE, OPEN = {"kind": "here"}, {"kind": "open"}


def chromium_path():
    return os.environ.get("RAINBOWCARDS_CHROMIUM") or need(
        "chromium-headless-shell",  # the same browser, without a window to build for each page
        "chromium",
        "chromium-browser",
        "google-chrome",
        how="install Chromium (apt install chromium), or set RAINBOWCARDS_CHROMIUM to the path of Chrome",
    )


def bot(level="medium"):
    return {"kind": "bot", "level": level}


class Devices:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.contexts, self.faults = [], []

    def open(self, size=SIDEWAYS_TABLET, *, language="en", animated=False, url=None, gated=False, **settings):
        """A page in its own context. Unless `animated`, it shows each move at once. If `gated`, no grown-up is near."""
        url = url or self.server.url
        context = self.browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=True,
            reduced_motion="no-preference" if animated else "reduce",
        )
        context.set_default_timeout(60_000)
        stored = json.dumps(json.dumps({"fast": not animated} | settings))
        context.add_init_script(f"try {{ localStorage.settings ??= {stored} }} catch {{}}")
        if not animated:
            context.add_init_script(SKIP_THE_DOUBLE_TAP_PAUSE)
        if not gated:
            context.add_init_script(PASS_THE_GATE)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._note_policy_violation)
        context.on("request", lambda request: self._note_other_site(request.url, url))
        self.contexts.append(context)
        return context.new_page()

    def close(self):
        for context in self.contexts:
            context.close()

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_other_site(self, address, own):
        if address.startswith("http") and urlsplit(address).netloc != urlsplit(own).netloc:
            self.faults.append(f"a request to {address}")


def api(page, path, body=None):
    """Call the API as this page's device."""
    answer = page.request.get(f"/api{path}") if body is None else page.request.post(f"/api{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def sit_down(page, game, seats, **table):
    """Make a table and open it. Returns its code."""
    code = api(page, "/tables", {"game": game, "seats": seats, **table})["code"]
    page.goto(f"/t/{code}")
    return code


def axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}\n;null")
    return page.evaluate(RUN_AXE)
