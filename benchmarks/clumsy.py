"""How many of a small child's touches are understood: `python benchmarks/clumsy.py`.

A seeded player with clumsy hands plays whole games in Chromium, on a tablet and on a phone, by real touch events. Every
second game is for two children behind the curtain. With `--src`, the same player also plays another version.
"""

import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count, product
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from rainbowcards.games.catalog import NAMES
from tests.browser.clumsy import ClumsyPlayer
from tests.browser.devices import HERE, PHONE, QUIET_FLAGS, SIDEWAYS_TABLET, Devices, bot, chromium_path, sit_down
from tests.browser.players import wait_for
from tests.servers import Server, other_version

SCREENS = {"tablet": SIDEWAYS_TABLET, "phone": PHONE}
OPTIONS = {"rainbow": {"rainbows": 3}}  # the short game, which the set-up offers first
DRAGS = 0.2


def play(server: Server, game: str, screen: str, taps: int, seed: int) -> tuple[Counter[str], list[str]]:
    """Whole games, until so many taps have been tried. Returns the player's tally, and what it did not intend."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS)
        page = Devices(browser, server).open(SCREENS[screen], animated=True, fast=True)
        player = ClumsyPlayer(page, seed, drags=DRAGS)
        for number in count():
            if player.tally["taps tried"] >= taps:
                break
            sit_down(page, game, [HERE, HERE if number % 2 else bot()], options=OPTIONS.get(game, {}))
            wait_for(page, ".listening")
            player.play_to_the_end()
            player.tally["games"] += 1
        return player.tally, player.unintended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=50, help="the fewest for each game and screen")
    parser.add_argument("--src", type=Path, help="the folder src of another version, beside its tests")
    given = parser.parse_args()
    versions = {"this": {}} | ({"other": other_version(given.src)} if given.src else {})
    cases = list(product(NAMES, SCREENS))
    for version, env in versions.items():
        with ExitStack() as stack:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            server = stack.enter_context(Server(folder, compiled=False, env=env))
            # A player mostly waits, with a finger held down, so they all play at once.
            pool = stack.enter_context(ThreadPoolExecutor(len(cases)))
            runs = [pool.submit(play, server, *case, given.taps, seed) for seed, case in enumerate(cases)]
            for (game, screen), run in zip(cases, runs, strict=True):
                tally, unintended = run.result()
                made = ", ".join(
                    f"{tally[f'{kind} made']} of {tally[f'{kind} tried']} {kind}" for kind in ("taps", "drags")
                )
                print(
                    f"{version} version, {game}, {screen}, {tally['games']} games: {made}; unintended {unintended}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
