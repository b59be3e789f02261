"""Random moves a second beside OpenSpiel's C++, more cores and more games, the Python interface, and start-up.

Run `python benchmarks/speed.py`, or name some parts: `moves`, `cores`, `growth`, `interface`, `start`, `compiling`,
`uncompiled`. It needs the extra `dev`, and fails if the simulator is less than three times as fast as the peer, a cold
start takes over twice as long as a warm one, or an uncompiled move takes 0.25 s.
"""

import argparse
import json
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit
from urllib.request import Request, urlopen

import psutil
import pyspiel
from distributed import LocalCluster

import rainbowcards as rc
from rainbowcards.bots.coach import hint
from rainbowcards.bots.warming import load_all
from rainbowcards.engine import compiling
from rainbowcards.games.catalog import NAMES
from rainbowcards.lab.running import cores

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.servers import Server

TIMES_THE_PEER = 3
COLD_TIMES_WARM = 2
UNCOMPILED_SECONDS, UNCOMPILED_MOVES = 0.25, 200
ROUNDS = 5
MOVES_A_ROUND = 5_000_000
DEALS, COUNTED_ROLLOUTS, TIMED_ROLLOUTS = 20, 100, 300

Work = Callable[[], float]  # does some, and returns how many moves it made


def rates(works: dict[str, Work]) -> dict[str, list[float]]:
    """Moves a second, by the wall clock. The works take turns, so that a slow spell of the machine hits all alike."""
    found: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(ROUNDS):
        for name, work in works.items():
            began = time.perf_counter()
            found[name].append(work() / (time.perf_counter() - began))
    return found


def spread(numbers: list[float], scale: float = 1) -> str:
    return f"{median(numbers) * scale:5.1f} ({min(numbers) * scale:.1f} to {max(numbers) * scale:.1f})"


def simulator(game: str, players: int, moves: int, workers: int = 1) -> Work:
    """`rc.simulate` as users call it: dealing, chance, seeding and tallying are all on the clock."""
    simulate = partial(rc.simulate, game, players, bots="random", seed=1, workers=workers)
    games = round(moves / (simulate(games=100).moves / 100))
    return lambda: simulate(games=games).moves


def crazy_eights(players: int) -> Work:
    """A search of one simulation is nothing but the C++ evaluator's rollouts from the root.

    The evaluator does not count moves, so the same rollouts are sampled in Python, off the clock, to count them.
    The peer starts from hands that are already dealt, which favours it.
    """
    game, random = pyspiel.load_game("crazy_eights", {"players": players}), Random(1)

    def step(state) -> None:
        if state.is_chance_node():
            state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))

    deals, moves = [game.new_initial_state() for _ in range(DEALS)], 0
    for deal in deals:
        while deal.is_chance_node():
            step(deal)
        for state in (deal.clone() for _ in range(COUNTED_ROLLOUTS)):
            while not state.is_terminal():
                moves += not state.is_chance_node()
                step(state)
    searcher = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(TIMED_ROLLOUTS, 1), 2, 1, 100, False, 1, False)

    def roll_out() -> float:
        simulations = sum(searcher.mcts_search(deal).explore_count for deal in deals)
        assert simulations == DEALS
        return moves / COUNTED_ROLLOUTS * TIMED_ROLLOUTS

    return roll_out


def moves() -> bool:
    print("Random moves a second on one core, in millions")
    peer = {f"OpenSpiel crazy_eights, {players} players": crazy_eights(players) for players in (2, 4, 5)}
    ours = {f"{game}, {n} players": simulator(game, n, MOVES_A_ROUND) for game in NAMES for n in (2, 4)}
    found = rates(peer | ours)
    fastest = max(median(found[name]) for name in peer)
    for name, rate in found.items():
        times = f"  {median(rate) / fastest:.1f} times the peer's best" if name in ours else ""
        print(f"  {name:36}{spread(rate, 1e-6)}{times}")
    return all(median(found[name]) >= TIMES_THE_PEER * fastest for name in ours)


def two_cores() -> bool:
    print("Two workers, as a multiple of one (4 players, random moves)")
    for game in NAMES:
        one, two = rates({str(n): simulator(game, 4, 3 * MOVES_A_ROUND, workers=n) for n in (1, 2)}).values()
        gains = [fast / slow for slow, fast in zip(one, two, strict=True)]
        print(f"  {game:36}{median(gains):5.2f} ({min(gains):.2f} to {max(gains):.2f})")
    return True


def growth() -> bool:
    print("Ten times the games (Jellyfish, medium): seconds, and the peak memory of all processes in MB")

    def measure(label: str, **where: object) -> None:
        rc.simulate("jellyfish", games=20_000, **where)
        me = psutil.Process()
        processes = [me, *me.children(recursive=True)]
        for games in (200_000, 2_000_000):
            peak, began = 0, time.perf_counter()

            def note_memory(_played: int) -> None:
                nonlocal peak
                peak = max(peak, sum(process.memory_info().rss for process in processes))

            rc.simulate("jellyfish", games=games, seed=1, progress=note_memory, **where)
            print(f"  {f'{label}, {games:,} games':36}{time.perf_counter() - began:5.2f} {peak / 1e6:5.0f}")

    measure("2 threads", workers=2)
    quiet = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=2, threads_per_worker=1, **quiet) as cluster:
        measure("2 Dask workers", scheduler=cluster.scheduler_address)
    return True


