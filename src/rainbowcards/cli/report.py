"""`rainbowcards report`."""

from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, options_with_players, with_deck
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.extras import need_extra

EXAMPLE = "rainbowcards report jellyfish --players 4 --deck mine.csv --out report.html --out figures.csv"


def command(
    game: GameName,
    out: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Save as .html, .csv or .json. Repeat for more.  [default: GAME-report.html]"
        ),
    ] = None,
    players: _lab.Players = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    bots: _lab.Bots = "medium",
    games: _lab.Games = 10_000,
    challengers: Annotated[
        str, typer.Option(metavar="LEVEL[,LEVEL...]", help="Each replaces the first bot, to show what skill gains.")
    ] = "random,hard",
    challenger_games: Annotated[
        int | None, typer.Option(metavar="N", help="For each challenger. By default, a tenth of --games, or 100.")
    ] = None,
    seed: _lab.Seed = None,
    max_moves: _lab.MaxMoves = DEFAULT_MAX_MOVES,
    workers: _lab.Workers = None,
    scheduler: _lab.Scheduler = None,
    as_json: _lab.AsJson = False,
) -> None:
    """Measure a game's fairness, length and luck. It also says what the special cards do."""
    need_extra("lab", "a report")
    from rainbowcards.lab.experiment import experiment
    from rainbowcards.lab.reports.files import check_destinations
    from rainbowcards.lab.reports.report import report, study
    from rainbowcards.lab.running import Runner

    options, cards = with_deck(game, options_with_players(players, option), deck)
    base = experiment(game, options, deck=cards, bots=bots, seed=seed, max_moves=max_moves)
    plan = study(base, games, challengers.split(","), challenger_games)
    paths = out or ([] if as_json else [Path(f"{game}-report.html")])
    check_destinations(paths, [deck])
    with _lab.progress_bar(plan.all_games) as progress:
        document = report(plan, Runner(workers, scheduler, progress), deck.name if deck else None)
    _lab.deliver(document, paths, as_json)
