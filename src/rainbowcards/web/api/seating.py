"""Routes for opening a table, sitting down at it, and hosting it."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Body
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.family.players import edit_player, new_player, recognise
from rainbowcards.tables import requests, seating
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seat_requests import tidy_text
from rainbowcards.web.access import at_table, join_table, open_table, screen_for
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import TableAnswer, changed, json_response
from rainbowcards.web.auth import Admission, key_for
from rainbowcards.web.families import family_of, profile_in
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/api", tags=["seating"], responses=answers.REFUSALS)


@router.post("/device", status_code=204)
async def give_cookie(request: Request) -> Response:
    """Set or renew the browser's cookie, so that it has one before it takes a seat."""
    return Admission(request).set_cookie(Response(status_code=204))


@router.post("/tables", status_code=201, response_model=answers.Created)
async def create_table(request: Request, body: bodies.NewTable) -> Response:
    """Open a table. This device is its host, and holds the seats that are `here`."""
    admission = Admission(request, body.request_secret, needs_cookie=body.needs_cookie)
    created = seating.create(
        body.game,
        body.options,
        body.deck,
        [seat.seat_request() for seat in body.seats],
        levels=site_of(request).opponents.levels,
        hints=body.hints,
        rounds=body.championship.rounds if body.championship else None,
        prize=body.championship.prize if body.championship else "",
    )
    code = await open_table(request, admission, created, open_hands=body.open_hands)
    return admission.set_cookie(json_response(answers.Created(code, admission.token), 201))


@router.post("/tables/{code}/join", response_model=answers.Joined)
async def join(request: Request, code: str, body: bodies.Joining) -> Response:
    """Take the first open seats. Play starts when no seat is open."""
    admission = Admission(request, body.request_secret, needs_cookie=body.needs_cookie)
    screen = await join_table(request, code, admission, body.seat_requests(), open_hands=body.open_hands)
    return admission.set_cookie(json_response(answers.Joined(admission.token, screen.my_seats, screen.version)))


@router.post("/tables/{code}/seats/{seat}", response_model=TableAnswer)
async def reseat(
    request: Request,
    code: str,
    seat: int,
    body: Annotated[bodies.ReseatOpen | bodies.ReseatBot, Body(discriminator="kind")],
) -> Response:
    """The host gives a seat to a bot, or opens it for a newcomer. Whoever had it loses it."""
    levels = site_of(request).opponents.levels
    return await changed(request, code, seating.reseat, seat, body.seat_request(), levels, body.version)


@router.post("/tables/{code}/hints", response_model=TableAnswer)
async def set_hints(request: Request, code: str, body: bodies.Switch) -> Response:
    """The host turns hints on or off for everyone."""
    return await changed(request, code, requests.set_hints, body.on)


@router.post("/tables/{code}/end", response_model=TableAnswer)
async def end_table(request: Request, code: str, body: bodies.MaybeVersioned | None = None) -> Response:
    """The host stops play, and any championship with it. The table and its records stay."""
    return await changed(request, code, requests.end, body.version if body else None)


@router.post("/tables/{code}/last-round", response_model=TableAnswer)
async def call_last_round(request: Request, code: str, body: bodies.Versioned) -> Response:
    """The host gives this game of Rainbow the earliest `sunset` that leaves every seat another turn."""
    return await changed(request, code, requests.call_last_round, body.version)


@router.post("/tables/{code}/give-up", response_model=TableAnswer)
async def give_up(request: Request, code: str, body: bodies.Versioned) -> Response:
    """The host stops this game alone. A championship keeps its points, and goes on with the next round."""
    return await changed(request, code, requests.give_up, body.version)


@router.post("/tables/{code}/leave", response_model=TableAnswer)
async def leave(request: Request, code: str, body: bodies.OwnSeat) -> Response:
    """Give up a seat of this device, which is then open."""
    return await changed(request, code, seating.leave, body.seat)


@router.post("/tables/{code}/name", response_model=TableAnswer)
async def rename(request: Request, code: str, body: bodies.Renaming) -> Response:
    """Correct the name of a seat of this device, and of the player that a browser remembers for it.

    The name of another remembered player changes neither: the seat becomes that player's, with their help and cups.
    """
    family, screen, name = family_of(request), await screen_for(request, code), tidy_text(body.name, "a name")
    seat = screen.seats[body.seat] if body.seat in screen.my_seats else None
    if seat is None or seat.profile is None:
        return await changed(request, code, seating.rename, body.seat, name)
    [named] = recognise([new_player(name, seat.avatar)], await family.players())
    if named and seat.profile.player not in named.ids:
        return await changed(request, code, seating.rename, body.seat, name, profile_in(screen.game, named))
    answer = await changed(request, code, seating.rename, body.seat, name)
    with suppress(RefusedError):  # the seat may have come by a link, or be a guest's
        await edit_player(family, seat.profile.player, name=name)
    return answer


@router.delete("/tables/{code}", status_code=204)
async def delete_table(request: Request, code: str) -> Response:
    """The host deletes the table, with all its records."""
    async with at_table(request, code) as tidy:
        await site_of(request).tables.delete(tidy, key_for(request))
    return Response(status_code=204)
