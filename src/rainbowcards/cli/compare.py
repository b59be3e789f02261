"""`rainbowcards compare`."""

from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, chosen_deck, game_options
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.extras import need_extra

EXAMPLE = "rainbowcards compare rainbow --players 3 --vs-option rain=hard --out rain.html"


def command(
    game: GameName,
    players: _lab.Players = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    bots: _lab.Bots = "medium",
    vs_option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option that B has instead. Repeat for more.")
    ] = None,
    vs_deck: Annotated[Path | None, typer.Option(metavar="FILE", help="The deck that B has instead.")] = None,
    vs_bots: Annotated[
        str | None, typer.Option(metavar="LEVEL[,LEVEL...]", help="The bots that B has instead.")
    ] = None,
    out: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Also save as .html, .csv or .json. Repeat for more.")
    ] = None,
    games: _lab.Games = 10_000,
    seed: _lab.Seed = None,
    max_moves: _lab.MaxMoves = DEFAULT_MAX_MOVES,
    workers: _lab.Workers = None,
    scheduler: _lab.Scheduler = None,
    as_json: _lab.AsJson = False,
) -> None:
    """Compare two decks, option sets or bots. It says whether the difference is real.

    Side A is what the plain flags describe. Side B is the same, but for the flags that begin with --vs.
    Both play on the same seeds.
    """
    need_extra("lab", "a comparison")
    from rainbowcards.lab.experiment import experiment
    from rainbowcards.lab.reports.comparison import comparison
    from rainbowcards.lab.reports.files import check_destinations
    from rainbowcards.lab.running import Runner

    options, decks = _lab.options_with_players(players, option), (deck, vs_deck or deck)
    a = experiment(game, options, deck=chosen_deck(game, deck), bots=bots, seed=seed, max_moves=max_moves)
    b = experiment(
        game,
        options | game_options(vs_option),
        deck=chosen_deck(game, vs_deck) if vs_deck else a.deck,
        bots=bots if vs_bots is None else vs_bots,
        seed=a.seed,
        max_moves=max_moves,
    )
    check_destinations(out or [], decks)
    with _lab.progress_bar(2 * games) as progress:
        names = [path.name if path else None for path in decks]
        document = comparison(a, b, games, Runner(workers, scheduler, progress), names)
    _lab.deliver(document, out or [], as_json)
