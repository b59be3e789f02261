"""What is noted of each game: a column of an array with these rows."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import NOBODY, Public

Outcomes: TypeAlias = NDArray[np.int64]

ROWS = 5
MOVES, TURNS, WINNERS, ENDING, LEADER = range(ROWS)
UNFINISHED = -1  # as an ending


@jit
def winner_bits(state: Public) -> int:
    bits = 0
    for seat in range(state.players):
        bits |= int(state.winners[seat]) << seat
    return bits


@jit
def sole_leader(progress: NDArray[np.int64]) -> int:
    """The seat that is ahead of all others, or NOBODY."""
    leader, most = NOBODY, -1
    for seat in range(len(progress)):
        if progress[seat] >= most:
            leader, most = (seat if progress[seat] > most else NOBODY), progress[seat]
    return leader
