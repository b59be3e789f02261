"""Each game's seeds follow from the simulation's seed and the game's number, so games can be played in any order."""

import numpy as np

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import STRIDE, mix
from rainbowcards.engine.limits import MAX_PLAYERS

# A game has a stream of random numbers for the bot in each seat, and one for the cards.
CHANCE_STREAM = MAX_PLAYERS
STREAMS = CHANCE_STREAM + 1


@jit
def seed_of(seed: np.uint64, game_number: int, stream: int) -> np.uint64:
    return mix(np.add(mix(seed), np.multiply(np.uint64(game_number * STREAMS + stream), STRIDE)))
