"""Making links: as JSON for programs, and as messages and QR codes for people to send."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from rainbowcards.games.catalog import words
from rainbowcards.locale import N_, listed, translator
from rainbowcards.server.network.addresses import is_computer, link_url
from rainbowcards.server.site import server_of
from rainbowcards.tables import links, requests
from rainbowcards.tables.keys import key_of, new_secret
from rainbowcards.tables.log import Link
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import Awaited, Screen
from rainbowcards.tables.table import Table
from rainbowcards.web.access import at_table, screen_for, sends_link
from rainbowcards.web.api import answers, bodies
from rainbowcards.web.api.answers import json_response
from rainbowcards.web.auth import key_for
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import language_of, page

router = APIRouter(tags=["seating"], responses=answers.REFUSALS)

LONGEST_LINK = 400

YOUR_MOVE = N_("%(name)s, it is your move in %(game)s!")
GAME_OVER = N_("%(name)s, come and see how %(game)s ended!")
YOUR_SEAT = N_("%(name)s, come back to %(game)s!")
ON_COMPUTER = N_("Open this on the computer that runs the games:")

LinkRequest = Callable[[Table, str | None, str], Link]  # given the asking device's key, and the link's


@dataclass(frozen=True)
class Message:
    """What to send the people at one device, in their language."""

    seats: Sequence[int]
    url: str | None  # None while they cannot reach the server
    kind: Literal["address", "new-address", "link", "renewed-link", "own-link"]
    greeting: str = ""
    language: str = "en"
    qr: Markup | None = None


@router.post("/api/tables/{code}/carry", response_model=answers.Offer)
async def carry(request: Request, code: str, body: bodies.Carrying | None = None) -> Response:
    """Get a secret with which another device can take over seats of this one, once, and soon."""
    seats = body.seats if body else None
    link = await _link_answer(request, code, lambda table, key, link_key: links.carry(table, key, link_key, seats))
    return json_response(answers.Offer(**vars(link), seconds=links.ONCE_SECONDS))


@router.post("/api/tables/{code}/seats/{seat}/link", response_model=answers.SeatLink)
async def renew_link(request: Request, code: str, seat: int) -> Response:
    """Get a lasting secret that brings all the seats of the device which has this one. Their earlier link ends."""
    link = await _link_answer(request, code, lambda table, key, link_key: links.renew(table, key, link_key, seat))
    return json_response(link)


@router.post("/t/{code}/carry", include_in_schema=False)
async def carry_dialog(request: Request, code: str, body: bodies.Carrying) -> HTMLResponse:
    screen = await screen_for(request, code)
    link, url = await _link_to_send(request, screen, lambda table, key, new: links.carry(table, key, new, body.seats))
    return _dialog(request, screen, [Message(link.seats, url, "own-link", qr=await _qr(request, url))])


@router.post("/t/{code}/invite-again", include_in_schema=False)
async def invitation_dialog(request: Request, code: str, body: bodies.OwnSeat) -> HTMLResponse:
    site, screen = server_of(request), await screen_for(request, code)
    link, url = await _link_to_send(request, screen, lambda table, key, new: links.renew(table, key, new, body.seat))
    language = await site.tables.read(screen.code, lambda table: table.seats.languages.get(link.device, "en"))
    greeting, qr = _greeting(YOUR_SEAT, screen, link.seats, language), await _qr(request, url)
    return _dialog(request, screen, [Message(link.seats, url, "renewed-link", greeting, language, qr)])


@router.post("/t/{code}/tell", include_in_schema=False)
async def telling_dialog(request: Request, code: str) -> HTMLResponse:
    screen = await screen_for(request, code)
    await server_of(request).tables.read(screen.code, lambda table: requests.seated_or_host(table, key_for(request)))
    return _dialog(request, screen, [await _reminder(request, screen, awaited) for awaited in screen.awaited])


@router.post("/link", include_in_schema=False)
async def draw_link(
    request: Request, url: Annotated[str, Body(embed=True, pattern="^http[!-~]+$", max_length=LONGEST_LINK)]
) -> HTMLResponse:
    """An address as a QR code, and as text to copy."""
    return page(request, "seating/link.html", url=url, qr=await _qr(request, url))


async def _make(request: Request, code: str, ask: LinkRequest) -> str:
    """Store a link, and return its secret."""
    key, secret = key_for(request), new_secret()
    await server_of(request).tables.change_unseen(code, key, lambda table: [ask(table, key, key_of(secret))])
    return secret


async def _address_for(request: Request, code: str, ask: LinkRequest) -> tuple[Link, str | None]:
    """The link that would be made, and the address by which its players can come."""
    site = server_of(request)
    link, came_by = await site.tables.read(
        code, lambda table: (link := ask(table, key_for(request), ""), table.seats.addresses.get(link.device))
    )
    return link, site.address_for_link(request, came_by)


async def _link_answer(request: Request, typed: str, ask: LinkRequest) -> answers.SeatLink:
    site = server_of(request)
    async with at_table(request, typed) as code:
        base = (await _address_for(request, code, ask))[1] or site.address_for_link(request, None)
        secret = await _make(request, code, ask)
    return answers.SeatLink(secret, link_url(base or site.address_of(request).url, code, secret), base is not None)


async def _link_to_send(request: Request, screen: Screen, ask: LinkRequest) -> tuple[Link, str | None]:
    """No link is made, and so none ends, while its players could not open it."""
    link, base = await _address_for(request, screen.code, ask)
    return link, base and link_url(base, screen.code, await _make(request, screen.code, ask))


async def _reminder(request: Request, screen: Screen, awaited: Awaited) -> Message:
    """A message with the address by which the players came, or if that is gone a link, which ends no other link."""
    seats, language = awaited.seats, awaited.language
    base, is_new = server_of(request).way_back(request, awaited.address)
    if base is None:
        return Message(seats, None, "address")
    if screen.to_move is not None and screen.to_move in seats:
        greeting = _greeting(YOUR_MOVE, screen, [screen.to_move], language)
    else:
        greeting = _greeting(GAME_OVER, screen, seats, language)
    if is_computer(awaited.address):
        greeting += f" {translator(language).gettext(ON_COMPUTER)}"

    def ask(table: Table, key: str | None, link_key: str) -> Link:
        maker, device = requests.seated_or_host(table, key), table.seats[seats[0]].device
        if device is None or table.changed_at > screen.version:
            raise RefusedError("old-version", "the table has changed; look again")
        return links.link_to(table, device, link_key, maker=maker)

    has_link = sends_link(request, screen, awaited)
    url = link_url(base, screen.code, await _make(request, screen.code, ask)) if has_link else f"{base}/t/{screen.code}"
    is_at_home = awaited.address is not None and not (awaited.address.is_far or is_computer(awaited.address))
    qr = await _qr(request, url) if is_at_home else None
    return Message(seats, url, "link" if has_link else "new-address" if is_new else "address", greeting, language, qr)


def _greeting(text: str, screen: Screen, seats: Sequence[int], language: str) -> str:
    names = labels_of(screen.seats, language).names
    values = {"name": listed([names[seat] for seat in seats], language), "game": words(screen.game, language).title}
    return translator(language).gettext(text) % values


async def _qr(request: Request, url: str | None) -> Markup | None:
    return None if url is None else await server_of(request).tables.workers.short_jobs(lambda: qr_code(url))


def _dialog(request: Request, screen: Screen, messages: Sequence[Message]) -> HTMLResponse:
    return page(
        request,
        "apart/messages.html",
        screen=screen,
        messages=messages,
        labels=labels_of(screen.seats, language_of(request)),
        is_open_at_home=server_of(request).outside_address(request) is not None,
        is_host_computer=server_of(request).is_host_computer(request),
    )