def through_python(game: str, with_view: bool) -> int:
    random, made = Random(1), 0
    while made < 5000:
        playing = rc.new_game(game, 4, seed=made)
        while playing.seat is not None and len(playing.steps) < 200:
            playing.play(random.choice((playing.view(playing.seat) if with_view else playing).legal_moves()))
        made += len(playing.steps)
    return made


def interface() -> bool:
    print("Microseconds for one move through the Python interface (4 players, new_game included)")
    works = {
        f"{game}, {'view and play' if with_view else 'play'}": partial(through_python, game, with_view)
        for game in NAMES
        for with_view in (False, True)
    }
    for work in works.values():
        work()
    for name, rate in rates(works).items():
        print(f"  {name:36}{spread([1e6 / each for each in rate])}")
    return True


def whole_game(server: Server, game: str) -> None:
    """Through the API against `expert`, asking for a hint before every move."""
    seats = [{"kind": "here"}, {"kind": "bot", "level": "expert"}]

    def call(path: str, body: object = None, token: str = "") -> dict:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        data = None if body is None else json.dumps(body).encode()
        with urlopen(Request(f"{server.url}/api/tables{path}", data, headers)) as answer:
            return json.load(answer)

    made = call("", {"game": game, "seats": seats})
    path, token = f"/{made['code']}", made["token"]
    while (table := call(path, token=token))["status"] == "playing":
        if table["legal_moves"]:
            hinted = call(f"{path}/hint", token=token)
            call(f"{path}/moves", {"move": hinted["move"], "version": hinted["version"]}, token)
        else:
            time.sleep(0.005)


def start() -> bool:
    print("Seconds from launching the server, with an empty compile cache and with a full one")
    load_all()
    found: dict[str, dict[str, list[float]]] = {"ready": {"cold": [], "warm": []}, "played": {"cold": [], "warm": []}}
    for _ in range(ROUNDS):
        for cache in ("cold", "warm"):
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                began = time.perf_counter()
                with Server(
                    folder, env={"RAINBOWCARDS_CACHE": folder} if cache == "cold" else {}, module="rainbowcards"
                ) as server:
                    found["ready"][cache].append(time.perf_counter() - began)
                    whole_game(server, "jellyfish")
                    found["played"][cache].append(time.perf_counter() - began)
    for name, times in zip(("ready", "a game of Jellyfish played"), found.values(), strict=True):
        print(f"  {name:36}{spread(times['cold'])}, and {spread(times['warm'])}")
    return all(median(times["cold"]) <= COLD_TIMES_WARM * median(times["warm"]) for times in found.values())


def compiling_time() -> bool:
    print("Seconds to compile into an empty cache, and to run again")
    commands = {
        "all that a table uses": ["-c", "from rainbowcards.bots.warming import load_all; load_all()"],
        "simulate jellyfish, to its end": ["-m", "rainbowcards", "simulate", "jellyfish"],
    }
    for name, command in commands.items():
        with TemporaryDirectory() as folder:
            seconds, env = [], os.environ | {"RAINBOWCARDS_CACHE": folder}
            for _ in range(2):
                began = time.perf_counter()
                subprocess.run([sys.executable, *command], env=env, check=True, stdout=subprocess.DEVNULL)
                seconds.append(time.perf_counter() - began)
        print(f"  {name:36}{seconds[0]:5.1f}, then {seconds[1]:.1f}")
    return True


def uncompiled() -> bool:
    print("Milliseconds for a table's move or hint before compiled code is ready: the median, and the slowest")
    askers = {level: rc.make_bot(level).choose for level in ("hard", "expert")}
    askers["hint"] = lambda view: hint(view, "en", ["A", "B", "C", "D"][: view.players])
    slowest = 0.0
    for game in NAMES:
        views = [view for players in (2, 4) for view in islice(views_with_a_choice(game, players), UNCOMPILED_MOVES)]
        compiling.set_coming(True)
        for name, ask in askers.items():
            seconds = [timeit(partial(ask, view), number=1) for view in views]
            slowest = max(slowest, *seconds)
            print(f"  {f'{game}, {name}':36}{median(seconds) * 1000:5.1f} {max(seconds) * 1000:5.0f}")
        compiling.set_coming(False)
    return slowest < UNCOMPILED_SECONDS


def views_with_a_choice(game: str, players: int) -> Iterator[rc.View]:
    for seed in count():
        playing, bot = rc.new_game(game, players, seed=seed), rc.make_bot("medium", seed)
        while playing.seat is not None:
            view = playing.view(playing.seat)
            if len(view.legal_moves()) > 1:
                yield view
            playing.play(bot.choose(view))


PARTS = {
    "moves": moves,
    "cores": two_cores,
    "growth": growth,
    "interface": interface,
    "start": start,
    "compiling": compiling_time,
    "uncompiled": uncompiled,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}; choose from {', '.join(PARTS)}")
    print(f"{platform.platform()}, {cores()} cores, Python {platform.python_version()}. Medians, with their range.")
    missed = [part for part in parts if not PARTS[part]()]
    sys.exit(f"Missed the target: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
