"""The ways from Python into one game's compiled rules."""

from types import ModuleType
from typing import Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.ruleset import CompiledRules
from rainbowcards.engine.state import CHANCE
from rainbowcards.engine.structs import Ints


def compile_rules(rules: ModuleType, visibility: ModuleType) -> CompiledRules:
    """They close over modules, not compiled functions, because only then can Numba find them again in the cache."""

    def legal_moves(states: NDArray[Any], moves: Ints) -> Any:
        return rules.legal_moves(states[0], moves)

    def pool(states: NDArray[Any]) -> Any:
        return rules.pool(states[0]).copy()

    def step(states: NDArray[Any], viewers: NDArray[Any], choice: int) -> Any:
        if states[0].seat == CHANCE:
            rules.apply_chance(states[0], choice)
        else:
            rules.apply_move(states[0], choice)
        return visibility.witness(states[0], viewers)

    def look(states: NDArray[Any], known: NDArray[Any]) -> None:
        visibility.look(states[0], known[0])

    for door in (legal_moves, pool, step, look):
        door.__qualname__ = f"{rules.__name__}.{door.__name__}"  # each game gets cache files of its own
    return CompiledRules(compiled(legal_moves), compiled(pool), compiled(step), compiled(look))
