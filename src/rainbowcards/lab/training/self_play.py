"""Games in compiled code, in which the seats that are learning keep each move, with its target value, as a sample."""

from collections.abc import Callable
from functools import cache
from math import tanh
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import CHANCE, MAX_LEGAL_MOVES, OVER, Public
from rainbowcards.engine.structs import Singles, copy_shared
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.network import INPUTS, Inputs, rate_by_network
from rainbowcards.parts.bots.ratings import NEVER, WIN, Floats, fraction

LONGEST_GAME = 150  # rounds, after which nobody wins
TRACE_DECAY = 0.45  # how much of a move's value is taken from what really followed: the λ of TD(λ)
NOISE = 0.03  # in ratings, so that moves that are nearly as good as the best are tried

# A player is a row of the weights, or if below 0 the level `-1 - player`.
LEARNER, EXPLOITER = 0, 1

NO_SAMPLE = -1

Indices = NDArray[np.int64]


class Samples(NamedTuple):
    """An item for each move that a network chose and is to learn from."""

    inputs: Singles
    targets: Singles
    players: Indices
    seats: Indices
    predicted: Floats  # the value that the network gave it
    best: Floats  # and gave the best move
    discounts: Floats  # the share of the value that is left after the costs, up to the seat's next sample

    @classmethod
    def room_for(cls, count: int) -> "Samples":
        return cls(
            np.zeros((count, INPUTS), np.float32),
            np.zeros(count, np.float32),
            *np.zeros((2, count), np.int64),
            *np.zeros((3, count)),
        )


class Match(NamedTuple):
    """One player against copies of another, from each seat in turn."""

    player: int
    rival: int
    length_penalty: float  # how many times over the learner pays the game's costs
    imitates: bool  # the networks make the moves of `medium`


@cache
def match_player(game: str) -> Callable[..., tuple[int, int]]:
    """A function that plays until it has `wanted` samples or has filled `results`, and returns how many it has of each.

    A row of `results` is the player's share of a game, the rivals', and the rounds that it took.
    """
    parts = catalog.parts(game)
    rules, tactics = parts.rules().jit, parts.tactics()
    assert tactics.policy is not None
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness, by_level, policy = rules.look, rules.witness, tactics.by_level, tactics.policy
    describe, exploration_rate, cost, consolation = (
        policy.describe,
        policy.exploration_rate,
        policy.cost,
        policy.consolation,
    )

    def play_match(
        start: NDArray[Any],
        first_knowledge: NDArray[Any],
        scratch: NDArray[Any],
        generator: Generator,
        weights: Singles,
        match: Match,
        samples: Samples,
        filled: int,
        wanted: int,
        results: Floats,
    ) -> tuple[int, int]:
        states, knowledge, moves = start.copy(), first_knowledge.copy(), np.zeros(MAX_LEGAL_MOVES, np.int16)
        games, first_seat, latest = 0, below(generator, len(knowledge)), np.zeros(len(knowledge), np.int64)
        while filled < wanted and games < len(results):
            state, evaluation, own_seat, began = states[0], scratch[0], (first_seat + games) % len(knowledge), filled
            copy_shared(state, start[0])
            for seat in range(state.players):
                copy_shared(knowledge[seat], first_knowledge[seat])
                latest[seat] = NO_SAMPLE
            while state.seat != OVER and state.turns < LONGEST_GAME * state.players:
                seat = state.seat
                if seat == CHANCE:
                    apply_chance(state, below(generator, len(pool(state))))
                    witness(state, knowledge)
                    continue
                count, index, player = legal_moves(state, moves), 0, match.player if seat == own_seat else match.rival
                if count > 1:
                    look(state, knowledge[seat])
                if count > 1 and (player < 0 or match.imitates):
                    level = -1 - player if player < 0 else Level.MEDIUM.value
                    move = by_level(level, knowledge[seat], moves, count, generator, scratch)
                    while moves[index] != move:
                        index += 1
                if count > 1 and player >= 0:
                    learns = filled < len(samples.seats)
                    describe(knowledge[seat], moves, count, evaluation)
                    rate_by_network(weights[player], evaluation, count)
                    explores = learns and fraction(generator) < exploration_rate
                    if explores or not match.imitates:
                        index = _chosen(evaluation, count, generator, explores)
                    if learns and NEVER < evaluation.ratings[index] < WIN:
                        _add_sample(evaluation, count, index, match.imitates, samples, filled)
                        samples.players[filled], samples.seats[filled], latest[seat] = player, seat, filled
                        filled += 1
                if player == LEARNER and latest[seat] != NO_SAMPLE:
                    samples.discounts[latest[seat]] *= 1 - min(match.length_penalty * cost(state, moves[index]), 1.0)
                apply_move(state, moves[index])
                witness(state, knowledge)
            for seat in range(state.players):
                value = _share(state, seat)
                if (match.player if seat == own_seat else match.rival) == LEARNER:
                    has_held_out = state.seat != OVER and match.rival == EXPLOITER
                    value = consolation + (1 - consolation) * (1 / state.players if has_held_out else value)
                _set_targets(samples, began, filled, seat, value)
            results[games, 0], results[games, 2] = _share(state, own_seat), state.turns / state.players
            results[games, 1] = (states[0].seat == OVER) - results[games, 0]
            games += 1
        return filled, games

    return compiled(play_match)


@jit
def _share(public: Public, seat: int) -> float:
    return float(public.winners[seat] / max(public.winners.sum(), 1))


@jit
def _chosen(evaluation: Inputs, count: int, generator: Generator, explores: bool) -> int:
    """About the best move, or with `explores` any that is not ruled out."""
    chosen, highest = 0, 2 * NEVER
    for index in range(count):
        rating = evaluation.ratings[index] + fraction(generator) * (100.0 if explores else NOISE)
        if rating > highest:
            chosen, highest = index, rating
    return chosen


@jit
def _add_sample(
    evaluation: Inputs, count: int, chosen: int, is_taken_as_best: bool, samples: Samples, filled: int
) -> None:
    row, best = evaluation.inputs[chosen], evaluation.ratings[chosen]
    for column in range(INPUTS):
        samples.inputs[filled, column] = row[column]
    for index in range(0 if is_taken_as_best else count):
        best = max(best, evaluation.ratings[index])
    samples.predicted[filled], samples.best[filled] = _value(evaluation.ratings[chosen]), _value(best)
    samples.discounts[filled] = 1.0


@jit
def _value(rating: float) -> float:
    return (1 + tanh(rating / 2)) / 2


@jit
def _set_targets(samples: Samples, began: int, ended: int, seat: int, value: float) -> None:
    """From the value of a game's end, find that of each move of a seat, had it made only its best moves after that."""
    for sample in range(ended - 1, began - 1, -1):
        if samples.seats[sample] == seat:
            samples.targets[sample] = value = value * samples.discounts[sample]
            value = samples.best[sample] + TRACE_DECAY * (value - samples.predicted[sample])
