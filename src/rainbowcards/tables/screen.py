"""All that one device may see of a table. Pages, sockets and JSON answers are made from this alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rainbowcards.engine.notation import Move
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View

Status: TypeAlias = Literal["lobby", "playing", "over", "stopped"]
SeatKind: TypeAlias = Literal["person", "open", "bot"]


@dataclass(frozen=True, slots=True)
class SeatOnScreen:
    """A seat, as one device sees it."""

    kind: SeatKind
    name: str  # may be empty
    avatar: str
    arm: int
    level: str | None = None  # a bot's level, or the name of a custom bot
    mine: bool = False
    away: bool = False
    standing_answer: str | None = None  # told only to the device that holds the seat
    failed_bot: str | None = None  # the custom bot that sat here until it failed


@dataclass(frozen=True, slots=True)
class Championship:
    """The standings. A round's points count as soon as it is over."""

    rounds: int
    round: int  # from 1
    prize: str
    scores: tuple[int, ...]
    champions: tuple[int, ...]  # empty until the last round is over
    points: tuple[tuple[int, ...], ...] = ()  # for each finished round, what each seat scored


@dataclass(frozen=True, slots=True)
class Screen:
    """A table at one version, for one device."""

    code: str
    version: int
    game: str
    options: Options  # of the present game: `first` moves on a seat with each round and rematch
    status: Status  # `stopped`: the host ended the table, or the game reached the limit of moves
    game_number: int  # from 1, counting rounds and rematches; 0 in the lobby
    seats: tuple[SeatOnScreen, ...]
    is_host: bool
    seat: int | None  # whose eyes the view has
    curtain: int | None  # the seat of this device that is called to lift the curtain
    view: View | None  # None until the first deal
    since: int  # the event count just after that seat's last own move
    last_move: int  # the event count just before that move
    legal_moves: tuple[Move, ...]  # unlike the view's, empty when the game is stopped or a standing answer is due
    can_undo: bool
    can_go_on: bool  # whether this device may start the next round or a rematch
    ended: bool  # by the host
    open_hands: bool
    hands: Mapping[int, tuple[str, ...]]  # with open hands, those of this device's other seats
    hints: bool
    standing_answers: tuple[str, ...]  # those that the game offers
    championship: Championship | None

    @property
    def my_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.mine)

    @property
    def finished_games(self) -> range:
        """The numbers of the games whose records can be had."""
        return range(1, self.game_number + (self.status != "playing"))
