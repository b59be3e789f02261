"""A link for another device: as a QR code, and as text to copy."""

from functools import lru_cache
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse
from markupsafe import Markup

from rainbowcards.web.pages.rendering import page

router = APIRouter()

LONGEST_LINK = 400


@lru_cache(maxsize=1024)
def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url).svg_inline(omitsize=True, dark="#2f2b55", light="#fff", lineclass=None))


@router.post("/link")
def link(
    request: Request, url: Annotated[str, Body(embed=True, pattern="^http[!-~]+$", max_length=LONGEST_LINK)]
) -> HTMLResponse:
    """A link can hold a secret, so it comes in the body, which no log or history keeps."""
    return page(request, "seating/link.html", url=url, qr=qr_code(url))
