"""What a table's page shows beside the stage for players on several devices."""

from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.locale import N_
from rainbowcards.tables.log import ReactionName
from rainbowcards.tables.reactions import Reaction
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import is_cut_off, sends_link
from rainbowcards.web.rendering.labels import SeatLabels, labels_of
from rainbowcards.web.rendering.templates import macros_of

REACTIONS: dict[ReactionName, str] = {
    "heart": N_("A heart"),
    "applause": N_("Applause"),
    "laugh": N_("Ha ha!"),
    "oh-no": N_("Oh no!"),
    "thinking": N_("Hmm…"),
    "wave": N_("Hello!"),
}


class Apart(NamedTuple):
    """What `apart/beside_stage.html` shows."""

    labels: SeatLabels
    to_move: int | None
    is_my_move: bool
    sender: int | None  # the seat from which this device sends reactions
    awaited: tuple[int, ...]  # the seats of those who are away, and can be told to come
    has_link: bool  # whether a message to them has a link, and so is for a grown-up to send
    may_be_lost: bool  # whether this onlooker may be a player who is away
    is_cut_off: bool  # only while the game waits, as it is shown over the board; a message tells of it too
    reactions: tuple[Reaction, ...]
    my_seats: tuple[int, ...]


def apart_of(request: HTTPConnection, screen: Screen, language: str) -> Apart | None:
    """None unless a game has been dealt, and a person plays on another device."""
    others = [seat for seat in screen.seats if seat.kind == "person" and not seat.mine]
    if not others or screen.view is None:
        return None
    my_seats, is_missed = screen.my_seats, any(seat.away for seat in others)
    awaited = screen.awaited if my_seats or screen.is_host else ()
    is_my_move = bool(screen.legal_moves) or screen.curtain is not None
    return Apart(
        labels=labels_of(screen.seats, language),
        to_move=screen.to_move,
        is_my_move=is_my_move,
        sender=next(iter(my_seats), None) if screen.seat is None else screen.seat,
        awaited=tuple(seat for each in awaited for seat in each.seats),
        has_link=any(sends_link(request, screen, each) for each in awaited),
        may_be_lost=is_missed and not (my_seats or screen.is_host or screen.ended or screen.seat_loss),
        is_cut_off=screen.status == "playing" and is_missed and not is_my_move and is_cut_off(request, screen),
        reactions=screen.reactions,
        my_seats=my_seats,
    )


def draw_apart(apart: Apart | None, language: str) -> Markup:
    """The element `#apart`."""
    return Markup(macros_of("apart/beside_stage.html", language).beside_stage(apart, REACTIONS))
