"""Routes about the server itself."""

from dataclasses import dataclass

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from rainbowcards.server.network.tunnel import DOWNLOADS, INSTALL_COMMANDS, State
from rainbowcards.server.site import ServerSite, server_of
from rainbowcards.tables.keys import tidy_code
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.api.answers import REFUSALS, Addresses, json_response
from rainbowcards.web.api.bodies import Switch
from rainbowcards.web.rendering.templates import page

router = APIRouter(tags=["server"], responses=REFUSALS)


@dataclass
class TunnelAnswer:
    state: State
    url: str | None


@router.get("/healthz", response_model=dict[str, str])
async def health(request: Request) -> Response:
    """200 while the server can serve a game."""
    await server_of(request).store.check()
    return json_response({"status": "ok"})


@router.post("/api/lan", response_model=Addresses)
async def open_to_home_network(request: Request) -> Response:
    """Start listening on the home network, until the server stops. Only the host computer can ask."""
    site = _on_host_computer(request)
    urls = await site.home_network.open()
    site.redraw()
    return json_response(Addresses(urls))


@router.post("/api/lan/at-start", status_code=204)
async def open_at_each_start(request: Request, body: Switch) -> Response:
    """Choose whether the server opens to the home network whenever it starts. Only the host computer can ask."""
    _on_host_computer(request).home_network.open_at_start(body.on)
    return Response(status_code=204)


@router.get("/api/tunnel", response_model=TunnelAnswer)
async def look_at_tunnel(request: Request) -> Response:
    """The tunnel's state, and its address once that answers. Only the host computer can ask."""
    tunnel = _on_host_computer(request).tunnel
    return json_response(TunnelAnswer(tunnel.state, tunnel.url))


@router.post("/api/tunnel", response_model=TunnelAnswer)
async def set_tunnel(request: Request, body: Switch) -> Response:
    """Start the tunnel, without waiting for its address, or stop it. Only the host computer can ask."""
    tunnel = _on_host_computer(request).tunnel
    if body.on:
        tunnel.start()
    else:
        await tunnel.stop()
    return json_response(TunnelAnswer(tunnel.state, tunnel.url))


@router.get("/apart", include_in_schema=False)
async def playing_apart(request: Request, table: str = "") -> HTMLResponse:
    """The steps, for anyone; and on the host computer, the tunnel. It leads back to `table`."""
    site = server_of(request)
    return page(
        request,
        "apart/page.html",
        table=tidy_code(table),
        is_host_computer=site.is_host_computer(request),
        opens_at_start=site.home_network.opens_at_start,
        install_commands=INSTALL_COMMANDS,
        downloads=DOWNLOADS,
    )


def _on_host_computer(request: Request) -> ServerSite:
    site = server_of(request)
    if not site.is_host_computer(request):
        raise RefusedError("not-host-computer", "only the computer that runs rainbowcards can open it to others")
    return site
