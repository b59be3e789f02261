"""`rainbowcards deck`: the built-in deck to edit, or a check of your own."""

from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.cli._arguments import DeckFile, GameName, with_deck
from rainbowcards.engine.errors import OptionError
from rainbowcards.games.catalog import ruleset

EXAMPLE = "rainbowcards deck jellyfish > my-deck.csv"


def command(
    game: GameName,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="A deck to check: CSV, XLSX, ODS or XLS.")] = None,
    deck_file: DeckFile = None,
) -> None:
    """Print the built-in deck, or check your own. FILE is printed tidied, as CSV."""
    from rainbowcards.decks import deck_file_text, who_cannot_play

    if file and deck_file:
        raise OptionError("FILE and --deck both name a deck; give one of them")
    options, deck = with_deck(game, {}, file or deck_file)
    typer.echo(deck_file_text(game, deck, options), nl=False)
    for players, reason in who_cannot_play(game, ruleset(game).checked_deck(deck)).items():
        typer.echo(f"Not for {players} players: {reason}.", err=True)
