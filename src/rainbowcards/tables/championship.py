"""Scoring a championship, wherever it is played."""

from collections.abc import Sequence
from dataclasses import dataclass

ROUNDS = (3, 7)


@dataclass(frozen=True, slots=True)
class Championship:
    """The scores so far. A round's points count as soon as it is over."""

    rounds: int
    round: int  # from 1
    prize: str
    scores: tuple[int, ...]
    champions: tuple[int, ...]  # empty until the last round is over, and if nobody has scored
    points: tuple[tuple[int, ...], ...] = ()  # for each finished round, what each seat scored

    @property
    def is_played_out(self) -> bool:
        return len(self.points) == self.rounds


def starter(first: int, games_before: int, players: int) -> int:
    """The start moves on one seat with each round, and with each rematch."""
    return (first + games_before) % players


def championship_after(
    rounds: int, round: int, prize: str, players: int, points: Sequence[tuple[int, ...]], *, abandoned: bool = False
) -> Championship:
    """`points` has what each seat scored in each finished round. Equal totals share the prize."""
    scores = tuple(sum(scored[seat] for scored in points) for seat in range(players))
    is_decided = len(points) == rounds and any(scores) and not abandoned
    champions = tuple(seat for seat, score in enumerate(scores) if is_decided and score == max(scores))
    return Championship(rounds, round, prize, scores, champions, tuple(points))
