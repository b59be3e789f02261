"""The art, styles, scripts and fonts, as files that a browser can keep. Each is read or made once."""

from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from rainbowcards import web
from rainbowcards.art.common import COMMON
from rainbowcards.games import catalog
from rainbowcards.web.rendering.templates import sprite_named

router = APIRouter()

STATIC = Path(web.__file__).with_name("static")
# Python's own come from the system. Some Windows computers call a script plain text, which no browser runs.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


@cache
def makers() -> dict[str, Callable[[], bytes]]:
    """What makes each file, by its address."""
    found: dict[str, Callable[[], bytes]] = {"art/logo.svg": lambda: COMMON.piece("logo").svg().encode()}
    found["art/spots.css"] = _spots
    for name in (COMMON.name, *catalog.NAMES):
        found[f"art/{name}.svg"] = partial(_sprite_file, name)
    for name, parts in catalog.GAMES.items():
        for styles in ("board.css", "pages.css"):
            found[f"games/{name}/{styles}"] = (parts.folder / "page" / styles).read_bytes
    for path in STATIC.rglob("*"):
        if path.suffix in MEDIA_TYPES:
            found[path.relative_to(STATIC.parent).as_posix()] = path.read_bytes
    return found


@router.get("/static/{name:path}")
async def static_file(request: Request, name: str) -> Response:
    return _answer(request, f"static/{name}")


@router.get("/art/{name}")
async def art_file(request: Request, name: str) -> Response:
    return _answer(request, f"art/{name}")


@router.get("/games/{game}/{name}")
async def game_styles(request: Request, game: str, name: str) -> Response:
    return _answer(request, f"games/{game}/{name}")


def _sprite_file(name: str) -> bytes:
    return sprite_named(name).svg().encode()


def _spots() -> bytes:
    collections = {name: parts.art().collection for name, parts in catalog.GAMES.items()}
    return "".join(collection.styles(name) for name, collection in collections.items() if collection).encode()


@cache
def _file(address: str) -> tuple[bytes, str]:
    if address not in makers():
        raise HTTPException(404)
    contents = makers()[address]()
    return contents, f'"{sha256(contents).hexdigest()[:16]}"'


def _answer(request: Request, address: str) -> Response:
    """A browser checks each time, so a new version runs no old script. Only the art is used too often for that."""
    contents, tag = _file(address)
    headers = {"ETag": tag, "Cache-Control": "max-age=3600" if address.startswith("art/") else "no-cache"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(contents, media_type=MEDIA_TYPES[Path(address).suffix], headers=headers)
