"""Routes for looking at a table and playing at it."""

from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.bots.review import Review
from rainbowcards.engine.errors import quoted, suggestion
from rainbowcards.locale import LANGUAGES
from rainbowcards.tables import requests
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import screen_of
from rainbowcards.web.access import at_table, record_for, review_for, screen_for
from rainbowcards.web.api import bodies
from rainbowcards.web.api.answers import REFUSALS, HintAnswer, TableAnswer, changed, json_response, table_answer
from rainbowcards.web.auth import key_for
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/api/tables/{code}", tags=["playing"], responses=REFUSALS)


@router.post("/moves", response_model=TableAnswer)
async def make_move(request: Request, code: str, body: bodies.NewMove) -> Response:
    """Make a move. The answer comes once it is stored."""
    return await changed(request, code, requests.move, body.move, body.version)


@router.get("", response_model=TableAnswer)
async def look(request: Request, code: str) -> Response:
    """The table as this device may see it; with no token, as an onlooker may."""
    return json_response(table_answer(await screen_for(request, code)))


@router.post("/undo", response_model=TableAnswer)
async def undo(request: Request, code: str, body: bodies.Versioned) -> Response:
    """Take back this device's last move, unless a draw, a hidden card or another seat's move has followed."""
    return await changed(request, code, requests.undo, body.version)


@router.post("/next", response_model=TableAnswer)
async def next_game(request: Request, code: str, body: bodies.Versioned) -> Response:
    """Deal the next round, or a rematch. Asking twice with one version deals once."""
    tables = site_of(request).tables
    return await changed(
        request, code, lambda table, key: requests.go_on(table, key, body.version, tables.present(table.code))
    )


@router.post("/curtain", response_model=TableAnswer)
async def set_curtain(request: Request, code: str, body: bodies.Curtain) -> Response:
    """On a shared screen, lift the curtain for the seat that is called, or drop it."""
    return await changed(request, code, requests.set_curtain, body.seat)


@router.post("/standing-answer", response_model=TableAnswer)
async def set_standing_answer(request: Request, code: str, body: bodies.StandingAnswer) -> Response:
    """Have the server answer steals for a seat, or with null, be asked."""
    return await changed(request, code, requests.set_standing_answer, body.seat, body.answer)


@router.post("/away-answer", response_model=TableAnswer)
async def set_away_answer(request: Request, code: str, body: bodies.StandingAnswer) -> Response:
    """Have the server answer steals for a seat only while its device is away, or with null, have the table wait."""
    return await changed(request, code, requests.set_away_answer, body.seat, body.answer)


@router.post("/pictures", response_model=TableAnswer)
async def send_reaction(request: Request, code: str, body: bodies.NewReaction) -> Response:
    """Send the other players a picture, from a seat of this device."""
    return await changed(request, code, requests.send_reaction, body.seat, body.picture)


@router.post("/open-hands", response_model=TableAnswer)
async def set_open_hands(request: Request, code: str, body: bodies.Switch) -> Response:
    """Show this device's own hands with no curtain."""
    return await changed(request, code, requests.set_open_hands, body.on)


@router.get("/hint", response_model=HintAnswer)
async def hint(request: Request, code: str, language: str = "en") -> Response:
    """The expert's move for this device's seat, and why."""
    site, key = site_of(request), key_for(request)
    async with at_table(request, code) as tidy:
        view, screen = await site.tables.read(
            tidy, lambda table: (requests.view_for_hint(table, key), screen_of(table, None, ()))
        )
    if language not in LANGUAGES:
        raise RefusedError("invalid", f"{quoted(language)} is not a language here; {suggestion(language, LANGUAGES)}")
    found = await site.coach.hint(tidy, screen.version, view, language, labels_of(screen.seats, language).names)
    return json_response(HintAnswer(str(found.move), found.reason, screen.version))


@router.get("/record", response_model=dict[str, Any])
async def record(request: Request, code: str, game: int | None = None) -> Response:
    """The record of a game that is no longer on: the latest, or one by its number from 1."""
    return json_response((await record_for(request, code, game)).to_dict())


@router.get("/review", response_model=Review)
async def review(request: Request, code: str, game: int | None = None) -> Response:
    """Each seat's chance of winning through such a game, its turning point, and each seat's best move."""
    return json_response(await review_for(request, code, game))
