"""How an episode ends: at a cap on its moves, or with rewards."""

from collections.abc import Sequence
from numbers import Integral

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.limits import MAX_RECORD_MOVES

DEFAULT_MAX_MOVES = 2000


def checked_cap(max_moves: object) -> int:
    if isinstance(max_moves, bool) or not isinstance(max_moves, Integral) or not 0 < int(max_moves) <= MAX_RECORD_MOVES:
        raise OptionError(f"max_moves is a whole number from 1 to {MAX_RECORD_MOVES:,}, not {quoted(max_moves)}")
    return int(max_moves)


@jit
def reward(share: float, players: int) -> float:
    """A seat's share of the win, scaled so that a sole winner gets 1 and the sum over all seats is 0."""
    return (players * share - 1) / (players - 1)


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """With no winners, zeros."""
    return [reward((seat in winners) / len(winners), players) if winners else 0.0 for seat in range(players)]
