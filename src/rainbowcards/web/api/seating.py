"""Routes for opening a table and hosting it."""

from typing import Annotated

from fastapi import APIRouter, Body
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.tables import requests, seating
from rainbowcards.web.access import at_table
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import TableAnswer, changed, json_response
from rainbowcards.web.auth import Admission, key_for
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/api/tables", tags=["seating"], responses=answers.REFUSALS)


@router.post("", status_code=201, response_model=answers.Created)
async def create_table(request: Request, body: bodies.NewTable) -> Response:
    """Open a table. This device is its host, and holds the seats that are `here`."""
    site, admission = site_of(request), Admission(request)
    created = seating.create(
        body.game,
        body.options,
        body.deck,
        [seat.seat_request() for seat in body.seats],
        levels=site.opponents.levels,
        hints=body.hints,
        rounds=body.championship.rounds if body.championship else None,
        prize=body.championship.prize if body.championship else "",
    )
    site.count_new_table(request)
    code = await site.tables.create(created, seating.admit_host(admission.keys, open_hands=body.open_hands))
    return admission.set_cookie(json_response(answers.Created(code, admission.token), 201))


@router.post("/{code}/seats/{seat}", response_model=TableAnswer)
async def reseat(
    request: Request,
    code: str,
    seat: int,
    body: Annotated[bodies.OpenSeat | bodies.BotSeat, Body(discriminator="kind")],
) -> Response:
    """The host gives a seat to a bot, or opens it for a newcomer. Whoever had it loses it."""
    return await changed(request, code, seating.reseat, seat, body.seat_request(), site_of(request).opponents.levels)


@router.post("/{code}/hints", response_model=TableAnswer)
async def set_hints(request: Request, code: str, body: bodies.Switch) -> Response:
    """The host turns hints on or off for everyone."""
    return await changed(request, code, requests.set_hints, body.on)


@router.post("/{code}/end", response_model=TableAnswer)
async def end_table(request: Request, code: str) -> Response:
    """The host stops play. The table and its records stay."""
    return await changed(request, code, requests.end)


@router.delete("/{code}", status_code=204)
async def delete_table(request: Request, code: str) -> Response:
    """The host deletes the table, with all its records."""
    async with at_table(request, code) as tidy:
        await site_of(request).tables.delete(tidy, key_for(request))
    return Response(status_code=204)
