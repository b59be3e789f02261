"""`rainbowcards play`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rainbowcards.cli._arguments import (
    DeckFile,
    GameName,
    GameOptions,
    Language,
    chosen_language,
    options_with_players,
    with_deck,
)
from rainbowcards.engine.errors import OptionError, printable
from rainbowcards.games.catalog import setup

EXAMPLE = "rainbowcards play rainbow --people Ana,Ben --bots easy -o rainbows=4"

PAUSE_SECONDS, LONGEST_PAUSE = 0.6, 60


def command(
    game: GameName,
    people: Annotated[
        str | None, typer.Option(metavar="N|NAME,...", help="How many people, or their names. By default, one.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="LEVEL[,LEVEL...]",
            help="They sit after the people: random, easy (the default), medium, hard, expert, or module:name.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help="2, 3 or 4. Bots fill the free seats.")] = None,
    option: GameOptions = None,
    deck: DeckFile = None,
    championship: Annotated[int | None, typer.Option(metavar="3|7", help="Play so many rounds of Rainbow.")] = None,
    prize: Annotated[str | None, typer.Option(metavar="TEXT", help="What the champion gets.")] = None,
    open_hands: Annotated[bool, typer.Option("--open-hands", help="No curtain between people.")] = False,
    language: Language = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same cards and bots every time.")] = None,
    pause: Annotated[
        float | None, typer.Option(metavar="SECONDS", help=f"For a bot's move. {PAUSE_SECONDS}, or 0 through a pipe.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the record here, finished or not.")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Play on from a record.")] = None,
) -> None:
    """Play a game in the terminal. Quitting or Ctrl-C saves it, to be resumed."""
    language = chosen_language(language)
    if pause is None:
        pause = PAUSE_SECONDS if sys.stdout.isatty() else 0
    if not 0 <= pause <= LONGEST_PAUSE:
        raise OptionError(f"--pause cannot be {pause:g}; give 0 to {LONGEST_PAUSE} seconds")
    if save is not None and save.exists() and not (resume and resume.exists() and save.samefile(resume)):
        raise OptionError(f"{printable(str(save))} is already there; choose another name, or play on with --resume")

    if resume is None and prize is not None and championship is None:
        raise OptionError("--prize is for a championship; add --championship 3 or --championship 7")
    fixed = {"players": players, "option": option, "deck": deck, "championship": championship, "prize": prize}
    if resume is not None and (given := [flag for flag, value in fixed.items() if value is not None]):
        raise OptionError(f"--{given[0]} cannot change a game that has begun; leave it out, or leave out --resume")

    from rainbowcards.bots.warming import compiling_in_background
    from rainbowcards.cli._terminal.match import Match, Players
    from rainbowcards.cli._terminal.playing import play
    from rainbowcards.cli._terminal.seating import resumed, seated
    from rainbowcards.engine.game import Game

    with compiling_in_background():
        if resume is None:
            options = options_with_players(players, option)
            names, levels = seated(people, bots, options.get("players"))
            start = setup(game, *with_deck(game, options | {"players": len(names) + len(levels)}, deck))
            who = Players(people=names, bots=levels, open_hands=open_hands, rounds=championship, prize=prize or "")
            match = Match(who.checked(game), [Game(start, seed)])
        else:
            match = resumed(Match.load(resume), game, people, bots, open_hands)
        play(match, is_resumed=resume is not None, path=save or resume, language=language, seed=seed, pause=pause)
