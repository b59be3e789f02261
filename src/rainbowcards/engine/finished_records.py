"""Checking that a record is of a whole game, in one compiled call. It is for thousands of records at a time.

`replay` is for one: it gives the game, and says where a record goes wrong.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.position import copy_of
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import CHANCE, MAX_LEGAL_MOVES, OVER
from rainbowcards.engine.structs import Ints


def final_winners(setup: Setup, moves: list[str], chance: list[str]) -> list[int] | None:
    """The winners, if all the moves are legal, all the outcomes possible, and the game ends just as both run out."""
    rules, states = setup.rules, copy_of(setup.state)
    numbers, first_of_name = _card_numbers(rules)
    try:
        codes = np.fromiter(map(rules.notation.codes.__getitem__, moves), np.int16, len(moves))
        cards = np.fromiter(map(numbers.__getitem__, chance), np.int16, len(chance))
    except KeyError:
        return None
    if not _play_through(rules)(states, codes, cards, first_of_name):
        return None
    return [seat for seat, has_won in enumerate(states["winners"][0].tolist()) if has_won]


@cache
def _card_numbers(rules: Ruleset) -> tuple[dict[str, int], Ints]:
    """Two cards can have one name, as a tip and a tentacle do. Both then go by the number of the first."""
    names = rules.notation.cards
    numbers = {name: names.index(name) for name in names}
    return numbers, np.array([numbers[name] for name in names], np.int16)


@cache
def _play_through(ruleset: Ruleset) -> Callable[[NDArray[Any], Ints, Ints, Ints], bool]:
    rules = ruleset.jit
    legal_moves, apply_move, pool, apply_chance = rules.legal_moves, rules.apply_move, rules.pool, rules.apply_chance

    def play_through(states: NDArray[Any], moves: Ints, chance: Ints, first_of_name: Ints) -> bool:
        state, legal, made, drawn = states[0], np.empty(MAX_LEGAL_MOVES, np.int16), 0, 0
        while state.seat != OVER:
            if state.seat == CHANCE:
                if drawn == len(chance):
                    return False
                cards, card, index = pool(state), chance[drawn], 0
                while index < len(cards) and first_of_name[cards[index]] != card:
                    index += 1
                if index == len(cards):
                    return False
                apply_chance(state, index)
                drawn += 1
            else:
                if made == len(moves):
                    return False
                move, index = int(moves[made]), legal_moves(state, legal) - 1
                while index >= 0 and legal[index] != move:
                    index -= 1
                if index < 0:
                    return False
                apply_move(state, move)
                made += 1
        return made == len(moves) and drawn == len(chance)

    return compiled(play_through)
