"""Games in compiled code, in which the seats that are learning note each choice and what came of it."""

from collections.abc import Callable
from functools import cache
from math import exp, log
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rainbowcards.bots.levels import Level
from rainbowcards.bots.network import MOVE_INPUTS, POSITION_INPUTS, Inputs, rate_by_network
from rainbowcards.bots.ratings import NEVER, WIN, best_rated, fraction
from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import CHANCE, MAX_LEGAL_MOVES, OVER
from rainbowcards.engine.structs import Ints, Singles
from rainbowcards.games import catalog

SECRET_INPUTS = 40
LONGEST_GAME = 140  # rounds, after which nobody wins
LEARNER = 0  # as a player: the first of the league's weights. A player below 0 is the level `-1 - player`.
LAST = -1

Indices = NDArray[np.int64]


class Choices(NamedTuple):
    """An item for each choice, and in `moves` a row for each move that it was among."""

    positions: Singles  # the network's inputs, and then the secrets
    moves: Singles
    starts: Indices  # of a choice's rows; one more ends the last
    chosen: Indices  # counted from its start
    log_chances: Singles  # of the chosen move
    rewards: Singles  # up to the seat's next choice
    following: Indices  # that choice, or LAST

    @classmethod
    def room_for(cls, count: int) -> "Choices":
        def singles(*shape: int) -> Singles:
            return np.zeros(shape, np.float32)

        def indices(size: int) -> Indices:
            return np.zeros(size, np.int64)

        return cls(
            singles(count, POSITION_INPUTS + SECRET_INPUTS),
            singles(count * MAX_LEGAL_MOVES // 2, MOVE_INPUTS),
            indices(count + 1),
            indices(count),
            singles(count),
            singles(count),
            indices(count),
        )


@cache
def game_player(game: str) -> Callable[..., tuple[int, int]]:
    """A function that plays one game, and returns how many choices are now noted and how many turns it took."""
    parts = catalog.parts(game)
    rules, tactics = parts.rules().jit, parts.tactics()
    assert tactics.policy is not None
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness, by_level = rules.look, rules.witness, tactics.by_level
    describe, describe_secrets = tactics.policy.describe, tactics.policy.describe_secrets
    cost = tactics.policy.cost

    def play_game(
        states: NDArray[Any],
        knowledge: NDArray[Any],
        scratch: NDArray[Any],
        moves: Ints,
        generator: Generator,
        league: Singles,
        players: Indices,
        imitates: bool,
        pays_costs: bool,
        choices: Choices,
        noted: int,
    ) -> tuple[int, int]:
        state, inputs = states[0], scratch[0]
        latest = np.full(state.players, LAST)
        while state.seat != OVER and state.turns < LONGEST_GAME * state.players:
            seat = state.seat
            if seat == CHANCE:
                apply_chance(state, below(generator, len(pool(state))))
                witness(state, knowledge)
                continue
            count, index = legal_moves(state, moves), 0
            if count > 1:
                look(state, knowledge[seat])
                if players[seat] < 0 or imitates:
                    level = Level.MEDIUM.value if imitates else -1 - players[seat]
                    move = by_level(level, knowledge[seat], moves, count, generator, scratch)
                    while moves[index] != move:
                        index += 1
                if players[seat] >= 0:
                    describe(knowledge[seat], moves, count, inputs)
                    rate_by_network(league[players[seat]], inputs, count)
                    if not imitates:
                        index = _drawn(inputs, count, generator)
                if (
                    players[seat] == LEARNER
                    and _has_room(choices, noted)
                    and _note(inputs, count, index, choices, noted)
                ):
                    describe_secrets(state, seat, choices.positions[noted, POSITION_INPUTS:])
                    choices.rewards[noted], choices.following[noted] = 0, LAST
                    if latest[seat] != LAST:
                        choices.following[latest[seat]] = noted
                    latest[seat], noted = noted, noted + 1
            if pays_costs and latest[seat] != LAST:
                choices.rewards[latest[seat]] -= cost(state, moves[index])
            apply_move(state, moves[index])
            witness(state, knowledge)
        for seat in range(state.players):
            if latest[seat] != LAST:
                choices.rewards[latest[seat]] += state.winners[seat] / max(state.winners.sum(), 1)
        return noted, state.turns

    return compiled(play_game)


@jit
def _drawn(inputs: Inputs, count: int, generator: Generator) -> int:
    """A move, each as likely as its rating says."""
    best = best_rated(inputs, count, generator)
    total, drawn = 0.0, best
    for index in range(count):
        odds = exp(inputs.ratings[index] - inputs.ratings[best])
        total += odds
        if fraction(generator) * total < odds:
            drawn = index
    return drawn


@jit
def _has_room(choices: Choices, noted: int) -> bool:
    return noted < len(choices.chosen) and choices.starts[noted] + MAX_LEGAL_MOVES <= len(choices.moves)


@jit
def _note(inputs: Inputs, count: int, chosen: int, choices: Choices, noted: int) -> bool:
    """Note a choice, and say so, unless the network had no say in it."""
    if not NEVER < inputs.ratings[chosen] < WIN:
        return False
    row, odds = choices.starts[noted], 0.0
    for index in range(count):
        if NEVER < inputs.ratings[index] < WIN:
            if index == chosen:
                choices.chosen[noted] = row - choices.starts[noted]
            for column in range(MOVE_INPUTS):
                choices.moves[row, column] = inputs.moves[index, column]
            odds += exp(min(inputs.ratings[index] - inputs.ratings[chosen], 50.0))
            row += 1
    for column in range(POSITION_INPUTS + SECRET_INPUTS):
        choices.positions[noted, column] = inputs.position[column] if column < POSITION_INPUTS else 0
    choices.starts[noted + 1], choices.log_chances[noted] = row, -log(odds)
    return bool(row - choices.starts[noted] > 1)


@compiled
def advantages(choices: Choices, values: Singles, foresight: float) -> Singles:
    """How much better than foreseen each choice turned out: generalised advantage estimation, with λ as `foresight`."""
    found = np.zeros(len(values), np.float32)
    for choice in range(len(values) - 1, -1, -1):
        following = choices.following[choice]
        later = 0.0 if following == LAST else values[following] + foresight * found[following]
        found[choice] = choices.rewards[choice] + later - values[choice]
    return found
