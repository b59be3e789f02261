"""How long a child waits at a table with three bots, and what an idle table costs: `python benchmarks/pacing.py`.

A real server and headless Chromium on a tablet's screen, with the default settings. The player answers at once.
Every table has the same luck. With `--src`, another version plays beside this one.
"""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from rainbowcards.games.catalog import NAMES
from rainbowcards.server.settings import Settings
from tests.browser.devices import HERE, QUIET_FLAGS, READY, Devices, api, bot, chromium_path, sit_down
from tests.browser.players import CHOOSE, tap_move
from tests.servers import Server, other_version

SETTLING_SECONDS = 7
IDLE_SECONDS = 30  # in a few, a single garbage collection after the play would count as several per cent

# Timed in the page, so that the time which Playwright takes to notice is left out.
TAP_AND_WAIT = """async ([move, hurries]) => {
  const tap = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  const start = performance.now();
  tap(document.querySelector(`[data-move="${move}"]`));
  while (!document.querySelector("body:not(.busy) :is([data-move], .result)")) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (hurries && !document.getElementById("caption").hidden) {
      tap(document.querySelector(".board"));
      hurries = false;
    }
  }
  return (performance.now() - start) / 1000;
}"""


def play(page: Page, game: str, turns: int, *, hurries: bool) -> tuple[list[float], list[float]]:
    """The seconds from the last tap of one own turn to the next turn's question; and those of each own draw."""
    waits: list[float] = []
    draws: list[float] = []
    while len(waits) < turns:
        code, waited = sit_down(page, game, [HERE, bot(), bot(), bot()]), 0.0
        page.wait_for_selector(f"{READY} [data-move]")
        view = api(page, f"/tables/{code}")["view"]
        while len(waits) < turns and not view["winners"]:
            move, before = page.evaluate(CHOOSE), view
            seconds = page.evaluate(TAP_AND_WAIT, [move, hurries])
            view = api(page, f"/tables/{code}")["view"]
            # A wait goes on through any answer that the player gives in a bot's turn.
            waited = seconds + (waited if before["turn"] != 0 else 0)
            draws += [seconds] * (move == "draw")
            if view["turn"] == 0 and view["turns"] > before["turns"] and not view["winners"]:
                waits.append(waited)
    return waits, draws


def idle_share(browser: Browser, page: Page, game: str) -> float:
    """Of one core, for all the browser's processes, while the table waits for a move."""
    session = browser.new_browser_cdp_session()

    def used() -> float:
        return float(sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"]))

    sit_down(page, game, [HERE, bot(), bot(), bot()])
    page.wait_for_selector(f"{READY} [data-move]")
    # A real touch starts the sound, and a row glows once it has a card.
    tap_move(page, page.evaluate(CHOOSE))
    page.wait_for_selector(f"{READY} [data-move]")
    page.wait_for_timeout(SETTLING_SECONDS * 1000)
    before, start = used(), time.monotonic()
    page.wait_for_timeout(IDLE_SECONDS * 1000)
    return (used() - before) / (time.monotonic() - start)


def measure(game: str, env: dict[str, str], turns: int, pause: float) -> str:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, pause=pause, compiled=False, env=env) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS)
        page = Devices(browser, server).open(animated=True)
        waits, draws = play(page, game, turns, hurries=False)
        hurried, _ = play(page, game, turns, hurries=True)
        lines = [
            f"between own turns, median {statistics.median(waits):.1f} s, longest {max(waits):.1f} s",
            f"after one tap, median {statistics.median(hurried):.1f} s",
            draws and f"own draw, median {statistics.median(draws):.2f} s, longest {max(draws):.2f} s",
            f"idle, {idle_share(browser, page, game):.1%} of a core",
        ]
        return "".join(f"\n  {line}" for line in lines if line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=20, help="waits to time, for each game and way of waiting")
    parser.add_argument("--pause", type=float, default=Settings.model_fields["pause"].default, help="the server's")
    parser.add_argument("--src", type=Path, help="the folder src of another version, beside its tests")
    given = parser.parse_args()
    versions = {"this": {}} | ({"other": other_version(given.src)} if given.src else {})
    for game in NAMES:
        # Both versions play at once, so that whatever else the machine does slows them alike.
        with ThreadPoolExecutor() as pool:
            runs = {name: pool.submit(measure, game, env, given.turns, given.pause) for name, env in versions.items()}
        for name, run in runs.items():
            print(f"{game}, {name} version:{run.result()}", flush=True)


if __name__ == "__main__":
    main()
