"""The start page: the games, those that are waiting, and the ways to the album and to other devices."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse

from rainbowcards.games import catalog
from rainbowcards.games.catalog import words
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import Screen
from rainbowcards.web.access import is_cut_off
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.labels import SeatLabels, labels_of
from rainbowcards.web.rendering.templates import language_of, page
from rainbowcards.web.site import site_of

router = APIRouter()

MAX_LISTED = 12


@dataclass(frozen=True)
class Unfinished:
    screen: Screen
    labels: SeatLabels
    changed: float


@router.get("/")
async def start_page(request: Request) -> HTMLResponse:
    waiting, _ = await _unfinished(request, is_put_away=False)
    return page(
        request,
        "start.html",
        games={game: words(game, language_of(request)) for game in catalog.NAMES},
        waiting=waiting,
        is_cut_off=any(is_cut_off(request, each.screen) for each in waiting),
        is_host_computer=site_of(request).is_host_computer(request),
    )


@router.get("/put-away")
async def put_away_page(request: Request, skip: int = 0) -> HTMLResponse:
    waiting, others = await _unfinished(request, is_put_away=True, skip=max(skip, 0))
    games = {game: words(game, language_of(request)) for game in catalog.NAMES}
    return page(request, "put_away.html", games=games, waiting=waiting, older=others and max(skip, 0) + MAX_LISTED)


@router.post("/put-away/{code}")
async def put_away(request: Request, code: str, on: Annotated[bool, Body(embed=True)]) -> Response:
    """Hide a table from this device's start page, or bring it back. Nothing changes at the table."""
    family = await family_to_change(request)
    if all(table.code != code for table in await family.store.tables_of(family.owner)):
        raise RefusedError("no-table", "this device has been at no such table")
    await family.put_away(code, on)
    return Response(status_code=204)


async def _unfinished(request: Request, *, is_put_away: bool, skip: int = 0) -> tuple[list[Unfinished], bool]:
    """The latest unfinished games that are put away, or that are not; and whether there are older ones."""
    family = family_of(request)
    put_away, tables = await family.put_away_codes(), await family.store.tables_of(family.owner)
    unfinished = {table.code: table.changed for table in tables if table.unfinished}
    away = [code for code in unfinished if code in put_away]
    codes = away[skip:] if is_put_away else [code for code in unfinished if code not in away]
    screens = await site_of(request).tables.screens_of(family.owner, codes[:MAX_LISTED])
    listed = [Unfinished(each, labels_of(each.seats, language_of(request)), unfinished[each.code]) for each in screens]
    return listed, len(codes) > MAX_LISTED
