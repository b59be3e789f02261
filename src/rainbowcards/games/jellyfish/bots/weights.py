"""The numbers in the careful rule of thumb. They come from a random search for wins against `medium`."""

import numpy as np

# The worth of a run, by how many cards it lacks.
RUN_BY_LACK = np.array([3.0, 1.2, 0.27, 0.07, 0.021, 0.008, 0.004])
SECOND_COLOUR = 0.36  # the share that the shorter run of a card adds

KEPT = 0.13  # of the run that the kept card would make
PASSED = 0.45  # of the run that the passed card would make for the next seat
PASSED_AT_BIG_TABLE = 0.034
PASSED_WIN = 0.6  # on top, if that run is finished

SHARK_BITE = 0.71  # of what the victim loses
SHARK_IN_HAND = 0.026
SCHOOL_NOW = 0.0078
SCHOOL_IN_HAND = 0.0028
RARE_SURE = 2.6  # of the run after a second card from the hand
RARE_LUCK = 0.52  # the chance that a drawn card carries the run on
RARE_IN_HAND = 0.008
RARE_KEPT = 0.13  # of the run one card beyond it
RARE_PASSED = 0.092  # the same, for the next seat
ENCOUNTER_PASSED = 0.64  # of its worth in hand

SWAP_OWN = 0.89  # of what a fitting card would add, when none is held
SWAP_SPARE = 0.0084  # when one is
SWAP_OTHERS = 0.17  # of what another seat's next card would add
SWAP_KNOWN = 0.53  # the same, when its card is known to fit
