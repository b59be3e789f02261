"""Saving and opening the family's file."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from rainbowcards.family.backups import open_file, save_file
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.labels import ANIMALS
from rainbowcards.web.rendering.templates import page
from rainbowcards.web.site import site_of

router = APIRouter()


@router.get("/family-file")
async def download(request: Request) -> Response:
    content = await save_file(family_of(request), site_of(request).tables.workers)
    return Response(content, media_type="application/octet-stream", headers={"Cache-Control": "no-store"})


@router.post("/upload/family")
async def upload(request: Request, in_words: bool = False) -> Response:
    """The body is the file. The answer says what was new: as counts of players, decks and pictures, or in words."""
    added = await open_file(await family_to_change(request), await request.body(), site_of(request).tables.workers)
    return page(request, "added.html", added=added, animals=ANIMALS) if in_words else JSONResponse(added.counts)
