"""One game's rules: as other compiled code calls them, and as Python does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.generator import Generator
from rainbowcards.engine.state import CHANCE
from rainbowcards.engine.structs import Ints


@dataclass(frozen=True)
class JitRules:
    """A game's `jit` functions. `state` is a record of its `State`, and `knowledge` one of its `Knowledge`."""

    legal_moves: Callable[[Any, Ints], int]  # (state, moves): fills in the moves, ascending, and counts them
    apply_move: Callable[[Any, int], None]  # (state, move)
    pool: Callable[[Any], Ints]  # (state): the cards that chance chooses among
    apply_chance: Callable[[Any, int], None]  # (state, index in the pool)
    witness: Callable[[Any, NDArray[Any]], int]  # (state, each viewer's knowledge): shows and counts the step's events
    look: Callable[[Any, Any], None]  # (state, knowledge): adds what the viewer sees now
    sample_state: Callable[[Any, Generator, Any], None]  # (knowledge, generator, state): deals a state that fits


class CompiledRules:
    """The same for Python. They take arrays of one record, which Numba accepts ten times as fast as a record."""

    def __init__(self, rules: JitRules) -> None:
        list_moves, apply_move, apply_chance = rules.legal_moves, rules.apply_move, rules.apply_chance
        pool_of, witness, look_at = rules.pool, rules.witness, rules.look

        def legal_moves(states: NDArray[Any], moves: Ints) -> int:
            return list_moves(states[0], moves)

        def pool(states: NDArray[Any]) -> Ints:
            return pool_of(states[0]).copy()

        def step(states: NDArray[Any], viewers: NDArray[Any], choice: int) -> int:
            """Apply a move, or chance's index in the pool, and count the events."""
            if states[0].seat == CHANCE:
                apply_chance(states[0], choice)
            else:
                apply_move(states[0], choice)
            return witness(states[0], viewers)

        def look(states: NDArray[Any], known: NDArray[Any]) -> None:
            look_at(states[0], known[0])

        self.legal_moves = compiled(legal_moves)
        self.pool = compiled(pool)
        self.step = compiled(step)
        self.look = compiled(look)
        self.sample_state = compiled(rules.sample_state)
