"""Games in compiled code, in which the seats that are learning note each move and what it turned out to be worth."""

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
FORESIGHT = 0.45  # how much of a move's worth is taken from what really followed: the λ of TD(λ)
NOISE = 0.03  # in ratings, so that moves that are nearly as good as the best are tried

# A player is a row of the weights, or if below 0 the level `-1 - player`.
LEARNER, EXPLOITER = 0, 1

NO_NOTE = -1

Indices = NDArray[np.int64]


class Notes(NamedTuple):
    """An item for each move that a network chose and is to learn from."""

    inputs: Singles
    worths: Singles
    players: Indices
    seats: Indices
    foreseen: Floats  # the worth that the network gave it
    best: Floats  # and gave the best move
    kept: Floats  # the share of the worth that is left after the costs, up to the seat's next note

    @classmethod
    def room_for(cls, count: int) -> "Notes":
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
    haste: float  # how many times over the learner pays the game's costs
    imitates: bool  # the networks make the moves of `medium`


@cache
def match_player(game: str) -> Callable[..., tuple[int, int]]:
    """A function that plays until it has `wanted` notes or has filled `results`, and returns how many it has of each.

    A row of `results` is the player's share of a game, the rivals', and the rounds that it took.
    """
    parts = catalog.parts(game)
    rules, tactics = parts.rules().jit, parts.tactics()
    assert tactics.policy is not None
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness, by_level, policy = rules.look, rules.witness, tactics.by_level, tactics.policy
    describe, slips, cost, consolation = policy.describe, policy.slips, policy.cost, policy.consolation

    def play_match(
        start: NDArray[Any],
        first_knowledge: NDArray[Any],
        scratch: NDArray[Any],
        generator: Generator,
        weights: Singles,
        match: Match,
        notes: Notes,
        noted: int,
        wanted: int,
        results: Floats,
    ) -> tuple[int, int]:
        states, knowledge, moves = start.copy(), first_knowledge.copy(), np.zeros(MAX_LEGAL_MOVES, np.int16)
        games, first_seat, latest = 0, below(generator, len(knowledge)), np.zeros(len(knowledge), np.int64)
        while noted < wanted and games < len(results):
            state, evaluation, own_seat, began = states[0], scratch[0], (first_seat + games) % len(knowledge), noted
            copy_shared(state, start[0])
            for seat in range(state.players):
                copy_shared(knowledge[seat], first_knowledge[seat])
                latest[seat] = NO_NOTE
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
                    learns = noted < len(notes.seats)
                    describe(knowledge[seat], moves, count, evaluation)
                    rate_by_network(weights[player], evaluation, count)
                    is_slip = learns and fraction(generator) < slips
                    if is_slip or not match.imitates:
                        index = _chosen(evaluation, count, generator, is_slip)
                    if learns and NEVER < evaluation.ratings[index] < WIN:
                        _note(evaluation, count, index, match.imitates, notes, noted)
                        notes.players[noted], notes.seats[noted], latest[seat] = player, seat, noted
                        noted += 1
                if player == LEARNER and latest[seat] != NO_NOTE:
                    notes.kept[latest[seat]] *= 1 - min(match.haste * cost(state, moves[index]), 1.0)
                apply_move(state, moves[index])
                witness(state, knowledge)
            for seat in range(state.players):
                worth = _share(state, seat)
                if (match.player if seat == own_seat else match.rival) == LEARNER:
                    has_held_out = state.seat != OVER and match.rival == EXPLOITER
                    worth = consolation + (1 - consolation) * (1 / state.players if has_held_out else worth)
                _look_back(notes, began, noted, seat, worth)
            results[games, 0], results[games, 2] = _share(state, own_seat), state.turns / state.players
            results[games, 1] = (states[0].seat == OVER) - results[games, 0]
            games += 1
        return noted, games

    return compiled(play_match)


@jit
def _share(public: Public, seat: int) -> float:
    return float(public.winners[seat] / max(public.winners.sum(), 1))


@jit
def _chosen(evaluation: Inputs, count: int, generator: Generator, slips: bool) -> int:
    """About the best move, or with `slips` any that is not ruled out."""
    chosen, highest = 0, 2 * NEVER
    for index in range(count):
        rating = evaluation.ratings[index] + fraction(generator) * (100.0 if slips else NOISE)
        if rating > highest:
            chosen, highest = index, rating
    return chosen


@jit
def _note(evaluation: Inputs, count: int, chosen: int, is_taken_as_best: bool, notes: Notes, noted: int) -> None:
    row, best = evaluation.inputs[chosen], evaluation.ratings[chosen]
    for column in range(INPUTS):
        notes.inputs[noted, column] = row[column]
    for index in range(0 if is_taken_as_best else count):
        best = max(best, evaluation.ratings[index])
    notes.foreseen[noted], notes.best[noted] = _worth(evaluation.ratings[chosen]), _worth(best)
    notes.kept[noted] = 1.0


@jit
def _worth(rating: float) -> float:
    return (1 + tanh(rating / 2)) / 2


@jit
def _look_back(notes: Notes, began: int, ended: int, seat: int, worth: float) -> None:
    """From the worth of a game's end, find that of each move of a seat, had it made only its best moves after that."""
    for note in range(ended - 1, began - 1, -1):
        if notes.seats[note] == seat:
            notes.worths[note] = worth = worth * notes.kept[note]
            worth = notes.best[note] + FORESIGHT * (worth - notes.foreseen[note])
