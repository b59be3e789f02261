"""Reactions, such as a heart, which players send each other. They are all that can be said at a table."""

from collections import defaultdict, deque
from dataclasses import dataclass

from rainbowcards.tables.log import ReactionName, ReactionSent

# A seat can send so many in so many seconds.
MOST_REACTIONS = 3
REACTION_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Reaction:
    version: int
    seat: int
    picture: ReactionName  # the API's name for it


class Reactions:
    """The latest few of each seat."""

    def __init__(self) -> None:
        self._latest: defaultdict[int, deque[tuple[Reaction, float]]] = defaultdict(
            lambda: deque(maxlen=MOST_REACTIONS)
        )

    def add(self, sent: ReactionSent, version: int) -> None:
        self._latest[sent.seat].append((Reaction(version, sent.seat, sent.picture), sent.at))

    def forget(self, seat: int) -> None:
        self._latest.pop(seat, None)

    def must_wait(self, seat: int, now: float) -> bool:
        """Whether the seat has sent its share of reactions. Those dated after `now`, by a wrong clock, do not count."""
        return sum(0 <= now - at < REACTION_SECONDS for _, at in self._latest.get(seat, ())) == MOST_REACTIONS

    def since(self, version: int) -> tuple[Reaction, ...]:
        if not self._latest:
            return ()
        newer = [reaction for sent in self._latest.values() for reaction, _ in sent if reaction.version > version]
        return tuple(sorted(newer, key=lambda reaction: reaction.version))
