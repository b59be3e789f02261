"""A table's page, the feed that keeps it up to date, and what its dialogs fetch."""

from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.games.catalog import words
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import screen_behind_curtain, screen_for
from rainbowcards.web.pages.stage.apart import REACTIONS, Apart, apart_of, draw_apart
from rainbowcards.web.pages.stage.drawing import Stage, draw_stage
from rainbowcards.web.pages.stage.lobby import draw_lobby
from rainbowcards.web.rendering.templates import error_page, language_of, page
from rainbowcards.web.site import site_of

router = APIRouter()


@router.get("/t/{code}")
async def table_page(request: Request, code: str) -> HTMLResponse:
    screen, language = await screen_behind_curtain(request, code), language_of(request)
    shown = screen.missed or screen
    return page(
        request,
        "table.html",
        screen=shown,
        words=words(screen.game, language),
        is_host_computer=site_of(request).is_host_computer(request),
        stage=_draw(request, shown, language, None),
        apart=draw_apart(apart_of(request, screen, language), language),
        reactions=REACTIONS,
    )


@router.get("/deleted")
async def deleted_page(request: Request) -> HTMLResponse:
    """Where a page goes when its table is no more."""
    return error_page(request, 410, "deleted")


class TableFeed:
    """One page's messages: `#stage` with the events that are new to it, and `#apart` if that has changed."""

    def __init__(self, connection: HTTPConnection) -> None:
        self._connection, self._language = connection, language_of(connection)
        self._events_sent: dict[int, int] = {}  # by game number
        self._apart_sent: Apart | Literal["nothing"] | None = "nothing"

    def __call__(self, screen: Screen, is_hidden: bool) -> str:
        """A hidden tab gets no stage, as it opens a new socket when it is shown. Its title comes from `#apart`."""
        message = []
        if not is_hidden:
            shown = screen.missed or screen
            message.append(_draw(self._connection, shown, self._language, self._events_sent.get(shown.game_number)))
            self._events_sent = {shown.game_number: shown.view.event_count if shown.view else 0}
        if (apart := apart_of(self._connection, screen, self._language)) != self._apart_sent:
            message.append(draw_apart(apart, self._language))
            self._apart_sent = apart
        return "".join(message)


@router.get("/t/{code}/dialogs/{dialog}")
async def table_dialog(request: Request, code: str, dialog: Literal["news", "memory", "answers"]) -> HTMLResponse:
    """The contents of a dialog."""
    screen = await screen_for(request, code)
    if screen.view is None:
        return HTMLResponse("")
    return page(request, f"dialogs/{dialog}.html", s=Stage(screen, language_of(request)), seats=screen.seats)


def _draw(request: HTTPConnection, screen: Screen, language: str, shown: int | None) -> Markup:
    if screen.view is None:
        return draw_lobby(request, screen)
    return draw_stage(screen, language, shown)
