"""A table's page, the socket that keeps it up to date, and what its dialogs fetch."""

from typing import Literal

from fastapi import APIRouter, Request, WebSocket
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.games.words import words
from rainbowcards.tables.screen import Screen
from rainbowcards.web.pages.lobby import draw_lobby
from rainbowcards.web.pages.rendering import language_of, page
from rainbowcards.web.pages.stage import Stage, draw_stage
from rainbowcards.web.sockets import serve_socket
from rainbowcards.web.visitors import screen_for

router = APIRouter()


@router.get("/t/{code}")
async def table_page(request: Request, code: str) -> HTMLResponse:
    screen, language = await screen_for(request, code), language_of(request)
    return page(
        request,
        "table.html",
        screen=screen,
        words=words(screen.game, language),
        stage=_draw(request, screen, None),
    )


@router.websocket("/t/{code}/socket")
async def table_socket(websocket: WebSocket, code: str) -> None:
    shown: dict[int, int] = {}

    def draw(screen: Screen) -> str:
        """Each drawing carries only the events that the last one did not."""
        html = _draw(websocket, screen, shown.get(screen.game_number))
        shown.clear()
        shown[screen.game_number] = screen.view.event_count if screen.view else 0
        return html

    await serve_socket(websocket, code, draw)


@router.get("/t/{code}/sheets/{sheet}")
async def table_sheet(request: Request, code: str, sheet: Literal["news", "memory", "answers"]) -> HTMLResponse:
    """The contents of a dialog."""
    screen = await screen_for(request, code)
    if screen.view is None:
        return HTMLResponse("")
    return page(request, f"sheets/{sheet}.html", s=Stage(screen, language_of(request)))


def _draw(request: HTTPConnection, screen: Screen, shown: int | None) -> Markup:
    if screen.view is None:
        return draw_lobby(request, screen)
    return draw_stage(screen, language_of(request), shown)
