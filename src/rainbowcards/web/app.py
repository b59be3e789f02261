"""The web application: the API and the pages, behind one guard."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from rainbowcards.web import api, pages
from rainbowcards.web.errors import answer_refusals
from rainbowcards.web.files import Files
from rainbowcards.web.guards import Guard
from rainbowcards.web.settings import Settings
from rainbowcards.web.site import Site
from rainbowcards.web.visitors import COOKIE

SECURITY_SCHEMES = {
    "token": {"type": "http", "scheme": "bearer"},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}


class App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """Routes read the token themselves, since onlookers need none, so FastAPI cannot tell that there is one."""
        schema = super().openapi()
        schema["components"]["securitySchemes"] = SECURITY_SCHEMES
        schema["security"] = [*({name: []} for name in SECURITY_SCHEMES), {}]
        return schema


def create_app(settings: Settings) -> FastAPI:
    """Raises `GameError` if the database or an offered bot cannot be used."""
    site = Site(settings)
    app = App(
        title="rainbowcards",
        version=version("rainbowcards"),
        docs_url=None,  # both pages would load scripts from another site
        redoc_url=None,
        lifespan=lambda _: site.running(),
    )
    app.state.site = site
    app.add_middleware(Guard, public_url=settings.public_url)
    answer_refusals(app)
    for router in (*api.ROUTERS, pages.all_routes()):
        app.include_router(router)
    app.mount("/static", Files())
    return app
