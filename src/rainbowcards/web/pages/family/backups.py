"""Saving and opening the family's file."""

from fastapi import APIRouter, Request, Response

from rainbowcards.family.backups import open_file, save_file
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.labels import ANIMALS
from rainbowcards.web.rendering.templates import language_of, templates
from rainbowcards.web.site import site_of

router = APIRouter()


@router.get("/family-file")
async def download(request: Request) -> Response:
    content = await save_file(family_of(request), site_of(request).tables.workers)
    return Response(content, media_type="application/octet-stream", headers={"Cache-Control": "no-store"})


@router.post("/upload/family")
async def upload(request: Request) -> dict[str, int | str]:
    """The body is the file. The answer counts the new players, decks and pictures; a page asks for words too."""
    site, family = site_of(request), await family_to_change(request)
    added = await open_file(family, await request.body(), site.tables.workers, site.replay_seconds)
    if request.headers.get("prefer") != "return=representation":
        return {**added.counts}
    words = templates(language_of(request)).get_template("added.html")
    return {**added.counts, "html": words.render(added=added, animals=ANIMALS)}
