"""Uploading a deck, and printing one."""

from threading import Lock
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from rainbowcards import decks
from rainbowcards.games import catalog
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.pages.rendering import GameName, language_of

router = APIRouter(include_in_schema=False)

_printer = Lock()


class PrintJob(BaseModel):
    deck: dict[str, int] | None = None
    paper: Literal["a4", "letter"] = "a4"
    ink_saving: bool = False


@router.get("/decks/{game}.csv")
async def built_in_deck(game: GameName) -> Response:
    return Response(decks.as_csv(catalog.ruleset(game).built_in_deck), media_type="text/csv")


@router.post("/upload/deck/{game}")
async def read_upload(request: Request, game: GameName) -> dict[str, int]:
    """The body is the file. Nothing is kept: the page sends the deck back with the table or the print job."""
    return dict(await run_in_threadpool(decks.parse_deck, game, await request.body()))


@router.post("/print/{game}")
def print_sheets(request: Request, game: GameName, job: PrintJob) -> Response:
    """Runs in a thread. It takes a core for seconds, so a second job is refused while one is on."""
    # The PDF library is slow to load, and most servers never print.
    from rainbowcards.printing import print_and_play

    if not _printer.acquire(blocking=False):
        raise RefusedError("too-many", "other sheets are being made; try again in a few seconds")
    try:
        pdf = print_and_play(
            game, deck=job.deck, paper=job.paper, ink_saving=job.ink_saving, language=language_of(request)
        )
    finally:
        _printer.release()
    return Response(pdf, media_type="application/pdf")
