"""Routes about the server itself."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from rainbowcards.server.site import server_of
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.api.answers import REFUSALS, Addresses, json_response

router = APIRouter(tags=["server"], responses=REFUSALS)


@router.get("/healthz", response_model=dict[str, str])
async def health(request: Request) -> Response:
    """200 while the server can serve a game."""
    await server_of(request).store.check()
    return json_response({"status": "ok"})


@router.post("/api/lan", response_model=Addresses)
async def open_to_home_network(request: Request) -> Response:
    """Start listening on the home network, until the server stops. Only the host computer can ask."""
    if not server_of(request).is_host_computer(request):
        raise RefusedError("not-host-computer", "only the computer that runs rainbowcards can open it to the network")
    return json_response(Addresses(await server_of(request).home_network.open()))
