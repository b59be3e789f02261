"""The start page: the games, those that are waiting, and joining by code."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards import games
from rainbowcards.games.words import words
from rainbowcards.web.pages.cast import cast_of
from rainbowcards.web.pages.rendering import language_of, page
from rainbowcards.web.visitors import is_host_computer, unfinished_screens

router = APIRouter()


@router.get("/")
async def start_page(request: Request) -> HTMLResponse:
    language = language_of(request)
    return page(
        request,
        "start.html",
        games={game: words(game, language) for game in games.NAMES},
        waiting=[(screen, cast_of(screen.seats, language)) for screen in await unfinished_screens(request)],
        is_host_computer=is_host_computer(request),
    )
