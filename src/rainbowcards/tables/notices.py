"""What a table's players are told that is not a move."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rainbowcards.tables.log import Seat

NoticeKind: TypeAlias = Literal["hands-opened", "invited", "joined", "left", "replaced"]

# Why a device has no seat any more.
SeatLoss: TypeAlias = Literal["carried", "left", "replaced"]


@dataclass(frozen=True, slots=True)
class Notice:
    """Who it is about, as they were then."""

    kind: NoticeKind
    version: int
    seat: int
    name: str
    avatar: str
    times: int = 1  # how many of its kind this stands for


class Notices:
    """One game's notices. Only the latest of each kind is kept for a seat, so that none can crowd out another."""

    def __init__(self) -> None:
        self._latest: dict[tuple[NoticeKind, int], Notice] = {}

    def add(self, kind: NoticeKind, version: int, number: int, seat: Seat) -> None:
        earlier = self._latest.pop((kind, number), None)
        times = earlier.times + 1 if earlier else 1
        self._latest[kind, number] = Notice(kind, version, number, seat.name, seat.avatar, times)

    def has(self, kind: NoticeKind, number: int) -> bool:
        return (kind, number) in self._latest

    def begin_game(self, moved_at: Sequence[int]) -> None:
        """Whoever came by the host's invitation will see the new hand, so that is kept until the seat has moved."""
        self._latest = {
            key: notice
            for key, notice in self._latest.items()
            if notice.kind == "invited" and notice.version > moved_at[notice.seat]
        }

    def since(self, version: int) -> tuple[Notice, ...]:
        return tuple(notice for notice in self._latest.values() if notice.version > version)
