"""All that one device may see of a table. Whose hand it may see is decided here, and nowhere else.

Pages, sockets and JSON answers are made from a `Screen` alone.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from rainbowcards.engine.notation import Move
from rainbowcards.engine.record import Record
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.tables.championship import Championship
from rainbowcards.tables.log import Address, Pictured, Profile, Seat, SeatKind
from rainbowcards.tables.notices import Notice, SeatLoss
from rainbowcards.tables.reactions import Reaction
from rainbowcards.tables.table import Result, Status, Table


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
    profile: Profile | None = None  # told only to the device that holds the seat
    away_answer: str | None = None  # likewise
    has_link: bool = False  # likewise


@dataclass(frozen=True, slots=True)
class Awaited:
    """Another device, which is away while it is to move, has a result to see, or sits in a lobby."""

    seats: tuple[int, ...]
    is_host: bool
    language: str
    address: Address | None  # by which it came


@dataclass(frozen=True)
class Screen:
    """A table at one version, for one device."""

    code: str
    version: int
    game: str
    options: Options  # of the present game: `first` moves on a seat with each round and rematch
    status: Status  # `stopped`: by the host, or at the limit of moves
    game_number: int  # from 1, counting rounds and rematches; 0 in the lobby
    seats: tuple[SeatOnScreen, ...]
    is_host: bool
    seat: int | None  # whose view it is
    curtain: int | None  # the seat of this device that is called to lift the curtain
    view: View | None  # None until the first deal
    public_view: View | None  # an onlooker's, from which all that devices share is drawn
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
    players: tuple[SeatOnScreen, ...] = ()  # once the game is no longer on, who played it
    is_lifted: bool = False  # whether this device has a curtain that it can drop
    is_given_up: bool = False
    can_call_last_round: bool = False
    notices: tuple[Notice, ...] = ()  # since this seat's last move
    seat_loss: SeatLoss | None = None  # if this device once had a seat
    rounds: tuple[int | None, ...] = ()  # for each finished game, which round of a championship it was
    tally: tuple[int, ...] = ()  # for each seat, the games won at this table since its player sat down
    final_views: tuple[View, ...] = ()  # each seat's, once the game is won and its record is open to all
    reactions: tuple[Reaction, ...] = ()  # sent since this seat's last move; onlookers get none
    pictured: Pictured | None = None  # once the game is over, for a device that played it
    look: int | None = None  # how this game's characters and scenery look
    discovery: str | None = None  # the name of what the game brought this device
    is_album_full: bool = False  # whether this device's album had no room for that picture
    waiting_pictures: int = 0  # for the host, the games here that some album has had no room for
    to_move: int | None = None  # None unless the game is on
    awaited: tuple[Awaited, ...] = ()
    missed: "Screen | None" = None  # the last game's end, if this device was away then and has not gone on from it

    @property
    def seat_at_screen(self) -> int | None:
        """The seat whose hand or curtain is shown."""
        return self.curtain if self.seat is None else self.seat

    @cached_property
    def my_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.mine)

    @property
    def finished_games(self) -> range:
        """The numbers of the games whose records can be had."""
        return range(1, self.game_number + (self.status != "playing"))


@dataclass(frozen=True, slots=True)
class FinishedGame:
    record: Record
    seats: tuple[SeatOnScreen, ...]  # who played it
    look: int | None


def screen_of(table: Table, device: int | None, present: Container[int]) -> Screen:
    """What a device sees, or an onlooker for None. `present` has the devices that are not away."""
    play, viewer, asked = table.play, _viewer(table, device), table.seat_asked(device)
    view = play.view(viewer) if play else None
    last_move, since = play.looked[viewer] if play and viewer is not None else (0, 0)
    open_hands = device in table.curtains.open_hands and (device == table.seats.host or bool(table.seats.of(device)))
    shown = [seat for seat in table.seats.of(device) if open_hands and seat != viewer and table.is_player(seat)]
    told_up_to = _told_up_to(table, device, viewer)
    browser, pictured = table.seats.browsers.get(device), table.pictures.get(table.game_number)
    is_host = device is not None and device == table.seats.host
    return Screen(
        code=table.code,
        version=table.version,
        game=table.created.game,
        options=view.options if view else table.created.options,
        status=table.status,
        game_number=table.game_number,
        seats=tuple(_seat_on_screen(table, number, device, present) for number in range(len(table.seats))),
        is_host=is_host,
        seat=viewer,
        curtain=table.seat_called(device) if viewer is None else None,
        view=view,
        public_view=play.view(None) if play else None,
        since=since,
        last_move=last_move,
        legal_moves=tuple(view.legal_moves()) if view and asked is not None else (),
        can_undo=table.can_undo(device),
        can_go_on=table.can_go_on(device),
        ended=table.ended,
        open_hands=open_hands,
        hands={seat: play.view(seat).hand for seat in shown} if play else {},
        hints=table.hints,
        standing_answers=tuple(table.rules.standing_answers),
        championship=table.championship,
        players=_players(table, table.results[-1], device) if play and table.status != "playing" else (),
        is_lifted=device in table.curtains.lifted,
        is_given_up=table.is_given_up,
        can_call_last_round=is_host and table.last_round is not None,
        notices=table.notices.since(told_up_to),
        seat_loss=None if device is None or table.seats.of(device) else table.seats.losses.get(device),
        rounds=tuple(result.round for result in table.results),
        tally=table.tally,
        final_views=tuple(map(play.view, range(len(table.seats)))) if play and table.status == "over" else (),
        reactions=table.reactions.since(told_up_to) if table.seats.of(device) else (),
        pictured=pictured if pictured and browser in table.results[-1].played_by else None,
        look=table.look_in_album(table.game_number) if table.status == "over" else table.look,
        discovery=pictured.discoveries.get(browser) if pictured and browser else None,
        is_album_full=pictured is not None and browser in pictured.waiting,
        waiting_pictures=sum(bool(each.waiting) for each in table.pictures.values()) if is_host else 0,
        to_move=table.to_move,
        awaited=_awaited(table, device, present),
        missed=_missed(table, device, present),
    )


def finished_game(table: Table, result: Result, device: int | None) -> FinishedGame:
    look = table.look_in_album(table.results.index(result) + 1)
    return FinishedGame(result.record, _players(table, result, device), look)


def _players(table: Table, result: Result, device: int | None) -> tuple[SeatOnScreen, ...]:
    mine = [number for number in table.seats.of(device) if table.seats.seated_at[number] < result.version]
    return tuple(_player_on_screen(seat, mine=number in mine) for number, seat in enumerate(result.players))


def _player_on_screen(seat: Seat, *, mine: bool) -> SeatOnScreen:
    profile = seat.profile if mine else None
    return SeatOnScreen(seat.kind, seat.name, seat.avatar, seat.arm, seat.level, mine=mine, profile=profile)


def _awaited(table: Table, device: int | None, present: Container[int]) -> tuple[Awaited, ...]:
    seats, away = table.seats, table.players_away(present, but=device)
    if table.status == "playing":
        away = tuple(number for number in away if number == table.to_move or number in table.missed_by)
    return tuple(
        Awaited(seats.of(other), other == seats.host, seats.languages.get(other, "en"), seats.addresses.get(other))
        for other in dict.fromkeys(seats[number].device for number in away)
    )


def _missed(table: Table, device: int | None, present: Container[int]) -> Screen | None:
    if table.before_deal is None or table.status != "playing" or table.missed_by.isdisjoint(table.seats.of(device)):
        return None
    return replace(screen_of(table.before_deal, device, present), can_go_on=True)


def _told_up_to(table: Table, device: int | None, viewer: int | None) -> int:
    """Each seat is told until it has made a move of its own, and an onlooker until any person has."""
    seats = table.seats.of(device) if viewer is None else (viewer,)
    return min((table.seats.moved_at[seat] for seat in seats), default=max(table.seats.moved_at))


def _viewer(table: Table, device: int | None) -> int | None:
    """With open hands, the view stays with the seat that moved last until another of them is asked."""
    seats, play = [seat for seat in table.seats.of(device) if table.is_player(seat)], table.play
    if device is None or not seats:
        return None
    if table.curtains.is_on(device):
        return table.curtains.lifted.get(device)
    if len(seats) == 1 or play is None:
        return seats[0]
    asked = table.seat_asked(device)
    return max(seats, key=lambda seat: play.looked[seat]) if asked is None else asked


def _seat_on_screen(table: Table, number: int, device: int | None, present: Container[int]) -> SeatOnScreen:
    seat = table.seats[number]
    mine = device is not None and seat.device == device
    return SeatOnScreen(
        kind=seat.kind,
        name=seat.name,
        avatar=seat.avatar,
        arm=seat.arm,
        level=seat.level,
        mine=mine,
        away=seat.device is not None and not mine and seat.device not in present,
        standing_answer=table.standing_answer(number) if mine else None,
        failed_bot=seat.failed_bot,
        profile=seat.profile if mine else None,
        away_answer=seat.away_answer or None if mine else None,
        has_link=mine and table.seats.has_link(number),
    )
