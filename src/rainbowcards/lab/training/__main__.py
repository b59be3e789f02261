"""Train a network of `expert`, on one core. With --against, train a best response to one level instead."""

import argparse
import os
from pathlib import Path


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out
    import numpy as np

    from rainbowcards.bots.levels import LEVELS, level_named
    from rainbowcards.bots.network import TABLE_SIZES, load_weights
    from rainbowcards.engine.structs import Singles
    from rainbowcards.games.catalog import NAMES
    from rainbowcards.lab.training.league import Training

    parser = argparse.ArgumentParser(prog="python -m rainbowcards.lab.training", description=__doc__)
    parser.add_argument("game", choices=NAMES)
    parser.add_argument("--players", choices=TABLE_SIZES, default=TABLE_SIZES[0], help="which of its two networks")
    parser.add_argument("--out", type=Path, required=True, help="the .npy file to write")
    parser.add_argument("--minutes", type=float, default=20, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--against", choices=LEVELS)
    given = parser.parse_args()

    def report(line: str, weights: Singles) -> None:
        print(line, flush=True)
        np.save(given.out, weights)

    start, against = given.start and load_weights(given.start), given.against and level_named(given.against)
    training = Training(given.game, given.players, 60 * given.minutes, given.seed, start, against)
    np.save(given.out, training.run(report))


if __name__ == "__main__":
    main()
