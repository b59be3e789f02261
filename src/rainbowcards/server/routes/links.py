"""A link for another device: as a QR code, and as text to copy."""

from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse

from rainbowcards.server.site import server_of
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import page

router = APIRouter(include_in_schema=False)

LONGEST_LINK = 400


@router.post("/link")
async def link(
    request: Request, url: Annotated[str, Body(embed=True, pattern="^http[!-~]+$", max_length=LONGEST_LINK)]
) -> HTMLResponse:
    """A link can hold a secret, so it comes in the body, which no log or history keeps."""
    qr = await server_of(request).tables.workers.short_jobs(lambda: qr_code(url))
    return page(request, "seating/link.html", url=url, qr=qr)
