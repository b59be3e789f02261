"""The picture editor for a family's own decks. The server redraws it after each change, so that it holds no rule."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field, JsonValue

from rainbowcards.decks import deck_file_text, parse_deck_file
from rainbowcards.engine.errors import GameError, OptionError
from rainbowcards.engine.limits import MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.family.family import now
from rainbowcards.family.items import Id, Name, NamedDeck, new_id
from rainbowcards.games import catalog
from rainbowcards.locale import translator
from rainbowcards.web.families import family_of, family_to_change
from rainbowcards.web.pages.decks.goals import needed_goal
from rainbowcards.web.rendering.templates import GameName, game_macros, language_of, page
from rainbowcards.web.site import site_of

router = APIRouter()


class Draft(BaseModel, str_max_length=255):
    """An unsaved deck. The editor's page holds it, and sends it with each request."""

    id: Id
    name: Name = ""
    cards: dict[str, Annotated[int, Field(ge=0, le=MAX_CARDS)]]
    options: dict[str, JsonValue] = {}


@router.get("/deck-editor/{game}")
async def editor_page(request: Request, game: GameName, deck: str = "") -> HTMLResponse:
    """`deck` is one of this device's. Without it, a new deck starts as the built-in one."""
    kept = next((each for each in await family_of(request).decks(game) if each.id == deck), None)
    fields = kept.model_dump() if kept else {"id": new_id(), "cards": dict(catalog.ruleset(game).built_in_deck)}
    return await _draw(request, game, Draft(**fields))


@router.post("/deck-editor/{game}")
async def editor_with_draft(request: Request, game: GameName, draft: Draft) -> HTMLResponse:
    return await _draw(request, game, draft)


@router.post("/deck-editor/{game}/keep")
async def keep_deck(request: Request, game: GameName, draft: Draft) -> Response:
    cards = dict(catalog.ruleset(game).checked_deck(draft.cards))
    name = draft.name or translator(language_of(request)).gettext("Our box")
    deck = NamedDeck(id=draft.id, game=game, name=name, cards=cards, options=_options(game, draft), changed=now())
    await (await family_to_change(request)).keep({f"deck/{deck.id}": deck})
    return Response(status_code=204)


@router.delete("/deck-editor/{game}/{id_}")
async def delete_deck(request: Request, game: GameName, id_: Id) -> Response:
    await (await family_to_change(request)).keep({}, delete=[f"deck/{id_}"])
    return Response(status_code=204)


@router.post("/deck-editor/{game}/file")
async def deck_as_file(game: GameName, draft: Draft) -> Response:
    deck = catalog.ruleset(game).checked_deck(draft.cards)
    return Response(deck_file_text(game, deck, _options(game, draft)), media_type="text/csv")


@router.post("/upload/deck/{game}/draft")
async def deck_from_file(request: Request, game: GameName) -> dict[str, Any]:
    """The body is the file. `notes` says what was assumed in reading it."""
    return await site_of(request).tables.workers.files(partial(_read, game, await request.body()))


def _read(game: str, content: bytes) -> dict[str, Any]:
    deck, options, notes = parse_deck_file(game, content, playable=False)
    return {"cards": dict(deck), "options": dict(options), "notes": list(notes)}


def _options(game: str, draft: Draft) -> dict[str, Any]:
    checks = catalog.ruleset(game).deck_options
    if not draft.options.keys() <= checks.keys():
        raise OptionError(f"a deck of {game} has only these options: {', '.join(checks) or 'none'}")
    return {name: checks[name](value) for name, value in draft.options.items()}


def _faults(game: str, draft: Draft) -> dict[int, GameError]:
    """By the number of players that cannot use it, even with the smallest goal."""
    faults, goals = {}, catalog.ruleset(game).goals
    for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        try:
            catalog.setup(game, {"players": players} | ({"goal": goals.values[0]} if goals else {}), draft.cards)
        except GameError as error:
            faults[players] = error
    return faults


async def _draw(request: Request, game: str, draft: Draft) -> HTMLResponse:
    rules, language, options = catalog.ruleset(game), language_of(request), _options(game, draft)
    return page(
        request,
        "deck_editor.html",
        game=game,
        draft=draft,
        options=options,
        rules=rules,
        is_kept=any(deck.id == draft.id for deck in await family_of(request).decks(game)),
        faults=_faults(game, draft),
        smaller_goal=needed_goal(game, draft.cards),
        players=range(MIN_PLAYERS, MAX_PLAYERS + 1),
        most=MAX_CARDS,
        sprite=catalog.parts(game).art().sprite_for(options),
        words=catalog.words(game, language).with_options(options),
        game_setup=game_macros(game, "setup", language),
    )
