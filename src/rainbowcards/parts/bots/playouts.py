"""Playing a game on to its end with a beginner in every seat, for the review.

`medium` would make its one mistake in every playout, and so show a game as certain that is not.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import below, mix
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.state import CHANCE, MAX_LEGAL_MOVES, OVER, Public
from rainbowcards.engine.structs import copy_shared
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.ratings import Choose, Floats, Ratings

NO_MOVE = -1
LONGEST = 400  # turns, after which all seats share a playout alike

# (state, move, wins) -> steps taken. Each row of `wins` gets the seats' shares of one playout; a team's is whole.
PlayOut: TypeAlias = Callable[[Any, int, Floats], int]


def compiled_play_out(ruleset: Ruleset, evaluation: type[Ratings], by_level: Choose) -> PlayOut:
    """A function that makes a move, unless that is NO_MOVE, and plays on. It changes only `wins`.

    The draws are the same whichever move comes first, so that far fewer playouts tell two moves apart.
    """
    rules = ruleset.jit
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, state_type, knowledge_type = rules.look, ruleset.state.array().dtype, ruleset.knowledge.array().dtype
    evaluation_type = evaluation.scratch().dtype

    def play_out(start: Any, first_move: int, wins: Floats) -> int:
        states, scratch, known = np.empty(1, state_type), np.empty(1, evaluation_type), np.zeros(1, knowledge_type)
        moves, draws, noise = np.empty(MAX_LEGAL_MOVES, np.int16), np.empty(1, np.uint64), np.empty(1, np.uint64)
        steps = 0
        for playout in range(len(wins)):
            # Numba frees an array after its last mention, even if one of its records is still in use.
            state = states[0]
            copy_shared(state, start)
            first_seed = playout * (LONGEST + 2)
            draws[0] = mix(np.uint64(first_seed))
            move, turns = first_move, -1
            while state.seat != OVER and state.turns - start.turns <= LONGEST:
                if state.turns != turns:
                    turns = state.turns
                    noise[0] = mix(np.uint64(first_seed + 1 + turns - start.turns))
                if state.seat == CHANCE:
                    size = len(pool(state))
                    apply_chance(state, below(draws, size) if size == state.deck_size else below(noise, size))
                else:
                    if move == NO_MOVE:
                        count = legal_moves(state, moves)
                        move = int(moves[0])
                        if count > 1:
                            known[0].viewer = state.seat
                            look(state, known[0])
                            move = by_level(Level.BEGINNER.value, known[0], moves, count, noise, scratch)
                    apply_move(state, move)
                    move = NO_MOVE
                steps += 1
            _share_out(state, wins, playout)
        return steps

    return compiled(play_out)


@jit
def _share_out(public: Public, wins: Floats, row: int) -> None:
    winners = 0
    for seat in range(public.players):
        winners += public.winners[seat]
    for seat in range(public.players):
        if public.together:
            wins[row, seat] = public.winners[seat]
        else:
            wins[row, seat] = public.winners[seat] / winners if winners else 1 / public.players
