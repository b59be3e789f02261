"""Who sits at a table: the lobby before the first deal, and the page of seats, which is there at any time."""

from typing import Any

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.games.words import words
from rainbowcards.tables.screen import Screen
from rainbowcards.web.pages.cast import ANIMALS, cast_of, robots
from rainbowcards.web.pages.links import qr_code
from rainbowcards.web.pages.rendering import game_template, language_of, page, templates
from rainbowcards.web.sockets import serve_socket
from rainbowcards.web.visitors import invitation_base, is_host_computer, is_reachable, offered_bots, screen_for

router = APIRouter()


@router.get("/t/{code}/seats")
async def seats_page(request: Request, code: str) -> HTMLResponse:
    return page(request, "seating/page.html", **_seating(request, await screen_for(request, code)))


@router.websocket("/t/{code}/seats/socket")
async def seats_socket(websocket: WebSocket, code: str) -> None:
    await serve_socket(websocket, code, lambda screen: _draw("seating/seats.html", websocket, screen))


def draw_lobby(request: HTTPConnection, screen: Screen) -> Markup:
    """The element `#stage`, before the first deal."""
    return _draw("lobby.html", request, screen)


def _draw(template: str, request: HTTPConnection, screen: Screen) -> Markup:
    return Markup(templates(language_of(request)).get_template(template).render(_seating(request, screen)))


def _seating(request: HTTPConnection, screen: Screen) -> dict[str, Any]:
    language, url = language_of(request), f"{invitation_base(request)}/t/{screen.code}"
    return {
        "screen": screen,
        "words": words(screen.game, language),
        "game": game_template(screen.game, language),
        "cast": cast_of(screen.seats, language),
        "free": [number for number, seat in enumerate(screen.seats) if seat.kind == "open" and not screen.ended],
        "animals": ANIMALS,
        "robots": robots(offered_bots(request), language),
        "url": url,
        "qr": qr_code(url),
        "is_reachable": is_reachable(request),
        "is_host_computer": is_host_computer(request),
    }
