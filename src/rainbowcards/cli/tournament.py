"""`rainbowcards tournament`."""

import json
from math import comb
from typing import Annotated

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, options_with_players, with_deck
from rainbowcards.games.catalog import ruleset
from rainbowcards.lab import DEFAULT_MAX_MOVES

EXAMPLE = "rainbowcards tournament jellyfish --bots random,easy,medium --games 1000"


def command(
    game: GameName,
    bots: Annotated[
        str,
        typer.Option(metavar="LEVEL,LEVEL[,...]", help="random, easy, medium, hard, expert, beginner, or module:name."),
    ],
    players: _lab.Players = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    games: Annotated[int, typer.Option(metavar="N", help="How many games each pair plays.")] = 1000,
    seed: _lab.Seed = None,
    max_moves: _lab.MaxMoves = DEFAULT_MAX_MOVES,
    workers: _lab.Workers = None,
    scheduler: _lab.Scheduler = None,
    as_json: _lab.AsJson = False,
) -> None:
    """Rate bots in a round robin. Each pair plays with its seats rotated."""
    from rainbowcards.lab.round_robin import tournament
    from rainbowcards.lab.simulation import Interrupted

    options, cards = with_deck(game, options_with_players(players, option), deck)
    checked, names, interrupted = ruleset(game).checked_options(options), bots.split(","), False
    try:
        with _lab.progress_bar(games * comb(len(names), 2)) as progress:
            result = tournament(
                game,
                names,
                games=games,
                seed=seed,
                deck=cards,
                max_moves=max_moves,
                workers=workers,
                scheduler=scheduler,
                progress=progress,
                **checked,
            )
    except Interrupted as stop:
        result, interrupted = stop.result, True
    _lab.show(f"{json.dumps(result.to_dict() | {'interrupted': interrupted}) if as_json else result}\n")
    if interrupted:
        typer.echo("Stopped before all pairs had played.", err=True)
        raise typer.Exit(_lab.STOPPED_BY_CTRL_C)
