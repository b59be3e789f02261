"""`rainbowcards compare`."""

from pathlib import Path
from typing import Annotated, TypeVar

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, game_options, options_with_players, with_deck
from rainbowcards.engine.errors import OptionError
from rainbowcards.lab import DEFAULT_MAX_MOVES
from rainbowcards.lab.extras import need_extra

T = TypeVar("T")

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
    vs_deck: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="The deck that B has instead.")] = None,
    vs_bots: Annotated[
        list[str] | None, typer.Option(metavar="LEVEL[,LEVEL...]", help="The bots that B has instead.")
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
    """Compare two decks, option sets or bots. It says which is fairer, shorter or luckier.

    Side A is what the plain flags describe. Side B is the same, but for the flags that begin with --vs.
    Both play on the same seeds.
    """
    need_extra("lab", "a comparison")
    from rainbowcards.lab.experiment import experiment
    from rainbowcards.lab.reports.comparison import check_players, comparison, runs
    from rainbowcards.lab.reports.files import check_destinations
    from rainbowcards.lab.running import Runner

    options, changes = options_with_players(players, option), game_options(vs_option, "--vs-option")
    b_deck, b_bots = _only(vs_deck, "--vs-deck"), _only(vs_bots, "--vs-bots")
    decks = (deck, b_deck or deck)
    a_options, a_cards = with_deck(game, options, deck)
    b_options, b_cards = with_deck(game, options | changes, b_deck) if b_deck else (a_options | changes, a_cards)
    a = experiment(game, a_options, deck=a_cards, bots=bots, seed=seed, max_moves=max_moves)
    check_players(a, changes)
    b = experiment(
        game,
        b_options,
        deck=b_cards,
        bots=bots if b_bots is None else b_bots,
        seed=a.seed,
        max_moves=max_moves,
    )
    check_destinations(out or [], decks)
    with _lab.progress_bar(2 * games * len(runs(a, b))) as progress:
        names = [path.name if path else None for path in decks]
        document = comparison(a, b, games, Runner(workers, scheduler, progress), names)
    _lab.deliver(document, out or [], as_json)


def _only(values: list[T] | None, flag: str) -> T | None:
    if values and len(set(values)) > 1:
        raise OptionError(f"{flag} has two values, but there is one side B; keep one")
    return values[0] if values else None
