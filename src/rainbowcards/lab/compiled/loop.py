"""Whole games, one after another, without leaving compiled code."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import Compiled, compiled
from rainbowcards.engine.generator import below, mix
from rainbowcards.engine.state import CHANCE, NOBODY, OVER
from rainbowcards.engine.structs import Ints, borrowed, copy_shared
from rainbowcards.games import catalog
from rainbowcards.lab.compiled.outcomes import (
    ENDING,
    LEADER,
    MOVES,
    TURNS,
    UNFINISHED,
    WINNERS,
    Outcomes,
    sole_leader,
    winner_bits,
)
from rainbowcards.lab.compiled.seeds import CHANCE_STREAM, seed_of
from rainbowcards.parts.bots.levels import Level, remembers


@cache
def loop(game: str, *, thinks: bool) -> Compiled[..., None]:
    """The loop for one game. Without `thinks`, the bots are left out, since users wait while they compile."""
    parts = catalog.parts(game)
    rules, metrics = parts.rules().jit, parts.metrics()
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness, by_level = rules.look, rules.witness, parts.tactics().by_level
    early_rounds, progress_of, ending_of = metrics.early_rounds, metrics.progress, metrics.ending

    def play_games(
        start: Any,
        blank_knowledge: NDArray[Any],
        state: Any,
        knowledge: NDArray[Any],
        scratch: NDArray[Any],
        moves: Ints,
        generators: NDArray[np.uint64],
        levels: Ints,
        rotate: bool,
        seed: np.uint64,
        first_game: int,
        max_moves: int,
        stop_flag: NDArray[np.bool_],
        outcomes: Outcomes,
    ) -> None:
        players = start.players
        early = early_rounds * players
        knowledge, scratch, moves, generators = (
            borrowed(knowledge),
            borrowed(scratch),
            borrowed(moves),
            borrowed(generators),
        )
        seated, progress = np.empty(players, np.int64), np.empty(players, np.int64)
        chance = generators[CHANCE_STREAM]
        remembering = False
        for bot in range(players):
            remembering |= remembers(levels[bot])

        for column in range(outcomes.shape[1]):
            number = first_game + column
            copy_shared(state, start)
            chance[0] = mix(seed_of(seed, number, CHANCE_STREAM))
            for seat in range(players):
                generators[seat, 0] = mix(seed_of(seed, number, seat))
                if thinks:
                    seated[(seat + number * rotate) % players] = levels[seat]
                    copy_shared(knowledge[seat], blank_knowledge[seat])

            made, turns, opener, opening, leader = 0, 0, NOBODY, 0, NOBODY
            while state.seat != OVER:
                seat = state.seat
                if seat == CHANCE:
                    apply_chance(state, below(chance, len(pool(state))))
                elif made == max_moves or stop_flag[0]:
                    break
                else:
                    count = legal_moves(state, moves)
                    if thinks and seated[seat] != Level.RANDOM:
                        look(state, knowledge[seat])
                        move = by_level(seated[seat], knowledge[seat], moves, count, generators[seat], scratch)
                    else:
                        move = moves[below(generators[seat], count)]
                    if state.turns != turns:
                        turns, opener, opening = state.turns, seat, move
                        if turns == early + 1:
                            for other in range(players):
                                progress[other] = progress_of(state, other)
                            leader = sole_leader(progress)
                    apply_move(state, move)
                    made += 1
                if thinks and remembering:
                    witness(state, knowledge)

            outcomes[MOVES, column] = made
            outcomes[TURNS, column] = state.turns
            outcomes[WINNERS, column] = winner_bits(state)
            outcomes[ENDING, column] = ending_of(state, opener, opening) if state.seat == OVER else UNFINISHED
            outcomes[LEADER, column] = leader

    return compiled(play_games)
