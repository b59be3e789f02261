"""The bodies of answers, and what routes share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Concatenate, ParamSpec

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.tables.championship import Championship
from rainbowcards.tables.log import Entry
from rainbowcards.tables.notices import Notice
from rainbowcards.tables.reactions import Reaction
from rainbowcards.tables.refusals import STATUSES
from rainbowcards.tables.screens import Screen, SeatOnScreen
from rainbowcards.tables.table import Status, Table
from rainbowcards.web.access import at_table
from rainbowcards.web.auth import key_for
from rainbowcards.web.site import site_of

P = ParamSpec("P")

MAX_EVENTS_SENT = 40


@dataclass
class TableAnswer:
    """A table, as one device may see it."""

    code: str
    version: int
    game: str
    options: dict[str, Any]
    status: Status
    game_number: int
    seats: Sequence[SeatOnScreen]
    is_host: bool
    seat: int | None
    curtain: int | None
    view: dict[str, Any] | None
    legal_moves: list[str]
    winners: list[int]
    can_undo: bool
    can_go_on: bool
    ended: bool
    open_hands: bool
    hands: Mapping[int, Sequence[str]]
    hints: bool
    championship: Championship | None
    players: Sequence[SeatOnScreen]
    notices: Sequence[Notice]
    pictures: Sequence[Reaction]
    waiting_for_album: int


@dataclass
class Created:
    code: str
    token: str


@dataclass
class Joined:
    token: str
    seats: Sequence[int]
    version: int


@dataclass
class SeatLink:
    secret: str
    url: str
    is_reachable: bool


@dataclass
class Offer(SeatLink):
    seconds: int


@dataclass
class HintAnswer:
    move: str
    reason: str
    version: int


@dataclass
class Addresses:
    urls: list[str]


@dataclass
class Refusal:
    detail: str
    reason: str


REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": ", ".join(reason for reason in STATUSES if STATUSES[reason] == status)}
    for status in STATUSES.values()
}


def json_response(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def table_answer(screen: Screen) -> TableAnswer:
    legal_moves, view = [str(move) for move in screen.legal_moves], None
    if screen.view:
        view = screen.view.to_dict(since=max(screen.last_move, screen.view.event_count - MAX_EVENTS_SENT))
        view["legal_moves"] = legal_moves
    return TableAnswer(
        code=screen.code,
        version=screen.version,
        game=screen.game,
        options=dict(screen.options),
        status=screen.status,
        game_number=screen.game_number,
        seats=screen.seats,
        is_host=screen.is_host,
        seat=screen.seat,
        curtain=screen.curtain,
        view=view,
        legal_moves=legal_moves,
        winners=view["winners"] if view else [],
        can_undo=screen.can_undo,
        can_go_on=screen.can_go_on,
        ended=screen.ended,
        open_hands=screen.open_hands,
        hands=screen.hands,
        hints=screen.hints,
        championship=screen.championship,
        players=screen.players,
        notices=screen.notices,
        pictures=screen.reactions,
        waiting_for_album=screen.waiting_pictures,
    )


async def changed(
    request: Request,
    code: str,
    change: Callable[Concatenate[Table, str | None, P], Sequence[Entry]],
    *arguments: P.args,
    **named: P.kwargs,
) -> Response:
    """Put `change(table, key, *arguments)` through the write path, and answer with the table.

    A device that has a socket gets the table from there, and can do without it here.
    """
    tables, key = site_of(request).tables, key_for(request)

    def entries(table: Table) -> Sequence[Entry]:
        return change(table, key, *arguments, **named)

    async with at_table(request, code) as tidy:
        if request.headers.get("prefer") == "return=minimal":
            await tables.change_unseen(tidy, key, entries)
            return Response(status_code=204)
        return json_response(table_answer(await tables.change(tidy, key, entries)))
