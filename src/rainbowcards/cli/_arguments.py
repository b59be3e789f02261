"""Arguments that several commands share."""

import os
from collections.abc import Mapping
from locale import getlocale
from pathlib import Path
from typing import Annotated, Any

import typer

from rainbowcards.engine.errors import OptionError, printable, quoted, suggestion
from rainbowcards.games.catalog import NAMES, ruleset
from rainbowcards.locale import LANGUAGES, closest_language

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(NAMES))]
GameOptions = Annotated[
    list[str] | None,
    typer.Option(
        "--option", "-o", metavar="NAME=VALUE", help="An option of the game, such as first=1. Repeat for more."
    ),
]
DeckFile = Annotated[Path | None, typer.Option("--deck", metavar="FILE", help="Your own deck: CSV, XLSX, ODS or XLS.")]
Language = Annotated[
    str | None, typer.Option("--language", metavar="|".join(LANGUAGES), help="By default, that of your system.")
]


def game_options(pairs: list[str] | None, flag: str = "--option") -> dict[str, Any]:
    options: dict[str, Any] = {}
    for pair in pairs or ():
        name, equals, value = (part.strip().lower() for part in pair.partition("="))
        if not equals:
            raise OptionError(f"{flag} {quoted(pair)} needs a value; write NAME=VALUE, such as first=1")
        meant = [option_value(item) for item in value.split(",")] if "," in value else option_value(value)
        if repr(options.setdefault(name.replace("-", "_"), meant)) != repr(meant):  # as True == 1
            raise OptionError(f"{flag} gives {quoted(name)} two values; keep one")
    return options


def option_value(text: str) -> bool | int | str:
    text = text.strip().lower()
    return int(text) if text.isdecimal() and len(text) < 10 else {"true": True, "false": False}.get(text, text)


def options_with_players(players: int | None, pairs: list[str] | None) -> dict[str, Any]:
    options = game_options(pairs)
    if players is not None and options.setdefault("players", players) != players:
        raise OptionError("--players and --option players=... disagree; give only one of them")
    return options


def with_deck(
    game: str, options: Mapping[str, Any], path: Path | None, *, any_goal: bool = False
) -> tuple[dict[str, Any], Mapping[str, int] | None]:
    """The options with those that a deck file carries, and its cards. What was assumed is said on standard error."""
    if path is None:
        return dict(options), None
    from rainbowcards.decks import read_deck_file

    # A deck that allows only a lower goal is refused or not once the goal is known, when the game is set up.
    goals = ruleset(game).goals
    has_own_goal = goals and (any_goal or "goal" in options or str(options.get("variant")) in goals.of_variants)
    read = read_deck_file(game, path, goal=min(goals.values) if goals and has_own_goal else None)
    for note in read.notes:
        typer.echo(f"{printable(path.name)}: {note}", err=True)
    return read.options | dict(options), read.deck


def chosen_language(language: str | None) -> str:
    if language is None:
        settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
        return closest_language(*(next(filter(None, settings), None) or getlocale()[0] or "").split(":"))
    if language not in LANGUAGES:
        raise OptionError(f"{quoted(language)} is not a language here; {suggestion(language, LANGUAGES)}")
    return language
