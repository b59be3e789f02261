"""Giving a device its players back. A cookie belongs to one address, so a new address finds a tablet with none."""

import time
from typing import Annotated

from fastapi import APIRouter, Body, Request
from fastapi.responses import HTMLResponse

from rainbowcards.family.family_store import NOBODY
from rainbowcards.family.items import Offer
from rainbowcards.family.merging import copy_family
from rainbowcards.server.site import server_of
from rainbowcards.server.storage.sql_family_store import SqlFamilyStore
from rainbowcards.tables.keys import key_of, new_secret
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.labels import ANIMALS
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import page

router = APIRouter(prefix="/families", include_in_schema=False)

OFFER_SECONDS = 600
MAX_LISTED = 60


@router.get("")
async def families_page(request: Request) -> HTMLResponse:
    """The host sees each device's players and when it last played, which is enough to tell them apart."""
    site, devices = server_of(request), []
    for owner in await _other_owners(request):
        players, tables = await site.families.of(owner).players(), await site.families.store.tables_of(owner)
        used = max([*(player.changed for player in players), *(table.changed for table in tables[:1])], default=0)
        devices.append((used, key_of(owner), players))
    return page(
        request, "families.html", devices=sorted(devices, key=lambda device: -device[0])[:MAX_LISTED], animals=ANIMALS
    )


@router.post("/offer")
async def offer(request: Request, device: Annotated[str, Body(embed=True)]) -> HTMLResponse:
    """Make a link to a device's family. Its secret is in the fragment, which no browser sends and no log keeps."""
    site, secret = server_of(request), new_secret()
    owner = next((owner for owner in await _other_owners(request) if key_of(owner) == device), None)
    if owner is None:
        raise RefusedError("no-player", "this computer knows no such device")
    offers = site.families.of(NOBODY)
    old = [f"offer/{key}" for key, each in (await offers.items("offer/", Offer)).items() if each.until < time.time()]
    await offers.keep({f"offer/{key_of(secret)}": Offer(owner=owner, until=time.time() + OFFER_SECONDS)}, delete=old)
    outside = site.outside_address(request)
    url = outside and f"{outside}/players#family={secret}"
    return page(request, "family_link.html", url=url, qr=url and qr_code(url))


@router.post("/receive")
async def receive(request: Request, secret: Annotated[str, Body(embed=True)]) -> dict[str, int]:
    """Copy the offered family to this device. Nothing moves, so a device picked by mistake loses nothing."""
    site, family, key = server_of(request), await family_to_change(request), f"offer/{key_of(secret)}"
    offers = site.families.of(NOBODY)
    offered = (await offers.items(key, Offer)).get("")
    if offered is None or offered.until < time.time():
        raise RefusedError("bad-secret", "this link has been used or is too old; make a new one on the computer")
    added = await copy_family(site.families.of(offered.owner), family)
    await offers.keep({}, delete=[key])
    return added.counts


async def _other_owners(request: Request) -> list[str]:
    site = server_of(request)
    if not site.is_host_computer(request):
        raise RefusedError("not-host-computer", "only a browser on the computer that runs the server can do this")
    return [owner for owner in await SqlFamilyStore(site.store).owners() if owner != family_of(request).owner]
