"""The server's application: the shared routes and its own, behind one guard."""

from importlib.metadata import version
from typing import Any

from fastapi import FastAPI

from rainbowcards.server.guards import Guard
from rainbowcards.server.network.tunnel import TunnelVisitors
from rainbowcards.server.routes import arrival, computer, devices, links, printing, sockets
from rainbowcards.server.settings import Settings
from rainbowcards.server.site import ServerSite
from rainbowcards.web.auth import COOKIE
from rainbowcards.web.routes import add_routes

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
    site = ServerSite(settings)
    app = App(
        title="rainbowcards",
        version=version("rainbowcards"),
        docs_url=None,  # both pages would load scripts from another site
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # which each request would look for
        lifespan=lambda _: site.running(),
    )
    app.add_middleware(Guard, public_url=settings.public_url, check_visitor=site.check_visitor)
    app.add_middleware(TunnelVisitors, tunnel=site.tunnel)
    add_routes(app, site)
    for routes in (sockets, arrival, computer, devices, links, printing):
        app.include_router(routes.router)
    return app
