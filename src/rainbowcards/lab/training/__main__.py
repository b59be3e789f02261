"""Train a network of `expert`, on one core. With --against, train a best response to one level instead."""

import argparse
import os
import sys
from collections.abc import Sequence
from math import isfinite
from pathlib import Path

LEGEND = "Each report has, for each table of rivals, the games won:lost, and in brackets the turns a player at p95."


def main(arguments: Sequence[str] | None = None) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out
    import numpy as np

    from rainbowcards.engine.structs import Singles
    from rainbowcards.games.catalog import NAMES, parts
    from rainbowcards.lab.training.league import Training
    from rainbowcards.parts.bots.levels import LEVELS, level_named
    from rainbowcards.parts.bots.network import TABLE_SIZES, load_weights

    parser = argparse.ArgumentParser(prog="python -m rainbowcards.lab.training", description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--players", default=TABLE_SIZES[0], help="which network: 2, 3-4, or in Rainbow 2-sunset")
    parser.add_argument("--out", type=Path, required=True, help="the .npy file to write, at each report")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time; 20 unless given")
    parser.add_argument("--seed", type=int, default=1, help="of the deals and the first weights")
    parser.add_argument("--start", type=Path, help="weights for the same game, to go on from")
    parser.add_argument("--against", choices=LEVELS, help="learn only to beat this level, with two players")
    given = parser.parse_args(arguments)
    if not (isfinite(given.minutes) and given.minutes > 0):
        parser.error("--minutes must be above 0")
    if given.seed < 0:
        parser.error("--seed must be 0 or more")
    policy = parts(given.game).tactics().policy
    if not policy or given.players not in policy.leagues:
        parser.error(f"--players must be one of {', '.join(policy.leagues if policy else ())}")
    if given.against and given.players == TABLE_SIZES[1]:
        parser.error("--against is for two players, so leave out --players")
    if given.out.suffix != ".npy" or given.out.is_dir() or not os.access(given.out.parent, os.W_OK):
        parser.error(f"--out must be a .npy file in a folder that can be written to, not {given.out}")
    try:
        start = given.start and load_weights(given.start)
    except (OSError, ValueError) as error:
        parser.error(f"--start: {error}")

    def report(line: str, weights: Singles) -> None:
        print(line, flush=True)
        np.save(given.out, weights)

    against = given.against and level_named(given.against)
    print(f"Training for {given.minutes:g} minutes, once the games are compiled. {LEGEND}", flush=True)
    try:
        Training(given.game, given.players, 60 * given.minutes, given.seed, start, against).run(report)
    except KeyboardInterrupt:
        print(f"Stopped. The weights of the last report, if there was one, are in {given.out}.", file=sys.stderr)
        sys.exit(130)
    print(f"Saved {given.out}.")


if __name__ == "__main__":
    main()
