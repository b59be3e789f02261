"""A game as a PDF, to print and play."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from rainbowcards.server.site import server_of
from rainbowcards.server.workers import jobs
from rainbowcards.web.rendering.templates import GameName, language_of

router = APIRouter(include_in_schema=False)


class PrintJob(BaseModel):
    deck: dict[str, int] | None = None
    options: dict[str, Any] | None = None
    paper: Literal["a4", "letter"] = "a4"
    ink_saving: bool = False


@router.post("/print/{game}")
async def print_game(request: Request, game: GameName, job: PrintJob) -> Response:
    work = partial(jobs.make_pdf, game, language=language_of(request), **job.model_dump())
    return Response(await server_of(request).slow_work.pdfs(work), media_type="application/pdf")
