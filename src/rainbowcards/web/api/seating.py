"""Routes for opening a table, sitting down at it, and hosting it."""

from typing import Annotated

from fastapi import APIRouter, Body
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.tables import requests, seating
from rainbowcards.tables.keys import key_of, new_secret
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import TableAnswer, changed, json_response
from rainbowcards.web.site import site_of
from rainbowcards.web.visitors import Admission, address_of, at_table, carry_link, invitation_base, key_for

router = APIRouter(prefix="/api/tables", tags=["seating"], responses=answers.REFUSALS)


@router.post("", status_code=201, response_model=answers.Created)
async def create_table(request: Request, body: bodies.NewTable) -> Response:
    """Open a table. This device is its host, and holds the seats that are `here`."""
    site, address, admission = site_of(request), address_of(request), Admission(request)
    site.new_tables.check(address)
    created = seating.create(
        body.game,
        body.options,
        body.deck,
        [seat.wish() for seat in body.seats],
        levels=site.opponents.levels,
        hints=body.hints,
        rounds=body.championship.rounds if body.championship else None,
        prize=body.championship.prize if body.championship else "",
    )
    site.new_tables.count(address)
    code = await site.hall.create(created, seating.admit_host(admission.keys, open_hands=body.open_hands))
    return admission.set_cookie(json_response(answers.Created(code, admission.token), 201))


@router.post("/{code}/join", response_model=answers.Joined)
async def join(request: Request, code: str, body: bodies.Joining) -> Response:
    """Take the first open seats. Play starts when no seat is open."""
    admission = Admission(request)
    async with at_table(request, code) as tidy:
        wishes = [player.wish() for player in body.players or [body]]
        screen = await site_of(request).hall.change(
            tidy,
            admission.keys.token,
            lambda table: seating.join(
                table, admission.earlier_key, admission.keys, wishes, open_hands=body.open_hands
            ),
        )
    return admission.set_cookie(json_response(answers.Joined(admission.token, screen.my_seats)))


@router.post("/{code}/carry", response_model=answers.Offer)
async def carry(request: Request, code: str, body: bodies.Carrying | None = None) -> Response:
    """Get a secret with which another device can take over seats of this one, once, and soon."""
    key, secret, seats = key_for(request), new_secret(), body.seats if body else None
    async with at_table(request, code) as tidy:
        await site_of(request).hall.change(tidy, key, lambda table: seating.offer(table, key, key_of(secret), seats))
    url = carry_link(invitation_base(request), tidy, secret)
    return json_response(answers.Offer(secret, url, seating.OFFER_SECONDS))


@router.post("/{code}/arrive", response_model=answers.Joined)
async def arrive(request: Request, code: str, body: bodies.Arriving) -> Response:
    """Take over the seats that a secret from `carry` offers. The other device loses them."""
    admission = Admission(request)
    async with at_table(request, code) as tidy:
        screen = await site_of(request).hall.change(
            tidy,
            admission.keys.token,
            lambda table: seating.arrive(table, admission.earlier_key, admission.keys, key_of(body.secret)),
        )
    return admission.set_cookie(json_response(answers.Joined(admission.token, screen.my_seats)))


@router.post("/{code}/seats/{seat}", response_model=TableAnswer)
async def reseat(
    request: Request,
    code: str,
    seat: int,
    body: Annotated[bodies.OpenSeat | bodies.BotSeat, Body(discriminator="kind")],
) -> Response:
    """The host gives a seat to a bot, or opens it for a newcomer. Whoever had it loses it."""
    return await changed(request, code, seating.reseat, seat, body.wish(), site_of(request).opponents.levels)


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
        await site_of(request).hall.delete(tidy, key_for(request))
    return Response(status_code=204)
