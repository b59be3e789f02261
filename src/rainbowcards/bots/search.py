"""The thinking that all games share: rate the moves by rule of thumb, then play the close ones out.

A function here that takes a game's compiled functions is inlined into a thin `entry` of that game.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.levels import Level
from rainbowcards.engine.compiling import inline, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import CHANCE, MAX_MOVES, OVER, AnyState
from rainbowcards.engine.structs import Ints, Struct, copy_shared

Compiled: TypeAlias = Callable[..., Any]
Records: TypeAlias = NDArray[Any]

NO_MOVE = -1
SEARCHER, OTHERS = range(2)  # the minds in a playout
DEALT, PLAYED = range(2)  # the states in a search


class Ratings(Struct):
    """A game's scratch record starts with these."""

    ratings: Annotated[Ints, MAX_MOVES]  # of each legal move; the higher the better


class Effort(NamedTuple):
    """How hard a level thinks in one game."""

    deals: int  # at most; each candidate is played out once in each
    margin: int  # moves rated further than this below the best are no candidates
    trust: float  # the share of a win that a move must make up for each point that it is rated below the best


@jit
def best_rated(thoughts: Ratings, count: int, generator: Generator) -> int:
    """The index of the highest rating; of equals, any."""
    best, equals = 0, 1
    for index in range(1, count):
        if thoughts.ratings[index] > thoughts.ratings[best]:
            best, equals = index, 1
        elif thoughts.ratings[index] == thoughts.ratings[best]:
            equals += 1
            if below(generator, equals) == 0:
                best = index
    return best


@inline
def play_on(
    legal_moves: Compiled,
    apply_move: Compiled,
    pool: Compiled,
    apply_chance: Compiled,
    witness: Compiled,
    look: Compiled,
    by_habit: Compiled,
    state: Any,
    move: int,
    minds: Records,
    levels: Ints,
    last_turn: int,
    moves: Ints,
    luck: Generator,
    whims: Generator,
    scratch: Records,
) -> None:
    """Make `move`, unless it is NO_MOVE, and play by habit to the end or to `last_turn`.

    The searcher goes on remembering. The other seats share a mind that only looks.
    """
    searcher = minds[:OTHERS]
    while state.seat != OVER and state.turns <= last_turn:
        if state.seat == CHANCE:
            apply_chance(state, below(luck, len(pool(state))))
        else:
            if move == NO_MOVE:
                count = legal_moves(state, moves)
                move = np.int64(moves[0])  # type: ignore[assignment]
                if count > 1:
                    mind = minds[SEARCHER if state.seat == minds[SEARCHER].viewer else OTHERS]
                    mind.viewer = state.seat
                    look(state, mind)
                    move = by_habit(np.int64(levels[state.seat]), mind, moves, count, whims, scratch)
            apply_move(state, move)
            move = NO_MOVE
        witness(state, searcher)


@jit
def share_of_win(state: AnyState, seat: int) -> float:
    winners = 0
    for other in range(state.players):
        winners += state.winners[other]
    return float(state.winners[seat] / winners)


@inline
def search(
    deal: Compiled,
    play_out: Compiled,
    effort: Effort,
    level: int,
    favourite: int,
    knowledge: Any,
    moves: Ints,
    count: int,
    generator: Generator,
    scratch: Records,
    states: Records,
    minds: Records,
) -> Any:
    """The move that wins most often when the unseen cards are dealt afresh. `scratch` holds the moves' ratings."""
    handicaps = np.empty(count)
    totals = np.zeros(count)
    racing = np.empty(count, np.bool_)
    left = 0
    for index in range(count):
        behind = scratch[0].ratings[favourite] - scratch[0].ratings[index]
        racing[index] = behind <= effort.margin
        handicaps[index] = behind * effort.trust + (0.0 if index == favourite else 1e-6)
        left += racing[index]
    levels, room = np.empty(4, np.int16), np.empty(MAX_MOVES, np.int16)
    luck, whims = np.empty(1, np.uint64), np.empty(1, np.uint64)
    best = favourite
    for deals in range(1, effort.deals + 1):
        if left == 1:
            break
        deal(knowledge, generator, states[DEALT])
        for seat in range(knowledge.players):
            levels[seat] = level if seat == knowledge.viewer else Level.MEDIUM.value
        seed = below(generator, 1 << 22)
        for index in range(count):
            if racing[index]:
                copy_shared(states[PLAYED], states[DEALT])
                copy_shared(minds[SEARCHER], knowledge)
                luck[0], whims[0] = seed, seed << 22
                move = np.int64(moves[index])
                outcome = play_out(states[PLAYED], move, minds, levels, room, luck, whims, scratch)
                totals[index] += outcome - handicaps[index]
        for index in range(count):
            if racing[index] and totals[index] > totals[best]:
                best = index
        for index in range(count):
            if racing[index] and totals[best] - totals[index] > 1.2 * np.sqrt(deals) + 1:
                racing[index] = False
                left -= 1
    return np.int64(moves[best])
