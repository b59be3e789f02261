"""Who sits at a table: the lobby before the first deal, and the page of seats, which is there at any time."""

from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.games.catalog import words
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import offered_bots, screen_for
from rainbowcards.web.pages.stage.notices import notices_of
from rainbowcards.web.rendering.labels import ANIMALS, labels_of, robots
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import game_macros, language_of, page, page_of, templates
from rainbowcards.web.site import site_of

router = APIRouter()


@router.get("/t/{code}/seats")
async def seats_page(request: Request, code: str) -> HTMLResponse:
    return page(request, "seating/page.html", **_seating(request, await screen_for(request, code)))


def seats_feed(connection: HTTPConnection) -> Callable[[Screen, bool], str]:
    return lambda screen, _: _draw("seating/seats.html", connection, screen)


def draw_lobby(request: HTTPConnection, screen: Screen) -> Markup:
    """The element `#stage`, before the first deal."""
    return _draw("lobby.html", request, screen)


def _draw(template: str, request: HTTPConnection, screen: Screen) -> Markup:
    return Markup(templates(language_of(request)).get_template(template).render(_seating(request, screen)))


def _seating(request: HTTPConnection, screen: Screen) -> dict[str, Any]:
    language, site = language_of(request), site_of(request)
    invitation, at_home = site.invitation(request, screen.code), site.outside_address(request)
    return {
        "screen": screen,
        "words": words(screen.game, language),
        "game": page_of(screen.game),
        "game_setup": game_macros(screen.game, "setup", language),
        "labels": labels_of(screen.seats, language),
        "free": [number for number, seat in enumerate(screen.seats) if seat.kind == "open" and not screen.ended],
        "notices": notices_of(screen, language),
        "animals": ANIMALS,
        "robots": robots(offered_bots(request), language),
        "invitation": invitation,
        # Whoever scans is in the room. Through the tunnel their tablet would have neither its players nor its album.
        "to_scan": f"{at_home}/t/{screen.code}" if at_home else invitation,
        "qr_code": qr_code,
        "is_public": site.is_public,
        "is_server": site.is_server,
        "is_host_computer": site.is_host_computer(request),
    }
