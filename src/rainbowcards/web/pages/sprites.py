"""The art, as files that a browser can keep."""

from functools import cache
from hashlib import sha256

from fastapi import APIRouter, HTTPException, Request, Response

from rainbowcards import art

router = APIRouter()


@cache
def _file(name: str) -> tuple[str, str]:
    svg = art.piece("common", "logo").svg() if name == "logo" else art.sprite(name)
    return svg, f'"{sha256(svg.encode()).hexdigest()[:16]}"'


@router.get("/art/{name}.svg")
async def art_file(request: Request, name: str) -> Response:
    if name not in (*art.SHEETS, "logo"):
        raise HTTPException(404)
    svg, tag = _file(name)
    headers = {"ETag": tag, "Cache-Control": "max-age=3600"}
    if tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    return Response(svg, media_type="image/svg+xml", headers=headers)
