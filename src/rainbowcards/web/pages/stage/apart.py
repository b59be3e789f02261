"""What a table's page shows beside the stage for players on several devices, and the dialogs that go with it."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.games.catalog import words
from rainbowcards.locale import N_, translator
from rainbowcards.tables.log import ReactionName
from rainbowcards.tables.reactions import Reaction
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import is_cut_off
from rainbowcards.web.rendering.labels import SeatLabels, labels_of
from rainbowcards.web.rendering.templates import macros_of
from rainbowcards.web.site import site_of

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
    can_tell: bool  # whether to offer a reminder for the player who is to move, and is away
    can_claim: bool  # whether to offer taking a seat back by its link
    is_cut_off: bool
    reactions: tuple[Reaction, ...]
    my_seats: tuple[int, ...]


@dataclass(frozen=True)
class Reminder:
    """What to send the player who is to move, in their language. It holds no secret."""

    seat: int
    language: str
    text: str | None  # None while no other device can reach the server


def apart_of(request: HTTPConnection, screen: Screen, language: str) -> Apart | None:
    """None unless a game has been dealt, and a person plays on another device."""
    others = [seat for seat in screen.seats if seat.kind == "person" and not seat.mine]
    if not others or screen.view is None:
        return None
    my_seats, is_missed = screen.my_seats, any(seat.away for seat in others)
    mover = None if screen.to_move is None else screen.seats[screen.to_move]
    is_my_move = bool(screen.legal_moves) or screen.curtain is not None
    return Apart(
        labels=labels_of(screen.seats, language),
        to_move=screen.to_move,
        is_my_move=is_my_move,
        sender=next(iter(my_seats), None) if screen.seat is None else screen.seat,
        can_tell=mover is not None and mover.away and bool(my_seats or screen.is_host),
        can_claim=not (my_seats or screen.is_host or screen.ended) and (is_missed or screen.seat_loss == "carried"),
        is_cut_off=is_missed and not is_my_move and is_cut_off(request, screen),
        reactions=screen.reactions,
        my_seats=my_seats,
    )


def draw_apart(apart: Apart | None, language: str) -> Markup:
    """The element `#apart`."""
    return Markup(macros_of("apart/beside_stage.html", language).beside_stage(apart, REACTIONS))


def reminder_for(request: HTTPConnection, screen: Screen) -> Reminder | None:
    seat, language = screen.to_move, screen.movers_language
    if seat is None or not screen.seats[seat].away:
        return None
    invitation = site_of(request).invitation(request, screen.code)
    if invitation is None:
        return Reminder(seat, language, None)
    _ = translator(language).gettext
    name, game = labels_of(screen.seats, language).names[seat], words(screen.game, language).title
    greeting = _("%(name)s, it is your move in %(game)s!") % {"name": name, "game": game}
    return Reminder(seat, language, f"{greeting} {invitation}")
