"""What a table's players are told that is not a move."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rainbowcards.tables.log import Seat

NoticeKind: TypeAlias = Literal["hands-opened", "joined", "left", "replaced"]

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


class Notices:
    """Those of one game. Only the latest of each kind is kept for a seat, so that none can crowd out another."""

    def __init__(self) -> None:
        self._latest: dict[tuple[NoticeKind, int], Notice] = {}

    def add(self, kind: NoticeKind, version: int, number: int, seat: Seat) -> None:
        self._latest.pop((kind, number), None)
        self._latest[kind, number] = Notice(kind, version, number, seat.name, seat.avatar)

    def since(self, version: int) -> tuple[Notice, ...]:
        return tuple(notice for notice in self._latest.values() if notice.version > version)
