"""`rainbowcards print`: a game as a PDF to print, cut out and play."""

from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.cli._arguments import DeckFile, GameName, GameOptions, options_with_players, with_deck
from rainbowcards.engine.errors import OptionError, printable
from rainbowcards.locale import LANGUAGES

EXAMPLE = "rainbowcards print jellyfish --out jellyfish.pdf --paper letter"


def command(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="Where to save the PDF.")],
    players: Annotated[int | None, typer.Option(metavar="N", help="By default, the rules are for any number.")] = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of your paper.")] = "a4",
    language: Annotated[
        str | None, typer.Option(metavar="|".join(LANGUAGES), help="Of the rules page. By default, one in each.")
    ] = None,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="White grounds and paler colours.")] = False,
    backs: Annotated[bool, typer.Option(help="Follow each page of cards with their backs.")] = True,
) -> None:
    """Save a game as a PDF to print and cut out. It has every card, and rules that follow the deck and options."""
    from rainbowcards.printing import print_and_play

    shown = printable(str(out))
    options, cards = with_deck(game, options_with_players(players, option), deck)
    if deck and deck.resolve() == out.resolve():
        raise OptionError(f"--out {shown} would overwrite the deck; choose a name that ends in .pdf")
    pdf = print_and_play(
        game, deck=cards, options=options, paper=paper, language=language, ink_saving=ink_saving, backs=backs
    )
    try:
        out.write_bytes(pdf)
    except OSError as error:
        cause = (error.strerror or "unknown error").lower()
        raise OptionError(
            f"cannot save {shown}: {cause}; give --out a file in a folder that you can write to"
        ) from error
    sides = "on both sides, flipping on the long edge" if backs else "on one side"
    typer.echo(f"Saved {shown}. Print it at actual size, {sides}.")
