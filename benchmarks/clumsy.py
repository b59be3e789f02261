"""How many of a small child's touches are understood: `python benchmarks/clumsy.py`.

A seeded player with clumsy hands plays whole games against a bot in Chromium, on a tablet and on a phone, by real touch
events and at the usual pace. With `--src`, the same player also plays another version.
"""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import product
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


def play(server: Server, game: str, screen: str, moves: int, seed: int) -> str:
    """Whole games, until so many moves have been tried. Returns how they went."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=QUIET_FLAGS)
        page = Devices(browser, server).open(SCREENS[screen], animated=True)
        player, games = ClumsyPlayer(page, seed, drags=DRAGS), 0
        while player.tally["taps tried"] + player.tally["drags tried"] < moves:
            sit_down(page, game, [HERE, bot()], options=OPTIONS.get(game, {}))
            wait_for(page, ".listening")
            player.play_to_the_end()
            games += 1
    made = (f"{player.tally[f'{kind} made']} of {player.tally[f'{kind} tried']} {kind}" for kind in ("taps", "drags"))
    return f"{game}, {screen}, {games} games: {', '.join(made)}; unintended: {player.unintended or 'none'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=22, help="the fewest for each game and screen")
    parser.add_argument("--src", type=Path, help="the folder src of another version, beside its tests")
    given = parser.parse_args()
    versions = {"this": {}} | ({"other": other_version(given.src)} if given.src else {})
    cases = list(product(NAMES, SCREENS))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = {
            name: stack.enter_context(Server(folder / name, compiled=False, env=env)) for name, env in versions.items()
        }
        # A player mostly waits, with a finger held down, so they all play at once.
        pool = stack.enter_context(ThreadPoolExecutor(len(cases) * len(servers)))
        runs = {
            pool.submit(play, server, game, screen, given.moves, seed): name
            for name, server in servers.items()
            for seed, (game, screen) in enumerate(cases)
        }
        for run in as_completed(runs):
            print(f"{runs[run]} version, {run.result()}", flush=True)


if __name__ == "__main__":
    main()
