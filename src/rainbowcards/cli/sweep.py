"""`rainbowcards sweep`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, option_value, options_with_players, with_deck
from rainbowcards.engine.errors import OptionError, quoted
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.extras import need_extra

EXAMPLE = "rainbowcards sweep jellyfish --players 4 --vary shark=0,6,12,18,24"


def command(
    game: GameName,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=A,B,C", help="An option, a card, or a group such as shark. Goals by seat: goal=4/6,5/6."
        ),
    ],
    out: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Save as .html, .csv or .json. Repeat for more.  [default: GAME-sweep.html]"),
    ] = None,
    players: _lab.Players = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    bots: _lab.Bots = "medium",
    rotate: _lab.Rotate = False,
    games: _lab.Games = 10_000,
    seed: _lab.Seed = None,
    max_moves: _lab.MaxMoves = DEFAULT_MAX_MOVES,
    workers: _lab.Workers = None,
    scheduler: _lab.Scheduler = None,
    as_json: _lab.AsJson = False,
) -> None:
    """Vary one option, card or group of cards. It plots fairness and length for each value.

    Every value plays --games games, on the same seeds. A group is swapped with plain cards, so the deck keeps its size.
    """
    need_extra("lab", "a sweep")
    from rainbowcards.lab.reports.files import check_destinations
    from rainbowcards.lab.reports.sweep import sweep
    from rainbowcards.lab.running import Runner
    from rainbowcards.lab.varying import varied

    name, values = _name_and_values(vary)
    options, cards = with_deck(game, options_with_players(players, option), deck, any_goal=name == "goal")
    series = varied(game, name, values, options, cards, bots=bots, rotate=rotate, seed=seed, max_moves=max_moves)
    paths = out or ([] if as_json else [Path(f"{game}-sweep.html")])
    check_destinations(paths, [deck])
    with _lab.progress_bar(games * len(values)) as progress:
        document = sweep(series, games, Runner(workers, scheduler, progress), deck.name if deck else None)
    _lab.deliver(document, paths, as_json)


def _name_and_values(given: list[str]) -> tuple[str, list[Any]]:
    if len(set(given)) > 1:
        raise OptionError("a sweep varies one thing; keep one --vary")
    name, _, listing = given[0].partition("=")
    if not listing.strip():
        raise OptionError(f"--vary {quoted(given[0])} needs values; write NAME=A,B,C, such as goal=4,5,6")
    values = [[option_value(part) for part in re.split("[/;]", value)] for value in listing.split(",")]
    return name.strip().lower(), [parts if len(parts) > 1 else parts[0] for parts in values]
