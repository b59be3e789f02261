"""The art and each game's styles, as files that a browser can keep."""

from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from rainbowcards.art.common import COMMON
from rainbowcards.games import catalog
from rainbowcards.web.rendering.templates import sprite_named

router = APIRouter()

MEDIA_TYPES = {".svg": "image/svg+xml", ".css": "text/css"}


def files() -> dict[str, Callable[[], str]]:
    """What makes each file, by its address."""
    found: dict[str, Callable[[], str]] = {"art/logo.svg": lambda: COMMON.piece("logo").svg()}
    found["art/spots.css"] = _spots
    for name in (COMMON.name, *catalog.NAMES):
        found[f"art/{name}.svg"] = partial(_sprite_file, name)
    for name, parts in catalog.GAMES.items():
        for styles in ("board.css", "pages.css"):
            found[f"games/{name}/{styles}"] = partial((parts.folder / "page" / styles).read_text, "utf-8")
    return found


@router.get("/art/{name}")
async def art_file(request: Request, name: str) -> Response:
    return _answer(request, f"art/{name}")


@router.get("/games/{game}/{name}")
async def game_styles(request: Request, game: str, name: str) -> Response:
    return _answer(request, f"games/{game}/{name}")


def _sprite_file(name: str) -> str:
    return sprite_named(name).svg()


def _spots() -> str:
    collections = {name: parts.art().collection for name, parts in catalog.GAMES.items()}
    return "".join(collection.styles(name) for name, collection in collections.items() if collection)


@cache
def _file(address: str) -> tuple[str, str]:
    if address not in files():
        raise HTTPException(404)
    text = files()[address]()
    return text, f'"{sha256(text.encode()).hexdigest()[:16]}"'


def _answer(request: Request, address: str) -> Response:
    """A page refers to the art hundreds of times, so a browser is not made to ask about it each time."""
    text, tag = _file(address)
    headers = {"ETag": tag, "Cache-Control": "max-age=3600" if address.startswith("art/") else "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(text, media_type=MEDIA_TYPES[Path(address).suffix], headers=headers)
