"""The bots of Jellyfish: the shared search, given this game's rules and habits."""

import numpy as np

from rainbowcards.bots.jellyfish.habits import Thoughts, rate
from rainbowcards.bots.levels import Level, searches
from rainbowcards.bots.search import Effort, Records, best_rated, play_on, search, share_of_win
from rainbowcards.bots.tactics import Tactics
from rainbowcards.engine.compiling import entry, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import OVER
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules import apply_chance, apply_move, legal_moves, pool
from rainbowcards.games.jellyfish.sight import Knowledge, imagine, look, witness
from rainbowcards.games.jellyfish.state import State

STATE, KNOWLEDGE = State.array().dtype, Knowledge.array().dtype
new_scratch = Thoughts.array


@entry
def by_habit(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Records) -> int:
    rate(level, knowledge, moves, count, generator, scratch[0])
    return int(np.int64(moves[best_rated(scratch[0], count, generator)]))


@jit
def play_out(
    state: State,
    move: int,
    minds: Records,
    levels: Ints,
    moves: Ints,
    luck: Generator,
    whims: Generator,
    scratch: Records,
) -> float:
    play_on(
        legal_moves, apply_move, pool, apply_chance, witness, look, by_habit,
        state, move, minds, levels, state.turns + 100, moves, luck, whims, scratch,
    )  # fmt: skip
    return share_of_win(state, minds[0].viewer) if state.seat == OVER else 1 / state.players


@entry
def by_search(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Records) -> int:
    by_habit(level, knowledge, moves, count, generator, scratch)
    effort = Effort(100 if level == Level.EXPERT else 25, 30, 0.002)
    favourite = best_rated(scratch[0], count, generator)
    states, minds = np.zeros(2, STATE), np.zeros(2, KNOWLEDGE)
    return int(
        search(imagine, play_out, effort, level, favourite, knowledge, moves, count, generator, scratch, states, minds)
    )


@jit
def choose(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Records) -> int:
    """One of the first `count` moves, for a seat that has just looked at the table."""
    if level == Level.RANDOM:
        return int(moves[below(generator, count)])
    if searches(level):
        return by_search(level, knowledge, moves, count, generator, scratch)
    return by_habit(level, knowledge, moves, count, generator, scratch)


TACTICS = Tactics(new_scratch, choose)
