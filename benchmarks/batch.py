"""Steps a second in a `Batch` on one core, beside pgx's Leduc poker and another version of rainbowcards.

    python benchmarks/batch.py --pgx PYTHON_WITH_PGX --src OTHER_VERSION/src

Each contestant has a process of its own, and they run turn about. Each step picks a random legal action in every game,
and gives an observation and a mask. A game that ends is dealt again, and all of that is on the clock.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import median

import numpy as np

PEER = "leduc_holdem"


def random_actions(masks: np.ndarray, random: np.random.Generator) -> np.ndarray:
    legal = np.flatnonzero(masks.view(np.bool_))
    games, actions = np.divmod(legal, masks.shape[1])
    counts = np.bincount(games, minlength=len(masks))
    picks = np.cumsum(counts) - counts + (random.random(len(masks)) * counts).astype(np.intp)
    return actions.take(picks, mode="clip")


def our_step(game: str, size: int) -> Callable[[], object]:
    from rainbowcards.envs import Batch

    random, batch = np.random.default_rng(1), Batch(game, size=size, seed=1)
    seen = batch.reset()

    def step() -> None:
        nonlocal seen
        seen = batch.step(random_actions(seen.masks, random))

    return step


def peers_step(size: int) -> Callable[[], object]:
    import jax
    import pgx
    from pgx.experimental import auto_reset
    from pgx.experimental.utils import act_randomly

    environment, key = pgx.make(PEER), jax.random.PRNGKey(1)
    states = jax.jit(jax.vmap(environment.init))(jax.random.split(key, size))
    step_all = jax.vmap(auto_reset(environment.step, environment.init))

    @jax.jit
    def advance(states, key):
        key, choosing, dealing = jax.random.split(key, 3)
        actions = act_randomly(choosing, states.legal_action_mask)
        return step_all(states, actions, jax.random.split(dealing, size)), key

    def step() -> None:
        nonlocal states, key
        states, key = jax.block_until_ready(advance(states, key))

    return step


def answer_with_rates(game: str, seconds: float) -> None:
    """A contestant's process: for each size that it reads, it plays for a while and prints its steps a second."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    steps = {}
    for size in map(int, sys.stdin):
        if size not in steps:
            steps[size] = peers_step(size) if game == PEER else our_step(game, size)
            for _ in range(50):  # compiles, and brings the games to different stages
                steps[size]()
        start, count = time.process_time(), 0
        while (elapsed := time.process_time() - start) < seconds:
            steps[size]()
            count += size
        print(count / elapsed, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[256, 2048, 16384])
    parser.add_argument("--seconds", type=float, default=0.2, help="of CPU time, for each figure in each round")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--pgx", help="a Python that has pgx")
    parser.add_argument("--src", help="the folder src of another version")
    parser.add_argument("--contestant", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.contestant:
        return answer_with_rates(arguments.contestant, arguments.seconds)

    def started(game: str, python: str = sys.executable, **variables: str) -> subprocess.Popen[str]:
        command = [python, __file__, "--contestant", game, "--seconds", str(arguments.seconds)]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | variables)

    def rate(process: subprocess.Popen[str], size: int) -> float:
        print(size, file=process.stdin, flush=True)
        return float(process.stdout.readline())

    contestants = {}
    for game in ("jellyfish", "rainbow"):
        contestants[game] = started(game)
        if arguments.src:
            contestants[f"{game}, the other version"] = started(game, PYTHONPATH=arguments.src)
    if arguments.pgx:
        contestants[f"pgx {PEER}"] = started(PEER, arguments.pgx)
    rounds = [
        {(name, size): rate(process, size) for size in arguments.sizes for name, process in contestants.items()}
        for _ in range(arguments.rounds)
    ]
    print("| Millions of steps a second |", *(f"{size:,} |" for size in arguments.sizes))
    for name, process in contestants.items():
        rates = (median(found[name, size] for found in rounds) for size in arguments.sizes)
        print(f"| {name} |", *(f"{each / 1e6:.2f} |" for each in rates))
        process.communicate()
    return None


if __name__ == "__main__":
    main()
