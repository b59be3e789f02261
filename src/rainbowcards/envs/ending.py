"""How an episode ends: at a cap on its moves, or with rewards."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.errors import OptionError, is_whole, quoted
from rainbowcards.engine.limits import MAX_RECORD_MOVES
from rainbowcards.engine.position import Position
from rainbowcards.engine.setup import Setup
from rainbowcards.engine.state import OVER, Public

DEFAULT_MAX_MOVES = 2000


def checked_cap(max_moves: object) -> int:
    if not is_whole(max_moves, 1, MAX_RECORD_MOVES):
        raise OptionError(f"max_moves is a whole number from 1 to {MAX_RECORD_MOVES:,}, not {quoted(max_moves)}")
    return int(max_moves)


@jit
def reward(public: Public, seat: int) -> float:
    """A seat's share of the win, scaled so that a sole winner gets 1 and the sum is 0. Together, all get 1 or −1."""
    if public.seat != OVER:
        return 0.0
    winners = 0
    for other in range(public.players):
        winners += int(public.winners[other])
    if public.together:
        return 1.0 if winners else -1.0
    return float(public.players * (public.winners[seat] / winners) - 1) / float(public.players - 1)


def rewards(position: Position) -> list[float]:
    return [reward(position.state, seat) for seat in range(position.setup.players)]


def least_reward(setup: Setup) -> float:
    return -1.0 if setup.is_cooperative else -1 / (setup.players - 1)
