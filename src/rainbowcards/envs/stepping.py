"""Many games, stepped and observed in one call of compiled code. It checks nothing: `Batch` does."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import below
from rainbowcards.engine.state import CHANCE, OVER, Public
from rainbowcards.engine.structs import Ints, Singles, borrowed, copy_shared
from rainbowcards.envs.ending import reward
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import Level

# In place of a move.
DEAL, STAY = -1, -2

MAX_DEALS = 100  # that may end before a learner's first move


class Constants(NamedTuple):
    """What stays the same from step to step."""

    start: NDArray[Any]  # one state
    blank_knowledge: NDArray[Any]  # for each seat
    max_moves: int
    cells: NDArray[np.uint16]  # of the features, that make an observation
    actions: Ints  # by seat and move
    levels: Ints  # of the bots, by their distance from the learner
    seats: Ints  # that a learner may draw; none if the caller plays every seat


class Games(NamedTuple):
    """An item for each game."""

    states: NDArray[Any]
    knowledge: NDArray[Any]  # and each seat
    generators: NDArray[np.uint64]
    moves_made: NDArray[np.int64]


class Seen(NamedTuple):
    """What a step of a `Batch` leads to, with an item for each game. The arrays are good until the next step."""

    observations: Singles
    """In the layout of `Encoding`, for the seat to move."""
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    rewards: Singles
    """Of the step just made, for each seat from 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


@cache
def stepper(game: str, *, has_bots: bool) -> Callable[..., bool]:
    """Without bots, a game that ends starts anew at once. With them, it stays as it ended until it is dealt again."""
    parts = catalog.parts(game)
    rules, fill, by_level = parts.rules().jit, parts.observations().fill, parts.tactics().by_level
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness = rules.look, rules.witness

    def step(
        constants: Constants,
        games: Games,
        choices: Ints,
        seen: Seen,
        features: NDArray[Any],
        numbers: Ints,
        moves: Ints,
        scratch: NDArray[Any],
    ) -> bool:
        """`numbers` is the memory of `features`. False if some game never came to its learner's move."""
        start, blank, cells = constants.start[0], borrowed(constants.blank_knowledge), borrowed(constants.cells)
        states, known, generators = borrowed(games.states), borrowed(games.knowledge), borrowed(games.generators)
        observations, masks, rewards = borrowed(seen.observations), borrowed(seen.masks), borrowed(seen.rewards)
        features, numbers, moves, made = borrowed(features), borrowed(numbers), borrowed(moves), games.moves_made
        masks[:], rewards[:], seen.terminated[:], seen.truncated[:] = 0, 0, False, False
        for game in range(len(states)):
            state, knowledge, generator, choice, deals = states[game], known[game], generators[game], choices[game], 0
            is_on = choice != STAY
            while is_on:
                if choice == DEAL:
                    copy_shared(state, start)
                    for seat in range(start.players):
                        copy_shared(knowledge[seat], blank[seat])
                    made[game], deals = 0, deals + 1
                    if has_bots:
                        seen.seats[game] = constants.seats[below(generator, len(constants.seats))]
                elif state.seat == CHANCE:
                    apply_chance(state, below(generator, len(pool(state))))
                else:
                    apply_move(state, choice)
                    made[game] += 1
                witness(state, knowledge)
                choice = STAY
                if state.seat == OVER or (state.seat != CHANCE and made[game] >= constants.max_moves):
                    if deals > MAX_DEALS:
                        return False
                    if not deals:
                        seen.terminated[game], seen.truncated[game] = state.seat == OVER, state.seat != OVER
                        _reward(state, rewards[game])
                    choice, is_on = DEAL, deals > 0 or not has_bots
                elif state.seat != CHANCE:
                    if not has_bots:  # on its own, so that the bots are not compiled for nothing
                        break
                    if state.seat == seen.seats[game]:
                        break
                    count, level = legal_moves(state, moves), constants.levels[state.seat - seen.seats[game]]
                    look(state, knowledge[state.seat])
                    if level == Level.RANDOM:
                        choice = moves[below(generator, count)]
                    else:
                        choice = by_level(int(np.int64(level)), knowledge[state.seat], moves, count, generator, scratch)

            seat = seen.seats[game] if has_bots else state.seat
            seen.seats[game] = seat
            look(state, knowledge[seat])
            for cell in range(len(numbers)):
                numbers[cell] = 0
            fill(knowledge[seat : seat + 1], features)
            for cell in range(len(cells)):
                observations[game, cell] = numbers[cells[cell]]
            for index in range(legal_moves(state, moves) if is_on else 0):
                masks[game, constants.actions[seat, moves[index]]] = 1
        return True

    return compiled(step)


@jit
def _reward(public: Public, rewards: Singles) -> None:
    winners = 0
    for seat in range(public.players):
        winners += public.winners[seat]
    for seat in range(public.players if winners else 0):
        rewards[seat] = reward(public.winners[seat] / winners, public.players)
