"""Steps a second in the learning environments, beside PettingZoo's own `texas_holdem`.

Run `python benchmarks/environments.py`. It needs the extra `dev`, takes under a minute, and fails if a PettingZoo
environment is less than three times as fast as the peer.
"""

import argparse
import os
import platform
import sys
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median

import gymnasium
import numpy as np
import pyspiel
from batch import random_actions

import rainbowcards.envs.gymnasium  # noqa: F401 (registers the ids)
from rainbowcards.envs.openspiel import PREFIX
from rainbowcards.envs.pettingzoo import env
from rainbowcards.games.catalog import NAMES

TARGET = 3
ROUNDS = 5
PEER = "PettingZoo texas_holdem, 2 players"

# Each of these plays for ever at random, and yields after every action. Dealing is on the clock, and is not a step.


def pettingzoo_steps(environment) -> Iterator[None]:
    """The usual loop, with an observation before every action. A finished agent's `step(None)` is not counted."""
    random = Random(1)
    environment.reset(seed=1)
    while True:
        for _ in environment.agent_iter():
            observation, _, terminated, truncated, _ = environment.last()
            if terminated or truncated:
                environment.step(None)
            else:
                environment.step(random.choice(observation["action_mask"].nonzero()[0]))
                yield
        environment.reset()


def gymnasium_steps(game: str) -> Iterator[None]:
    random, environment = Random(1), gymnasium.make(f"rainbowcards/{game.title()}-v0", opponents="medium")
    _, info = environment.reset(seed=1)
    while True:
        _, _, terminated, truncated, info = environment.step(random.choice(info["action_mask"].nonzero()[0]))
        if terminated or truncated:
            _, info = environment.reset()
        yield


def vector_steps(game: str) -> Iterator[int]:
    random, environment = np.random.default_rng(1), gymnasium.make_vec(f"rainbowcards/{game.title()}Batch-v0", 64)
    _, info = environment.reset(seed=1)
    while True:
        *_, terminated, truncated, info = environment.step(random_actions(info["action_mask"], random))
        yield int(np.count_nonzero(~(terminated | truncated)))  # the others' next step only deals


def openspiel_steps(name: str) -> Iterator[None]:
    random, game = Random(1), pyspiel.load_game(PREFIX + name)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.observation_tensor()
                state.apply_action(random.choice(state.legal_actions()))
                yield


def texas_holdem():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from pettingzoo.classic import texas_holdem_v4
    return texas_holdem_v4


def rate(steps: Iterator[int | None], seconds: float, clock: Callable[[], float]) -> float:
    start, count = clock(), 0
    while (elapsed := clock() - start) < seconds:
        count += sum(next(steps) or 1 for _ in range(100))
    return count / elapsed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="for each row in each of five rounds")
    parser.add_argument("--cpu-time", action="store_true", help="use CPU time, on a busy machine")
    arguments = parser.parse_args()
    measure = partial(rate, clock=time.process_time if arguments.cpu_time else time.perf_counter)

    held_to_target = {
        f"PettingZoo {game}, {players} players": pettingzoo_steps(env(game, players))
        for game in NAMES
        for players in (2, 4)
    }
    rows = {
        PEER: pettingzoo_steps(texas_holdem().env()),
        f"{PEER}, without its wrappers": pettingzoo_steps(texas_holdem().raw_env()),
        **held_to_target,
        **{f"Gymnasium {game}, 64 in a vector, with medium's replies": vector_steps(game) for game in NAMES},
        **{f"Gymnasium {game}, with medium's replies": gymnasium_steps(game) for game in NAMES},
        **{f"OpenSpiel {game}, with tensors": openspiel_steps(game) for game in NAMES},
    }
    for steps in rows.values():
        measure(steps, 0.1)  # compiles
    rounds = [{name: measure(steps, arguments.seconds) for name, steps in rows.items()} for _ in range(ROUNDS)]
    rates = {name: median(found[name] for found in rounds) for name in rows}

    print(f"Python {platform.python_version()}, {platform.machine()}, one thread, the median of {ROUNDS} rounds\n")
    print("| What | Steps a second | Times `texas_holdem` |\n|---|--:|--:|")
    for name, steps_a_second in rates.items():
        print(f"| {name} | {steps_a_second:,.0f} | {steps_a_second / rates[PEER]:.1f} |")
    slowest = min(rates[name] for name in held_to_target) / rates[PEER]
    print(f"\nThe slowest PettingZoo row is {slowest:.1f} times the peer; the target is {TARGET}.")
    return int(slowest < TARGET)


if __name__ == "__main__":
    sys.exit(main())
