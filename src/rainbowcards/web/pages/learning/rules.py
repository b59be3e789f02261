"""The illustrated rules."""

import re

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from rainbowcards.games.catalog import words
from rainbowcards.web.rendering.templates import GameName, language_of, page, page_of

router = APIRouter()

OWN_PAGE = re.compile(r"(/\w+)+(\?picks=[\w-]+)?", re.ASCII)


@router.get("/rules/{game}")
async def rules_page(request: Request, game: GameName, back: str = "") -> HTMLResponse:
    """`back` is the page that the reader came from. It can only be one of ours."""
    back = back if OWN_PAGE.fullmatch(back) else ""
    said, story = words(game, language_of(request)), page_of(game).story
    return page(request, "rules.html", words=said, story=story and said.gettext(story), back=back)
