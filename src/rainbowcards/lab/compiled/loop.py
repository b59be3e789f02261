"""Whole games, one after another, without leaving compiled code."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.levels import Level, remembers, searches
from rainbowcards.bots.search import Choose, compiled_search
from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.generator import below, mix, new_generator
from rainbowcards.engine.state import CHANCE, NOBODY, OVER
from rainbowcards.engine.structs import Ints, copy_shared
from rainbowcards.games.catalog import ruleset
from rainbowcards.lab.compiled.borrowing import borrowed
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
from rainbowcards.lab.compiled.seeds import LUCK, seed_of


@cache
def loop(game: str, *, thinks: bool, searching: bool) -> Callable[..., None]:
    """The loop for one game. The parts that no seat needs are left out, since users wait while they compile.

    It closes over modules, not compiled functions, because only then can Numba find it again in the cache.
    """
    rules = import_module(f"rainbowcards.games.{game}.rules.rules")
    visibility = import_module(f"rainbowcards.games.{game}.rules.visibility")
    metrics = import_module(f"rainbowcards.games.{game}.metrics")
    bots = import_module(f"rainbowcards.games.{game}.bots.tactics")

    def play_games(
        start: Any,
        blank_minds: NDArray[Any],
        state: Any,
        minds: NDArray[Any],
        scratch: NDArray[Any],
        moves: Ints,
        generators: NDArray[np.uint64],
        levels: Ints,
        by_search: Choose,
        rotate: bool,
        seed: np.uint64,
        first_game: int,
        max_moves: int,
        stop_flag: NDArray[np.bool_],
        outcomes: Outcomes,
    ) -> None:
        players = start.players
        early = metrics.EARLY_ROUNDS * players
        minds, scratch, moves, generators = borrowed(minds), borrowed(scratch), borrowed(moves), borrowed(generators)
        seated, progress = np.empty(players, np.int64), np.empty(players, np.int64)
        luck = generators[LUCK]
        remembering = False
        for bot in range(players):
            remembering |= remembers(levels[bot])

        for column in range(outcomes.shape[1]):
            number = first_game + column
            copy_shared(state, start)
            luck[0] = mix(seed_of(seed, number, LUCK))
            for seat in range(players):
                generators[seat, 0] = mix(seed_of(seed, number, seat))
                if thinks:
                    seated[(seat + number * rotate) % players] = levels[seat]
                    copy_shared(minds[seat], blank_minds[seat])

            made, turns, opener, opening, leader = 0, 0, NOBODY, 0, NOBODY
            while state.seat != OVER:
                seat = state.seat
                if seat == CHANCE:
                    rules.apply_chance(state, below(luck, len(rules.pool(state))))
                elif made == max_moves or stop_flag[0]:
                    break
                else:
                    count = rules.legal_moves(state, moves)
                    if thinks and seated[seat] != Level.RANDOM:
                        visibility.look(state, minds[seat])
                        if searching and searches(seated[seat]) and count > 1:
                            move = by_search(seated[seat], minds[seat], moves, count, generators[seat], scratch)
                        else:
                            move = bots.by_heuristic(seated[seat], minds[seat], moves, count, generators[seat], scratch)
                    else:
                        move = moves[below(generators[seat], count)]
                    if state.turns != turns:
                        turns, opener, opening = state.turns, seat, move
                        if turns == early + 1:
                            for other in range(players):
                                progress[other] = metrics.progress(state, other)
                            leader = sole_leader(progress)
                    rules.apply_move(state, move)
                    made += 1
                if thinks and remembering:
                    visibility.witness(state, minds)

            outcomes[MOVES, column] = made
            outcomes[TURNS, column] = state.turns
            outcomes[WINNERS, column] = winner_bits(state)
            outcomes[ENDING, column] = metrics.ending(state, opener, opening) if state.seat == OVER else UNFINISHED
            outcomes[LEADER, column] = leader

    # Numba names the machine code and the cache file after this.
    play_games.__qualname__ = f"play_{game}_{'searching' if searching else 'thinking' if thinks else 'at_random'}"
    return compiled(play_games)


@cache
def search_by_address(game: str) -> Any:
    """The bots' search, as an argument for the loop. Called by name, all of it would be optimised over again."""
    search: Any = compiled_search(ruleset(game))
    if numba.config.DISABLE_JIT:
        return search
    knowledge, scratch = (
        ruleset(game).knowledge.array()[0],
        import_module(f"rainbowcards.games.{game}.bots.tactics").new_scratch(),
    )
    types = tuple(map(numba.typeof, (0, knowledge, np.zeros(1, np.int16), 0, new_generator(0), scratch)))
    search.compile(types)
    return numba.types.CompileResultWAP(search.overloads[types])
