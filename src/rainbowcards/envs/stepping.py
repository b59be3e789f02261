"""Many games, stepped and observed in one call of compiled code. It checks nothing: `Batch` does."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.generator import below
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.state import CHANCE, MAX_KINDS, MAX_LEGAL_MOVES, OVER
from rainbowcards.engine.structs import Ints, Singles, borrowed, copy_shared, prefetch
from rainbowcards.envs.ending import reward
from rainbowcards.games import catalog
from rainbowcards.parts.bots.levels import Level

# In place of a move.
DEAL, STAY, ILLEGAL = -1, -2, -3

MAX_DEALS = 100  # that may end before a learner's first move
AHEAD = 2  # games
CACHE_LINE = 64  # bytes
LIST_START = 128  # the bytes of a long list that an ordinary deck fills


class Constants(NamedTuple):
    """What stays the same from step to step."""

    start: NDArray[Any]  # one state
    blank_knowledge: NDArray[Any]  # for each seat
    layout: NDArray[Any]  # one, of an observation
    max_moves: int
    busy_state: NDArray[np.int64]  # offsets of the memory that most steps use, in a state
    busy_knowledge: NDArray[np.int64]  # and in one game's knowledge
    moves: Ints  # by seat and action
    actions: Ints  # by seat and move
    levels: Ints  # of the bots, by their distance from the learner
    seats: Ints  # that a learner may draw; none if the caller plays every seat


class Games(NamedTuple):
    """An item for each game. The caller gets none of these arrays, so compiled code can trust them."""

    states: NDArray[Any]
    knowledge: NDArray[Any]  # and each seat
    generators: NDArray[np.uint64]
    generators_at_deal: NDArray[np.uint64]
    moves_made: NDArray[np.int64]
    seats: NDArray[np.int64]  # that is observed
    legal_moves: Ints  # of that seat, and then ILLEGAL


class Seen(NamedTuple):
    """What a step of a `Batch` leads to, with an item for each game. The arrays are good until the next step."""

    observations: Singles
    """In the layout of `Encoding`, for the seat to move."""
    masks: NDArray[np.int8]
    """1 for a legal action and 0 for the others. They are no booleans: write `masks == 0`, and not `~masks`."""
    seats: NDArray[np.int64]
    rewards: Singles
    """Of the step just made, for each seat from 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


def rules_of(game: str, *, has_bots: bool) -> Ruleset:
    parts = catalog.parts(game)
    return parts.rules() if has_bots else parts.observations().rules


def busy_lines(record: np.dtype[Any], players: int, cards: int, first_field: str) -> list[int]:
    """Offsets in each cache line of the small fields, the counts for so many `cards`, and the starts of long lists."""
    offsets: set[int] = set()
    names = list(record.names or ())
    for name in names[names.index(first_field) :]:
        kind, start = record[name], cast(Any, record.fields)[name][1]
        is_by_seat = kind.shape[:1] == (MAX_PLAYERS,)
        size = kind.itemsize // MAX_PLAYERS if is_by_seat else kind.itemsize
        used = cards * kind.base.itemsize if kind.shape[-1:] == (MAX_KINDS,) else min(size, LIST_START)
        for row in range(start, start + size * (players if is_by_seat else 1), size):
            offsets.update(range(row, row + used))
    busy = sorted(offsets)
    # A record may begin anywhere in a line, so a run's last byte may be in one more.
    runs = np.split(busy, np.flatnonzero(np.diff(busy) > CACHE_LINE) + 1)
    return [offset for run in runs for offset in (*range(run[0], run[-1], CACHE_LINE), int(run[-1]))]


@compiled
def find_moves(by_action: Ints, seats: NDArray[np.int64], legal: Ints, actions: NDArray[np.int64], found: Ints) -> None:
    """Fill `found` with the move that each game's action stands for, or ILLEGAL."""
    for game in range(len(actions)):
        move, is_legal = by_action[seats[game], actions[game]], False
        for index in range(MAX_LEGAL_MOVES):
            is_legal |= legal[game, index] == move
        found[game] = move if is_legal else ILLEGAL


@cache
def stepper(game: str, *, has_bots: bool) -> Callable[..., bool]:
    """Without bots, a game that ends starts anew at once. With them, it stays as it ended until it is dealt again."""
    parts, rules = catalog.parts(game), rules_of(game, has_bots=has_bots).jit
    write, by_level = parts.observations().write, parts.tactics().by_level
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance
    look, witness = rules.look, rules.witness

    def step(
        constants: Constants, games: Games, choices: Ints, seen: Seen, finals: Singles, scratch: NDArray[Any]
    ) -> bool:
        """But for its observations, `seen` starts as zeros. False if some game never came to its learner's move."""
        start, blank, at = constants.start[0], borrowed(constants.blank_knowledge), constants.layout[0]
        states, known, generators = borrowed(games.states), borrowed(games.knowledge), borrowed(games.generators)
        made, seats, legal = borrowed(games.moves_made), borrowed(games.seats), borrowed(games.legal_moves)
        observations, masks, rewards = borrowed(seen.observations), borrowed(seen.masks), borrowed(seen.rewards)
        finals, actions = borrowed(finals), borrowed(constants.actions)
        busy_state, busy_knowledge = borrowed(constants.busy_state), borrowed(constants.busy_knowledge)
        for game in range(len(states)):
            # Thousands of games fit no fast cache, and waiting for each one's memory would take most of the time.
            for index in range(len(busy_state)):
                prefetch(states, (game + AHEAD) * states.strides[0] + busy_state[index])
            for index in range(len(busy_knowledge)):
                prefetch(known, (game + AHEAD) * known.strides[0] + busy_knowledge[index])
            state, knowledge, generator, moves = states[game], known[game], generators[game], legal[game]
            choice, deals = choices[game], 0
            is_on = choice != STAY
            while is_on:
                if choice == DEAL:
                    copy_shared(state, start)
                    for seat in range(start.players):
                        copy_shared(knowledge[seat], blank[seat])
                    games.generators_at_deal[game], made[game], deals = generator[0], 0, deals + 1
                    if has_bots:
                        seats[game] = constants.seats[below(generator, len(constants.seats))]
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
                        for seat in range(state.players):
                            rewards[game, seat] = reward(state, seat)
                        for seat in range(finals.shape[1]):
                            write(state, knowledge[seat], at, finals[game, seat])
                    choice, is_on = DEAL, deals > 0 or not has_bots
                elif state.seat != CHANCE:
                    if not has_bots:  # on its own, so that the bots are not compiled for nothing
                        break
                    if state.seat == seats[game]:
                        break
                    count, level = legal_moves(state, moves), constants.levels[state.seat - seats[game]]
                    look(state, knowledge[state.seat])
                    if level == Level.RANDOM:
                        choice = moves[below(generator, count)]
                    else:
                        choice = by_level(int(np.int64(level)), knowledge[state.seat], moves, count, generator, scratch)

            seat = seats[game] if has_bots else state.seat
            seats[game] = seen.seats[game] = seat
            write(state, knowledge[seat], at, observations[game])
            for index in range(MAX_LEGAL_MOVES):
                moves[index] = ILLEGAL
            for index in range(legal_moves(state, moves) if seat == state.seat else 0):
                masks[game, actions[seat, moves[index]]] = 1
        return True

    return compiled(step)
