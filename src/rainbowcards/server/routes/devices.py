"""The computer's link for a device at home. A cookie belongs to one address, so at a new one a tablet has nothing."""

import json
import time
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse

from rainbowcards.family.family import Change, Family
from rainbowcards.family.family_store import NOBODY
from rainbowcards.family.items import Item
from rainbowcards.family.merging import copy_family
from rainbowcards.server.network.addresses import link_url
from rainbowcards.server.site import server_of
from rainbowcards.server.storage.sql_family_store import SqlFamilyStore
from rainbowcards.tables import links
from rainbowcards.tables.keys import key_of, new_secret
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import SeatOnScreen
from rainbowcards.web.api.bodies import Arriving
from rainbowcards.web.auth import FAR, Admission
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.rendering.labels import SeatLabels, labels_of
from rainbowcards.web.rendering.qr import qr_code
from rainbowcards.web.rendering.templates import language_of, page

router = APIRouter(prefix="/families", include_in_schema=False)

GIVEN = "given"  # a key in a family that a link has brought elsewhere: the codes of the tables that it had been at
FINISHED_TABLES = 20  # a device's latest tables go along even if they are finished, as a rematch may follow


class DeviceLink(Item):
    """Kept under the owner NOBODY."""

    owner: str
    until: float
    taken_by: str | None = None  # that browser alone may repeat its request


@dataclass(frozen=True)
class Device:
    """Enough to tell one from another."""

    id: str
    labels: SeatLabels
    decks: int
    pictures: int
    games: int  # unfinished
    used: float


@router.get("")
async def devices_page(request: Request) -> HTMLResponse:
    families = [server_of(request).families.of(owner) for owner in await _others_at_home(request)]
    devices = [await _describe(request, family) for family in families if not await _is_given(family)]
    listed = [device for device in devices if device.labels.names or device.decks or device.pictures or device.games]
    return page(request, "families.html", devices=sorted(listed, key=lambda device: -device.used))


@router.post("/link")
async def make_link(request: Request, device: Annotated[str, Body(embed=True)]) -> HTMLResponse:
    site, secret = server_of(request), new_secret()
    owner = next((owner for owner in await _others_at_home(request) if key_of(owner) == device), None)
    if owner is None:
        raise RefusedError("no-player", "this computer knows no such device")
    kept, now = site.families.of(NOBODY), time.time()
    old = [f"offer/{key}" for key, link in (await kept.items("offer/", DeviceLink)).items() if link.until < now]
    await kept.keep({f"offer/{key_of(secret)}": DeviceLink(owner=owner, until=now + links.ONCE_SECONDS)}, delete=old)
    outside = site.outside_address(request)
    url = outside and link_url(outside, None, secret)
    return page(request, "family_link.html", url=url, qr=url and qr_code(url), here=link_url(".", None, secret))


@router.post("/arrive")
async def arrive(request: Request, body: Arriving) -> Response:
    """Seats move, but players, decks and pictures are copied, so that a device picked by mistake keeps them."""
    site, admission = server_of(request), Admission.of_page(request, body.request_secret)
    family = await family_to_change(request)

    async def use_link(change: Change) -> str:
        link = await _working_link(request, body.secret)
        change.put[f"offer/{key_of(body.secret)}"] = link.model_copy(update={"taken_by": family.owner})
        return link.owner

    old = site.families.of(await site.families.of(NOBODY).change(use_link))
    if old.owner != family.owner:
        await copy_family(old, family)
        summaries = await old.store.tables_of(old.owner)
        codes = [table.code for age, table in enumerate(summaries) if table.unfinished or age < FINISHED_TABLES]
        for screen in reversed(await site.tables.screens_of(old.owner, codes)):
            await site.tables.change_unseen(
                screen.code, family.owner, lambda table: links.take_over(table, admission.keys, old.owner)
            )
        await old.keep({GIVEN: json.dumps([table.code for table in summaries])})
        await family.keep({f"put-away/{code}": "" for code in await old.put_away_codes()}, delete=[GIVEN])
    return admission.set_cookie(Response(status_code=204))


async def linked_device(request: Request, secret: str) -> Device:
    return await _describe(request, server_of(request).families.of((await _working_link(request, secret)).owner))


async def _working_link(request: Request, secret: str) -> DeviceLink:
    link = (await server_of(request).families.of(NOBODY).items(f"offer/{key_of(secret)}", DeviceLink)).get("")
    if link is None or link.until < time.time() or link.taken_by not in (None, family_of(request).owner):
        raise RefusedError("bad-secret", "this link has been used or is too old; make a new one on the computer")
    return link


async def _others_at_home(request: Request) -> list[str]:
    site = server_of(request)
    if not site.is_host_computer(request):
        raise RefusedError("not-host-computer", "only a browser on the computer that runs the server can do this")
    owners = set(await SqlFamilyStore(site.store).owners()) - {NOBODY, family_of(request).owner}
    return sorted(owner for owner in owners if not owner.startswith(FAR))


async def _is_given(family: Family) -> bool:
    """Whether the device goes by another cookie now. One that has since sat down at a new table does not."""
    codes = await family.text(GIVEN)
    return codes is not None and {table.code for table in await family.store.tables_of(family.owner)} <= {
        *json.loads(codes)
    }


async def _describe(request: Request, family: Family) -> Device:
    """A device that came by a link has no players, and is known by its seats."""
    players, decks, summaries = await family.players(), await family.decks(), await family.store.tables_of(family.owner)
    screens = await server_of(request).tables.screens_of(
        family.owner, [each.code for each in summaries if each.unfinished]
    )
    people = [(player.name, player.avatar) for player in players] or dict.fromkeys(
        (seat.name, seat.avatar) for screen in screens for seat in screen.seats if seat.mine
    )
    times = [
        *(each.changed for each in players),
        *(each.changed for each in decks),
        *(each.changed for each in summaries),
    ]
    return Device(
        id=key_of(family.owner),
        labels=labels_of(
            [SeatOnScreen("person", name, avatar, arm=0) for name, avatar in people], language_of(request)
        ),
        decks=len(decks),
        pictures=len(await family.picture_names()),
        games=len(screens),
        used=max(times, default=0),
    )
