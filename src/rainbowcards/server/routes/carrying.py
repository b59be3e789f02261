"""Routes by which seats move to another device."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.server.network.links import carry_link, seat_link
from rainbowcards.server.site import server_of
from rainbowcards.tables import seating
from rainbowcards.tables.keys import key_of, new_secret
from rainbowcards.web.access import at_table
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import json_response
from rainbowcards.web.auth import Admission, key_for

router = APIRouter(prefix="/api/tables", tags=["seating"], responses=answers.REFUSALS)


@router.post("/{code}/carry", response_model=answers.Offer)
async def carry(request: Request, code: str, body: bodies.Carrying | None = None) -> Response:
    """Get a secret with which another device can take over seats of this one, once, and soon."""
    key, secret, seats = key_for(request), new_secret(), body.seats if body else None
    async with at_table(request, code) as tidy:
        await server_of(request).tables.change(
            tidy, key, lambda table: seating.offer(table, key, key_of(secret), seats)
        )
    is_reachable = server_of(request).invitation(request, tidy) is not None
    url = carry_link(server_of(request).invitation_base(request), tidy, secret)
    return json_response(answers.Offer(secret, url, seating.OFFER_SECONDS, is_reachable))


@router.post("/{code}/seats/{seat}/link", response_model=answers.SeatLink)
async def link(request: Request, code: str, seat: int) -> Response:
    """Get a secret that moves a seat to whichever device shows it, any number of times. Its earlier link ends."""
    site, key, secret = server_of(request), key_for(request), new_secret()
    async with at_table(request, code) as tidy:
        await site.tables.change_unseen(tidy, key, lambda table: seating.link(table, key, seat, key_of(secret)))
    url = seat_link(site.invitation_base(request), tidy, secret)
    return json_response(answers.SeatLink(secret, url, site.invitation(request, tidy) is not None))


@router.post("/{code}/arrive", response_model=answers.Joined)
async def arrive(request: Request, code: str, body: bodies.Arriving) -> Response:
    """Take over the seats that a secret from `carry` or `link` stands for. The other device loses them."""
    admission = Admission(request, body.request_secret, needs_cookie=body.needs_cookie)
    async with at_table(request, code) as tidy:
        screen = await server_of(request).tables.change(
            tidy,
            admission.keys.token,
            lambda table: seating.arrive(table, admission.earlier_key, admission.keys, key_of(body.secret)),
        )
    return admission.set_cookie(json_response(answers.Joined(admission.token, screen.my_seats, screen.version)))
