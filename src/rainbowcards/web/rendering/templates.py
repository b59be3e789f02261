"""Templates, in the language of the device that asks."""

import time
from functools import cache, lru_cache
from typing import Annotated, Any, Literal

from fastapi import Depends, HTTPException
from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection

from rainbowcards.art import sounds
from rainbowcards.art.common import COMMON
from rainbowcards.art.sprites import Sprite
from rainbowcards.games import catalog
from rainbowcards.locale import LANGUAGES, closest_language, translator
from rainbowcards.parts.page import Page
from rainbowcards.web.rendering.compiler import QuickCodeGenerator, gettext_functions
from rainbowcards.web.rendering.refusals import REFUSALS
from rainbowcards.web.site import site_of


async def _known_game(game: str) -> str:
    if game not in catalog.NAMES:
        raise HTTPException(404)
    return game


GameName = Annotated[str, Depends(_known_game)]


def language_of(request: HTTPConnection) -> str:
    """The language chosen on this device, or else the one that its browser likes best."""
    wishes = [wish.partition(";") for wish in request.headers.get("accept-language", "").split(",")]
    wishes.sort(key=lambda wish: wish[2].strip().removeprefix("q=") or "1", reverse=True)
    return closest_language(request.cookies.get("language", ""), *(tag for tag, _, _ in wishes))


def sprite_named(name: str) -> Sprite:
    return COMMON if name == COMMON.name else catalog.parts(name).art().sprite


@cache
def page_of(game: str) -> Page:
    return catalog.parts(game).page()


@lru_cache(maxsize=4096)
def art(sprite: Sprite | str, name: str, css_class: str = "") -> Markup:
    return Markup((sprite_named(sprite) if isinstance(sprite, str) else sprite).use(name, css_class))


def icon(name: str) -> Markup:
    return art("common", f"icon-{name}", "icon")


@cache
def templates(language: str) -> Environment:
    games = {name: FileSystemLoader(parts.folder / "page") for name, parts in catalog.GAMES.items()}
    environment = Environment(
        loader=ChoiceLoader([PackageLoader("rainbowcards.web"), PrefixLoader(games)]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    environment.code_generator_class = QuickCodeGenerator
    translations = translator(language, *(parts.folder / "text" for parts in catalog.GAMES.values()))
    environment.policies["ext.i18n.trimmed"] = True
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.globals.update(
        gettext_functions(translations),
        language=language,
        LANGUAGES=LANGUAGES,
        sprite_named=sprite_named,
        page_of=page_of,
        collection_of=lambda game: catalog.parts(game).art().collection,
        art=art,
        icon=icon,
        sounds=sounds,
        utc=lambda seconds: time.strftime("%Y-%m-%dT%H:%MZ", time.gmtime(seconds)),
        refusals={reason: translations.gettext(text) for reason, text in REFUSALS.items()},
    )
    return environment


@cache
def macros_of(template: str, language: str) -> Any:
    return templates(language).get_template(template).module


@cache
def game_macros(game: str, template: Literal["board", "setup"], language: str) -> Any:
    return (
        templates(language).get_template(f"{game}/{template}.html", globals=dict(page_of(game).template_names)).module
    )


def page(request: HTTPConnection, template: str, status: int = 200, **context: Any) -> HTMLResponse:
    context |= {"root": request.scope.get("root_path", ""), "is_server": site_of(request).is_server}
    html = templates(language_of(request)).get_template(template).render(context)
    return HTMLResponse(html, status, headers={"Vary": "Accept-Language, Cookie"})


def error_page(request: HTTPConnection, status: int, reason: str) -> HTMLResponse:
    return page(request, "error.html", status, reason=reason)
