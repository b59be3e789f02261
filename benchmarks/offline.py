"""The offline app's size, memory and speed in Chromium, beside a bare Pyodide and a server on loopback.

    python benchmarks/offline.py [--app DIR] [--runs N] [--slowed 1 4]

Chromium's own throttle leaves out web workers, and so the interpreter. To slow the CPU four times, the whole browser is
stopped for three quarters of every few milliseconds instead. That needs Linux or macOS.
"""

import argparse
import json
import os
import signal
import sys
import tarfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from rainbowcards.offline.building.downloads import fetch
from rainbowcards.offline.building.folder import build
from tests.browser.devices import HERE, READY, sit_down
from tests.browser.offline_app import Tablet, release_of
from tests.browser.players import next_move
from tests.servers import Server
from tests.static_host import StaticHost

RUNNING_SECONDS = 0.004
TAPS = 12
PLAIN = {"red-yellow": 20, "green-blue": 20, "orange-purple": 20}

BARE_PAGE = (
    '<script>new Worker("bare.js", { type: "module" }).onmessage = () => (window.at = performance.now())</script>'
)
BARE_WORKER = 'import { loadPyodide } from "./package/pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
# In the frame: when a control is first there to tap, on the clock of the shell.
NOTE_WHEN = """if (parent !== window) {
  const look = () => document.querySelector(%s) ? (parent.at ??= parent.performance.now()) : setTimeout(look, 10);
  look();
}"""
TAP = """(move) => new Promise((resolve) => {
  const version = () => document.getElementById("stage").dataset.version;
  const [before, began] = [version(), performance.now()];
  const look = () => version() !== before && resolve(performance.now() - began);
  new MutationObserver(look).observe(document.body, { subtree: true, attributes: true, childList: true });
  document.querySelector(`[data-move="${move}"]`).click();
})"""


@contextmanager
def slowed(tablet: Tablet, times: int) -> Iterator[None]:
    group, done = tablet.process.pid, Event()

    def interrupt() -> None:
        while times > 1 and not done.wait(RUNNING_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep((times - 1) * RUNNING_SECONDS)
            os.killpg(group, signal.SIGCONT)

    thread = Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def opening(tablet: Tablet, url: str, control: str, times: int) -> tuple[float, float]:
    """In a browser that has just started: the seconds until `control` is there, and then the page's megabytes."""
    tablet.stop()
    shell = tablet.start().context.new_page()
    shell.add_init_script(NOTE_WHEN % json.dumps(control))
    with slowed(tablet, times):
        shell.goto(url, wait_until="commit")
        seconds = shell.wait_for_function("window.at", polling=100).json_value() / 1000
    return seconds, max(each.memory_full_info().uss for each in tablet.process.children(recursive=True)) / 1e6


def tap_milliseconds(page, tablet: Tablet, times: int) -> float:
    sit_down(page, "jellyfish", [HERE, HERE], deck=PLAIN, open_hands=True, options={"goal": 8})
    taken = []
    with slowed(tablet, times):
        for _ in range(TAPS):
            move = next_move(page)
            page.wait_for_timeout(500)  # sooner, it could be taken for a double tap
            taken.append(page.evaluate(TAP, move))
    return median(taken)


def measure(app: Path, work: Path, runs: int, slowdowns: list[int]) -> None:
    release = release_of(app)
    print(f"Download: {sum(size for _, size in release['files'].values()) / 1e6:.1f} MB")
    with tarfile.open(fetch(print).npm["pyodide"]) as package:
        package.extractall(work / "bare", filter="data")
    (work / "bare" / "index.html").write_text(BARE_PAGE)
    (work / "bare" / "bare.js").write_text(BARE_WORKER)

    with (
        sync_playwright() as playwright,
        StaticHost(app) as host,
        StaticHost(work / "bare") as bare,
        Server(work / "server", compiled=False, module="rainbowcards") as server,
        Tablet(playwright, work / "profile", base_url=server.url) as tablet,
    ):
        cover, move = 'a[href*="new/"]', f"{READY} [data-move]"
        for times in slowdowns:
            with Tablet(playwright, work / f"new-{times}") as new:
                first = opening(new, host.url, cover, times)[0]
            page = tablet.visit(host.url).wait_until_ready()
            table = f"{host.url}#t/{sit_down(page, 'jellyfish', [HERE, HERE], open_hands=True)}"
            taps = [tap_milliseconds(each, tablet, times) for each in (page, tablet.context.new_page())]
            visits = [(host.url, cover), (bare.url, "none"), (table, move)]
            found = [[opening(tablet, *visit, times) for visit in visits] for _ in range(runs)]
            start, alone, playable = (median(run[at][0] for run in found) for at in range(len(visits)))
            print(f"CPU slowed {times} times, medians of {runs}:")
            print(f"  start page: {first:.2f} s on a first visit, {start:.2f} s later")
            print(f"  table playable: {playable:.2f} s; bare Pyodide: {alone:.2f} s; ratio {playable / alone:.2f}")
            print(f"  tap answered: {taps[0]:.0f} ms; from a server: {taps[1]:.0f} ms")
            print(
                f"  private memory of the page's process: {found[0][2][1]:.0f} MB; bare: {found[0][1][1]:.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--app", type=Path, help="a build to measure; by default, a new one")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowed", type=int, nargs="+", default=[1, 4], metavar="TIMES")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        if arguments.app is None:
            build(Path(temporary, "app"))
        measure(arguments.app or Path(temporary, "app"), Path(temporary), arguments.runs, arguments.slowed)
