"""The way out of a full album: save it in a file, and delete its oldest pictures."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from rainbowcards.family.albums import delete_pictures, is_full
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.templates import page
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/make-room")

SHARE_TO_DELETE = 10  # one picture in so many


@router.get("")
async def room_page(request: Request) -> HTMLResponse:
    family = family_of(request)
    oldest = _oldest(await family.picture_names()) if await is_full(family) else []
    return page(request, "album/room.html", oldest=oldest)


@router.delete("/{latest}")
async def delete_oldest(request: Request, latest: str) -> Response:
    """The page names the latest picture that may go, so a request that is repeated deletes no more."""
    family = await family_to_change(request)
    oldest = _oldest(await family.picture_names())
    await delete_pictures(family, site_of(request).tables, oldest[oldest.index(latest) :] if latest in oldest else [])
    return Response(status_code=204)


def _oldest(names: list[str]) -> list[str]:
    return names[-max(len(names) // SHARE_TO_DELETE, 1) :]
