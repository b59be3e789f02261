"""The players that a device remembers."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.family.items import GameName, Id, Name, Player
from rainbowcards.family.players import edit_player, new_player, remember
from rainbowcards.games import catalog
from rainbowcards.tables.log import Avatar, Help
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.seat_requests import SeatRequest
from rainbowcards.web.access import join_table, screen_for
from rainbowcards.web.api.answers import Joined, json_response
from rainbowcards.web.api.bodies import Admitting
from rainbowcards.web.auth import Admission
from rainbowcards.web.families import family_of, family_to_change, profile_in
from rainbowcards.web.rendering.labels import ANIMALS, robots
from rainbowcards.web.rendering.templates import language_of, page
from rainbowcards.web.site import site_of

router = APIRouter()


class Newcomer(BaseModel):
    avatar: Avatar
    name: Name
    arm: int | None = None


class Joining(Admitting):
    players: list[Newcomer] = Field(min_length=1, max_length=MAX_PLAYERS)
    open_hands: bool = False
    away_answer: str | None = None


class Changes(BaseModel):
    """What is left out stays as it is."""

    avatar: Avatar | None = None
    name: Name | None = None
    reads: bool | None = None
    help: Help | None = None
    one_fewer: bool | None = None
    goals: dict[GameName, int] | None = None


@router.get("/players")
async def players_page(request: Request) -> HTMLResponse:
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
    """The players that the form for joining a table offers."""
    players = await family_of(request).players()
    return [{"name": player.name, "avatar": player.avatar, "profile": player.profile} for player in players]


@router.post("/t/{code}/join")
async def join(request: Request, code: str, body: Joining) -> Response:
    """Seat people as this device's players. Those who cannot be remembered can still play."""
    admission = Admission.of_page(request, body.request_secret)
    people = [new_player(each.name, each.avatar) for each in body.players]
    game = (await screen_for(request, code)).game  # first, so that nobody is remembered without an invitation
    players: list[Player | None] = [None] * len(people)
    with suppress(RefusedError):
        players = await remember(await family_to_change(request), people)
    wanted = [
        SeatRequest(
            **dict(newcomer), profile=profile_in(game, player) if player else None, away_answer=body.away_answer
        )
        for newcomer, player in zip(body.players, players, strict=True)
    ]
    screen = await join_table(request, code, admission, wanted, open_hands=body.open_hands)
    return admission.set_cookie(json_response(Joined(admission.token, screen.my_seats, screen.version)))


@router.post("/players/{id_}")
async def change_player(request: Request, id_: Id, changes: Changes) -> Response:
    for game, goal in (changes.goals or {}).items():
        catalog.ruleset(game).checked_options({"goal": goal})
    await edit_player(await family_to_change(request), id_, **changes.model_dump(exclude_none=True))
    return Response(status_code=204)


@router.delete("/players/{id_}")
async def delete_player(request: Request, id_: Id) -> Response:
    family = await family_to_change(request)
    await family.keep({}, delete=[f"player/{id_}"])
    return Response(status_code=204)
