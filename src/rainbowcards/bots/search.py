"""The search of `hard` and `expert`, for any game: deal the unseen cards afresh, and race the likely moves."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.playouts import PlayOut
from rainbowcards.bots.ratings import WIN, Choose, Floats, Scratch
from rainbowcards.engine.compiling import Compiled, compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.structs import Ints

CONFIDENCE = 2.0  # standard errors by which a move must trail to leave the race
FEWEST_DEALS = 24  # before any move leaves the race


class Effort(NamedTuple):
    """How hard to think about one move."""

    playouts: int  # at most, over all candidates
    margin: float  # moves rated further than this below the best are no candidates
    rating_weight: float  # playouts that a move must win back for each point that it is rated below the best
    switch_cost: float  # playouts that any move must win back to replace the best rated


class Spares(NamedTuple):
    """Room for a game's `sample_likely_state` to work in: one record of its `State`, and one of its `Knowledge`."""

    states: NDArray[Any]
    knowledge: NDArray[Any]


# (knowledge, evaluation, generator, spares, state): deals a state that fits, and explains how the others have played
SampleLikelyState: TypeAlias = Callable[[Any, Any, Generator, Spares, Any], None]


def compiled_search(
    ruleset: Ruleset,
    by_heuristic: Choose,
    effort_for: Callable[[int, Any, Any, float], Effort],
    sample_likely_state: SampleLikelyState,
    play_out: PlayOut,
) -> Compiled[[int, Any, Ints, int, Generator, Scratch], int]:
    state_type, knowledge_type = ruleset.state.array().dtype, ruleset.knowledge.array().dtype

    def search(level: int, knowledge: Any, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
        favourite = by_heuristic(level, knowledge, moves, count, generator, scratch)
        ratings, best = scratch[0].ratings, 0
        while moves[best] != favourite:
            best += 1
        effort = effort_for(level, knowledge, scratch[0], ratings[best])
        if ratings[best] >= WIN or effort.playouts == 0:
            return favourite

        racing, scores, outcomes = np.empty(count, np.bool_), np.empty(count), np.empty(count)
        spreads, wins = np.zeros(count * count), np.empty((1, MAX_PLAYERS))
        states, spares = np.zeros(1, state_type), Spares(np.zeros(1, state_type), np.zeros(1, knowledge_type))
        left = 0
        for index in range(count):
            behind = ratings[best] - ratings[index]
            racing[index] = behind <= effort.margin
            scores[index] = 0.0 if index == best else -behind * effort.rating_weight - effort.switch_cost
            left += racing[index]

        playouts, deals = 0, 0
        while left > 1 and playouts + left <= effort.playouts:
            sample_likely_state(knowledge, scratch[0], generator, spares, states[0])
            seed = below(generator, 1 << 22)
            for index in range(count):
                if racing[index]:
                    play_out(states[0], int(np.int64(moves[index])), knowledge, level, seed, wins)
                    outcomes[index] = wins[0, knowledge.viewer]
            playouts, deals = playouts + left, deals + 1
            best = _score(outcomes, racing, scores, spreads, best)
            left -= _drop_trailers(racing, scores, spreads, best, deals, (effort.playouts - playouts) // left)
        return int(moves[best])

    return compiled(search)


@jit
def _score(outcomes: Floats, racing: NDArray[np.bool_], scores: Floats, spreads: Floats, best: int) -> int:
    """Add one deal's outcomes, and return the leader. `spreads` sums the squared differences of each two moves."""
    count = len(racing)
    for one in range(count):
        if racing[one]:
            scores[one] += outcomes[one]
            for other in range(count):
                if racing[other]:
                    difference = outcomes[one] - outcomes[other]
                    spreads[one * count + other] += difference * difference
    for one in range(count):
        if racing[one] and scores[one] > scores[best]:
            best = one
    return best


@jit
def _drop_trailers(
    racing: NDArray[np.bool_], scores: Floats, spreads: Floats, best: int, deals: int, deals_to_come: int
) -> int:
    """Take out of the race, and count, the moves that are clearly worse or can hardly catch up."""
    dropped = 0
    for one in range(len(racing)):
        if racing[one] and one != best:
            spread = spreads[best * len(racing) + one] + 2
            doubt = spread * deals_to_come / (deals + deals_to_come)
            lead = scores[best] - scores[one]
            if deals >= FEWEST_DEALS and lead * lead > CONFIDENCE * CONFIDENCE * doubt:
                racing[one] = False
                dropped += 1
    return dropped
