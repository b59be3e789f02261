"""Building a device's screen. Whose hand a device may see is decided here, and nowhere else."""

from collections.abc import Container

from rainbowcards.tables.screen import Screen, SeatOnScreen
from rainbowcards.tables.table import Table


def screen_of(table: Table, device: int | None, present: Container[int]) -> Screen:
    """What a device sees, or an onlooker for None. `present` has the devices that are not away."""
    play, eyes, asked = table.play, _eyes(table, device), table.seat_asked(device)
    view = play.view(eyes) if play else None
    last_move, since = play.looked[eyes] if play and eyes is not None else (0, 0)
    open_hands = device in table.open_hands
    shown = [seat for seat in table.seats_of(device) if open_hands and seat != eyes]
    return Screen(
        code=table.code,
        version=table.version,
        game=table.created.game,
        options=view.options if view else table.created.options,
        status=table.status,
        game_number=table.game_number,
        seats=tuple(_seat_on_screen(table, number, device, present) for number in range(len(table.seats))),
        is_host=device is not None and device == table.host,
        seat=eyes,
        curtain=asked if eyes is None else None,
        view=view,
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
    )


def _eyes(table: Table, device: int | None) -> int | None:
    """With open hands, the view stays with the seat that moved last until another of them is asked."""
    seats, play = table.seats_of(device), table.play
    if device is None or not seats:
        return None
    if table.has_curtain(device):
        return table.lifted.get(device)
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
    )
