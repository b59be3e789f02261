"""The album: the discoveries, and a picture of each game that this device has finished."""

from contextlib import suppress
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from rainbowcards.art.sprites import Ending
from rainbowcards.engine.game import replayed
from rainbowcards.engine.record import Record
from rainbowcards.family.albums import delete_pictures, is_full
from rainbowcards.family.items import Picture
from rainbowcards.games import catalog
from rainbowcards.tables.refusals import RefusedError
from rainbowcards.tables.screens import FinishedGame, SeatOnScreen
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.pages.family.discoveries import found_by_game
from rainbowcards.web.rendering.labels import ROBOTS, labels_of
from rainbowcards.web.rendering.templates import language_of, page
from rainbowcards.web.site import site_of

router = APIRouter(prefix="/album")

PICTURES_A_PAGE = 12


@router.get("")
async def album_page(request: Request, skip: int = 0) -> HTMLResponse:
    family = family_of(request)
    names = await family.picture_names()
    last = max(len(names) - 1, 0) // PICTURES_A_PAGE * PICTURES_A_PAGE
    skip, shown = min(max(skip, 0), last), []
    for name in names[skip : skip + PICTURES_A_PAGE]:
        with suppress(RefusedError):
            picture = await family.picture(name)
            shown.append((name, picture, _caption(picture, language_of(request))))
    return page(
        request,
        "album/page.html",
        shown=shown,
        skip=skip,
        step=PICTURES_A_PAGE,
        last=last,
        found=await found_by_game(family),
        titles={game: catalog.words(game, language_of(request)).title for game in catalog.NAMES},
        is_full=await is_full(family),
    )


@router.get("/{name}.svg")
async def picture_file(request: Request, name: str, outline: bool = False, discovery: bool = True) -> Response:
    """The picture's own page asks for it without the discovery, and lays over it one that answers a touch."""
    picture = await family_of(request).picture(name)
    if not discovery:
        picture = picture.model_copy(update={"discovery": None})
    svg = await site_of(request).tables.workers.short_jobs(partial(drawn, picture, outline=outline))
    return Response(svg, media_type="image/svg+xml", headers={"Cache-Control": "private, max-age=86400"})


@router.get("/{name}")
async def picture_page(request: Request, name: str) -> HTMLResponse:
    family = family_of(request)
    picture, names = await family.picture(name), await family.picture_names()
    index = names.index(name)
    return page(
        request,
        "album/picture.html",
        name=name,
        shown=picture,
        words=catalog.words(picture.game, language_of(request)),
        caption=_caption(picture, language_of(request)),
        skip=index // PICTURES_A_PAGE * PICTURES_A_PAGE,
        newer=names[index - 1] if index else None,
        older=next(iter(names[index + 1 :]), None),
    )


@router.get("/{name}/record")
async def picture_record(request: Request, name: str) -> dict[str, Any]:
    return (await family_of(request).picture(name)).record


@router.delete("/{name}")
async def delete_picture(request: Request, name: str) -> Response:
    family = await family_to_change(request)
    if name in await family.picture_names():
        await delete_pictures(family, site_of(request).tables, [name])
    return Response(status_code=204)


def finished_game(picture: Picture) -> FinishedGame:
    seats = (
        SeatOnScreen("bot" if seat.level else "person", seat.name, seat.avatar, seat.arm, seat.level, mine=seat.mine)
        for seat in picture.seats
    )
    return FinishedGame(Record.from_dict(picture.record), tuple(seats), picture.look)


def drawn(picture: Picture, *, outline: bool) -> str:
    record = Record.from_dict(picture.record)
    game = replayed(catalog.setup(record.game, record.options, record.deck), record, None, remembers=False)
    faces = [
        f"avatar-{seat.avatar}" if seat.level is None else f"bot-{seat.level if seat.level in ROBOTS else 'custom'}"
        for seat in picture.seats
    ]
    views, arms = [game.view(seat) for seat in range(game.players)], [seat.arm for seat in picture.seats]
    discovery = catalog.discovery(record.game, picture.discovery)
    return catalog.parts(record.game).art().ending(Ending(views, faces, arms, picture.look, discovery, outline))


def _caption(picture: Picture, language: str) -> str:
    names = labels_of(finished_game(picture).seats, language).names
    words = catalog.words(picture.game, language).with_options(finished_game(picture).record.options)
    return words.cheer(picture.winners, names, None)
