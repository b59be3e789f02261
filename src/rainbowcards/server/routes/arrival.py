"""Using a link: the one page that all links lead to, and the requests that take what they bring."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from rainbowcards.server.routes.devices import linked_device
from rainbowcards.server.site import server_of
from rainbowcards.tables import links
from rainbowcards.tables.keys import key_of
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.access import screen_for, sit_down
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import json_response
from rainbowcards.web.auth import Admission
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.rendering.templates import language_of, page

router = APIRouter(tags=["seating"], responses=answers.REFUSALS)


class Looking(bodies.Body):
    secret: str
    table: str | None = None  # None for the computer's link to a whole device


class TakingBack(bodies.OwnSeat, bodies.Admitting):
    pass


@router.post("/api/tables/{code}/arrive", response_model=answers.Joined)
async def arrive(request: Request, code: str, body: bodies.Arriving) -> Response:
    """Take over the seats that a secret from `carry` or `link` stands for. The other device loses them."""
    admission = Admission(request, body.request_secret, needs_cookie=body.needs_cookie)
    key, keys = admission.earlier_key, admission.keys
    screen = await sit_down(request, code, admission, lambda table: links.arrive(table, key, keys, key_of(body.secret)))
    return admission.set_cookie(json_response(answers.Joined(admission.token, screen.my_seats, screen.version)))


@router.post("/t/{code}/take-back", include_in_schema=False)
async def take_back(request: Request, code: str, body: TakingBack) -> Response:
    admission, tables = Admission.of_page(request, body.request_secret), server_of(request).tables
    keys = admission.keys
    await sit_down(
        request, code, admission, lambda table: links.take_back(table, keys, body.seat, tables.present(table.code))
    )
    return admission.set_cookie(Response(status_code=204))


@router.get("/arrive", include_in_schema=False)
async def arrival_page(request: Request, table: str | None = None) -> HTMLResponse:
    """The secret is in the fragment, so the page must ask what it brings."""
    screen = None if table is None else await screen_for(request, table)
    return page(request, "apart/arrival.html", screen=screen)


@router.post("/arrive/look", include_in_schema=False)
async def look(request: Request, body: Looking) -> Response:
    """Draw whose the link is, and change nothing. It answers 204 if the seats are here already."""
    if body.table is None:
        device = await linked_device(request, body.secret)
        return page(request, "apart/arriving.html", labels=device.labels, shown=None, device=device)
    screen, language = await screen_for(request, body.table), language_of(request)
    is_here = screen.is_host or bool(screen.my_seats)
    try:
        link = await server_of(request).tables.read(
            screen.code, lambda table: links.working_link(table, key_of(body.secret))
        )
    except RefusedError:
        if is_here:
            return Response(status_code=204)
        raise
    if is_here and set(link.seats) <= set(screen.my_seats) and (screen.is_host or not link.with_host):
        return Response(status_code=204)
    labels = labels_of(screen.seats, language)
    return page(request, "apart/arriving.html", labels=labels, shown=link.seats, device=None)
