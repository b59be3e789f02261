"""The discoveries as pages to colour in."""

from fastapi import APIRouter, HTTPException, Request, Response

from rainbowcards.family.family import Family
from rainbowcards.games import catalog
from rainbowcards.web.families import family_of
from rainbowcards.web.rendering.templates import GameName

router = APIRouter(prefix="/discoveries")


@router.get("/{game}.svg")
async def scene_to_colour_in(request: Request, game: GameName) -> Response:
    collection = catalog.parts(game).art().collection
    if collection is None:
        raise HTTPException(404)
    found = await found_by_game(family_of(request))
    return _svg(collection.colouring_page(found[game]))


@router.get("/{game}/{name}.svg")
async def discovery_to_colour_in(game: GameName, name: str) -> Response:
    discovery = catalog.discovery(game, name)
    if discovery is None:
        raise HTTPException(404)
    return _svg(discovery.colouring_page())


async def found_by_game(family: Family) -> dict[str, set[str]]:
    """For each game that brings discoveries, the names of those that the device has."""
    found = await family.discoveries()
    games = (game for game in catalog.NAMES if catalog.parts(game).art().collection)
    return {game: {each.name for each in found if each.game == game} for game in games}


def _svg(document: str) -> Response:
    return Response(document, media_type="image/svg+xml", headers={"Cache-Control": "no-store"})
