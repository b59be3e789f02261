"""The players that a device remembers, and the family's file."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.family.family import now
from rainbowcards.family.items import MAX_FAMILY_PLAYERS, Avatar, GameName, Id, Name, Player, new_id
from rainbowcards.games import catalog
from rainbowcards.tables.log import Help, Profile
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.web.families import catch_up, family_of, family_to_change, file_of, take_in_file
from rainbowcards.web.rendering.labels import ANIMALS, robots
from rainbowcards.web.rendering.templates import language_of, page
from rainbowcards.web.site import site_of

router = APIRouter()


class Newcomer(BaseModel):
    avatar: Avatar
    name: Name


class Changes(Newcomer):
    reads: bool
    help: Help
    goals: dict[GameName, int]


@router.get("/players")
async def players_page(request: Request) -> HTMLResponse:
    await catch_up(request)
    family, language = family_of(request), language_of(request)
    return page(
        request,
        "players.html",
        players=await family.players(),
        games={game: (catalog.words(game, language), catalog.ruleset(game).goals) for game in catalog.NAMES},
        animals=ANIMALS,
        robots=robots((), language),
        is_host_computer=site_of(request).is_host_computer(request),
    )


@router.get("/players.json")
async def list_players(request: Request) -> list[dict[str, Any]]:
    """For the page on which a person joins a table."""
    players = await family_of(request).players()
    return [{"name": player.name, "avatar": player.avatar, "profile": player.profile} for player in players]


@router.post("/players")
async def remember_newcomers(
    request: Request, newcomers: Annotated[list[Newcomer], Body(max_length=MAX_PLAYERS)]
) -> list[Profile | None]:
    """Which of this device's players each is, who is about to join a table. None if there is no room for a new one."""
    family, profiles = await family_to_change(request), list[Profile | None]()
    async with family.lock:
        players = await family.players()
        for newcomer in newcomers:
            namesakes = [each for each in players if each.name == newcomer.name and each.profile not in profiles]
            alike = [each for each in namesakes if each.avatar == newcomer.avatar]
            if not alike and newcomer.name:  # at this table, someone else may have their animal
                alike = namesakes
            if not alike and len(players) < MAX_FAMILY_PLAYERS:
                alike = [Player(id=new_id(), changed=now(), **newcomer.model_dump())]
                players += alike
                await family.keep({f"player/{alike[0].id}": alike[0]})
            profiles.append(alike[0].profile if alike else None)
    return profiles


@router.post("/players/{id_}")
async def change_player(request: Request, id_: Id, changes: Changes) -> Response:
    for game, goal in changes.goals.items():
        catalog.ruleset(game).checked_options({"goal": goal})
    family = await family_to_change(request)
    async with family.lock:
        player = (await family.items("player/", Player)).get(id_)
        if player is None:
            raise RefusedError("no-player", "this device has no such player")
        await family.keep({f"player/{id_}": player.model_copy(update=changes.model_dump() | {"changed": now()})})
    return Response(status_code=204)


@router.delete("/players/{id_}")
async def delete_player(request: Request, id_: Id) -> Response:
    family = await family_to_change(request)
    async with family.lock:
        await family.keep({}, delete=[f"player/{id_}"])
    return Response(status_code=204)


@router.get("/family-file")
async def save_file(request: Request) -> Response:
    content = await file_of(request, family_of(request))
    return Response(content, media_type="application/octet-stream", headers={"Cache-Control": "no-store"})


@router.post("/upload/family")
async def open_file(request: Request) -> dict[str, int]:
    """The body is the file. The answer says how many players, decks and pictures were new."""
    return await take_in_file(request, await family_to_change(request), await request.body())
