"""The offline app's download, memory and speed in Chromium, beside an earlier build, a bare Pyodide and a server.

    python benchmarks/offline.py [--app DIR] [--baseline DIR] [--runs N] [--slowed 1 4]

A launch is timed in a browser that has just started, from opening the app, through a game's cover and Play, until a
move can be made. The builds take turns. Chromium's own throttle leaves out web workers, and so the interpreter. To slow
the CPU four times, the whole browser is stopped for three quarters of every few milliseconds instead. It needs Linux.
"""

import argparse
import os
import re
import signal
import sys
import tarfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import NamedTuple

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from rainbowcards.offline.building.downloads import fetch
from rainbowcards.offline.building.folder import build
from tests.browser.devices import QUIET_FLAGS
from tests.browser.offline_app import AppPage, Tablet, release_of
from tests.browser.players import next_move
from tests.servers import Server
from tests.static_host import StaticHost

RUNNING_SECONDS = 0.004
TAPS = 7
STAY_MS = 2000  # at the table, in which time the app keeps its start page

BARE_PAGE = (
    '<script>new Worker("bare.js", { type: "module" }).onmessage = () => (window.at = performance.now())</script>'
)
BARE_WORKER = 'import { loadPyodide } from "./package/pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
# In each page: tap on at once, and note when a move can be made, on the clock of the shell.
HURRY = """{
  const timer = setInterval(() => {
    const find = (selector) => document.querySelector(`html.listening ${selector}`);
    const next = find('.games a[href="new/jellyfish"]') ?? find("[data-play]");
    if (find('body:not(.busy) [data-move]:not([aria-disabled="true"])')) top.at ??= top.performance.now();
    else if (next) next.click();
    else return;
    clearInterval(timer);
  }, 20);
}"""
TAP = """(move) => new Promise((resolve) => {
  const version = () => document.getElementById("stage").dataset.version;
  const [before, began] = [version(), performance.now()];
  const look = () => version() !== before && resolve(performance.now() - began);
  new MutationObserver(look).observe(document.body, { subtree: true, attributes: true, childList: true });
  document.querySelector(`[data-move="${move}"]`).click();
})"""


class Launch(NamedTuple):
    seconds: float
    cpu_seconds: float  # of the whole browser
    peak_megabytes: float  # resident, of its largest process

    def __str__(self) -> str:
        return f"{self.seconds:5.1f} s, {self.cpu_seconds:5.1f} s of CPU, {self.peak_megabytes:3.0f} MB at the peak"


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


def usage(tablet: Tablet) -> tuple[float, float]:
    processes = [tablet.process, *tablet.process.children(recursive=True)]
    peaks = [re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{each.pid}/status").read_text()) for each in processes]
    return sum(sum(each.cpu_times()[:4]) for each in processes), max(int(peak[1]) for peak in peaks if peak) * 1024e-6


def launch(tablet: Tablet, url: str, times: int) -> Launch:
    """The tab stays open."""
    shell = tablet.start().context.new_page()
    shell.add_init_script(HURRY)
    before = usage(tablet)[0]
    with slowed(tablet, times):
        shell.goto(url, wait_until="commit")
        seconds = shell.wait_for_function("window.at", polling=100, timeout=300_000).json_value() / 1000
    cpu_seconds, peak = usage(tablet)
    shell.wait_for_timeout(STAY_MS)
    return Launch(seconds, cpu_seconds - before, peak)


def tap_milliseconds(page) -> float:
    taken = []
    while len(taken) < TAPS and (move := next_move(page)):
        page.wait_for_timeout(500)  # sooner, it could be taken for a double tap
        taken.append(page.evaluate(TAP, move))
    return median(taken)


def bare_pyodide(folder: Path) -> Path:
    with tarfile.open(fetch(print).npm["pyodide"]) as package:
        package.extractall(folder, filter="data")
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "bare.js").write_text(BARE_WORKER)
    return folder


def measure(builds: dict[str, Path], work: Path, runs: int, slowdowns: list[int]) -> None:
    with sync_playwright() as playwright, ExitStack() as hosts:
        folders = builds | {"bare Pyodide": bare_pyodide(work / "bare")}
        urls = {name: hosts.enter_context(StaticHost(folder)).url for name, folder in folders.items()}
        tablets = {
            name: Tablet(playwright, work / f"profile-{number}", QUIET_FLAGS) for number, name in enumerate(urls)
        }
        for name, folder in builds.items():
            size = sum(size for _, size in release_of(folder)["files"].values())
            print(f"{name}: download {size / 1e6:.2f} MB; first visit {launch(tablets[name], urls[name], 1)}")
            tablets[name].stop()

        for times in slowdowns:
            found: dict[str, list[Launch]] = {name: [] for name in urls}
            taps = {}
            for _ in range(runs):
                for name, tablet in tablets.items():
                    found[name].append(launch(tablet, urls[name], times))
                    if times == 1 and name in builds and name not in taps:
                        taps[name] = tap_milliseconds(AppPage(tablet.context.pages[-1]))
                    tablet.stop()
            print(f"A later launch, with the CPU slowed {times} times; medians of {runs}:")
            for name, launches in found.items():
                tap = f"; a tap is answered in {taps[name]:.0f} ms" if name in taps else ""
                print(f"  {name:12} {Launch(*map(median, zip(*launches, strict=True)))}{tap}", flush=True)

        with (
            Server(work / "server", compiled=False, module="rainbowcards") as server,
            Tablet(playwright, work / "plain", QUIET_FLAGS) as one,
        ):
            page = one.visit(server.url, HURRY).shell
            print(f"From a server, a tap is answered in {tap_milliseconds(page):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--app", type=Path, help="a build to measure; by default, a new one")
    parser.add_argument("--baseline", type=Path, help="a build of an earlier release")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowed", type=int, nargs="+", default=[1, 4], metavar="TIMES")
    arguments = parser.parse_args()
    with TemporaryDirectory() as temporary:
        if arguments.app is None:
            build(Path(temporary, "app"))
        chosen = {"app": arguments.app or Path(temporary, "app"), "baseline": arguments.baseline}
        measure(
            {name: path for name, path in chosen.items() if path}, Path(temporary), arguments.runs, arguments.slowed
        )
