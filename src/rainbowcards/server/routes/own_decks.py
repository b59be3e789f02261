"""Uploading a deck, and printing one."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from rainbowcards import decks
from rainbowcards.server.site import server_of
from rainbowcards.server.workers import jobs
from rainbowcards.web.rendering.templates import GameName, language_of

router = APIRouter(include_in_schema=False)


class PrintJob(BaseModel):
    deck: dict[str, int] | None = None
    options: dict[str, Any] | None = None
    paper: Literal["a4", "letter"] = "a4"
    ink_saving: bool = False


@router.get("/decks/{game}.csv")
async def built_in_deck(game: GameName) -> Response:
    return Response(decks.deck_file_text(game), media_type="text/csv")


@router.post("/upload/deck/{game}")
async def read_upload(request: Request, game: GameName, notes: bool = False) -> Response:
    """The body is the file, and the answer its deck; with `notes`, also its options and what was assumed.

    Nothing is kept: the page sends the deck back with the table or the print job.
    """
    read = await server_of(request).slow_work.uploads(partial(jobs.read_deck, game, await request.body()))
    return JSONResponse(read if notes else read["deck"])


@router.post("/print/{game}")
async def print_game(request: Request, game: GameName, job: PrintJob) -> Response:
    work = partial(jobs.make_pdf, game, language=language_of(request), **job.model_dump())
    return Response(await server_of(request).slow_work.pdfs(work), media_type="application/pdf")
