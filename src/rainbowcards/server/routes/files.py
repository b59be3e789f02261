"""Styles, scripts and fonts."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from rainbowcards import web

# Python takes media types from the system. Some Windows computers call a script plain text, which no browser runs.
TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class Files(StaticFiles):
    """A browser caches these files, but checks their ETags each time, so a new version never runs old scripts."""

    def __init__(self) -> None:
        super().__init__(directory=Path(web.__file__).with_name("static"))
        for suffix, media_type in TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response
