"""`rainbowcards simulate`."""

import json

import typer

from rainbowcards.cli import _lab
from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, options_with_players, with_deck
from rainbowcards.lab import DEFAULT_MAX_MOVES

EXAMPLE = "rainbowcards simulate jellyfish --players 2 --bots hard,medium --rotate --games 1000 --seed 1"


def command(
    game: GameName,
    players: _lab.Players = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    bots: _lab.Bots = "medium",
    rotate: _lab.Rotate = False,
    games: _lab.Games = 1000,
    seed: _lab.Seed = None,
    max_moves: _lab.MaxMoves = DEFAULT_MAX_MOVES,
    workers: _lab.Workers = None,
    scheduler: _lab.Scheduler = None,
    as_json: _lab.AsJson = False,
) -> None:
    """Let bots play many games, and count who wins. Ctrl-C prints the result so far."""
    from rainbowcards.lab.experiment import experiment
    from rainbowcards.lab.running import Runner
    from rainbowcards.lab.simulation import Interrupted, simulated

    options, cards = with_deck(game, options_with_players(players, option), deck)
    try:
        with _lab.progress_bar(games) as progress:
            plan = experiment(game, options, deck=cards, bots=bots, rotate=rotate, seed=seed, max_moves=max_moves)
            result, interrupted = simulated(plan, games, Runner(workers, scheduler, progress)), False
    except Interrupted as stop:
        result, interrupted = stop.result, True
    print(json.dumps(result.to_dict() | {"interrupted": interrupted}) if as_json else result)
    if interrupted:
        typer.echo(f"Stopped after {result.games:,} of {games:,} games.", err=True)
        raise typer.Exit(_lab.STOPPED_BY_CTRL_C)
