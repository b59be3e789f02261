"""How an episode ends: at a cap on its moves, or with rewards."""

from collections.abc import Sequence
from numbers import Integral

from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.engine.limits import MAX_RECORD_MOVES

DEFAULT_MAX_MOVES = 2000


def checked_cap(max_moves: object) -> int:
    if isinstance(max_moves, bool) or not isinstance(max_moves, Integral) or not 0 < int(max_moves) <= MAX_RECORD_MOVES:
        raise OptionError(f"max_moves is a whole number from 1 to {MAX_RECORD_MOVES:,}, not {quoted(max_moves)}")
    return int(max_moves)


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """Each seat's share of the win, scaled so that a sole winner gets 1 and the sum is 0. With no winners, zeros."""
    if not winners:
        return [0.0] * players
    return [(players * (seat in winners) / len(winners) - 1) / (players - 1) for seat in range(players)]
