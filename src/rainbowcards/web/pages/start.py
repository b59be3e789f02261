"""The start page: the games, those that are waiting, and joining by code."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.web.access import is_cut_off, unfinished_screens
from rainbowcards.web.pages.rendering import language_of, page
from rainbowcards.web.pages.seat_labels import labels_of
from rainbowcards.web.site import site_of

router = APIRouter()


@router.get("/")
async def start_page(request: Request) -> HTMLResponse:
    language, screens = language_of(request), await unfinished_screens(request)
    return page(
        request,
        "start.html",
        games={game: words(game, language) for game in catalog.NAMES},
        waiting=[(screen, labels_of(screen.seats, language)) for screen in screens],
        is_cut_off=any(is_cut_off(request, screen) for screen in screens),
        is_host_computer=site_of(request).is_host_computer(request),
    )
