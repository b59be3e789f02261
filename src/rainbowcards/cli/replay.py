"""`rainbowcards replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rainbowcards.cli._arguments import Language, chosen_deck, chosen_language
from rainbowcards.cli._terminal.waiting import explained_wait
from rainbowcards.engine.errors import OptionError, printable
from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import ruleset
from rainbowcards.locale import translator

if TYPE_CHECKING:
    from rainbowcards.cli._terminal.narrator import Narrator
    from rainbowcards.engine.game import Game

EXAMPLE = "rainbowcards replay jellyfish-1.json"


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, saved at a table or in the terminal.")],
    seat: Annotated[int | None, typer.Option(metavar="N", help="Tell only what this seat saw.")] = None,
    deck: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The deck that was played with, if the record lacks it.")
    ] = None,
    language: Language = None,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print only the last line.")] = False,
) -> None:
    """Check a record and tell the game. The last line names the winners, or who is to move.

    A finished game is told with all its cards, and an unfinished one as an onlooker saw it.
    """
    language = chosen_language(language)
    cards = None if deck is None else _missing_deck(Record.load(file), deck)

    with explained_wait(language):
        from rainbowcards.cli._terminal.match import Match
        from rainbowcards.cli._terminal.narrator import Narrator

        sitting = Match.load(file, deck=cards)
    game, _ = sitting.game, translator(language).gettext
    if seat not in (None, *range(game.players)):
        raise OptionError(f"--seat cannot be {seat}; this game has seats 0 to {game.players - 1}")
    if not quiet:
        narrator = Narrator(game.name, language, [_("Seat %(seat)d") % {"seat": each} for each in range(game.players)])
        narrator.options(sitting.games[0].view(None))
        for number, played in enumerate(sitting.games, start=1):
            if standings := sitting.championship(after=number):
                print()
                narrator.round(standings)
            _tell(played, seat, narrator)
            if standings:
                narrator.standings(standings)
    print(_outcome(game, language))


def _missing_deck(record: Record, path: Path) -> dict[str, int]:
    deck = dict(chosen_deck(record.game, path) or {})
    if record.deck is not None and ruleset(record.game).checked_deck(record.deck) != deck:
        raise OptionError(f"the record has its own deck, which is not {printable(str(path))}; leave out --deck")
    return deck


def _tell(game: "Game", seat: int | None, narrator: "Narrator") -> None:
    view = game.view(seat)
    if seat is None and game.seat is None:
        accounts = zip(*(game.view(each).events for each in range(game.players)), strict=True)
        narrator.events((max(event, key=lambda told: told.card is not None) for event in accounts), None)
    else:
        narrator.events(view.events, None)
    narrator.board(view)
    if game.seat is None:
        narrator.heading(narrator.words.ending(game.view(None), narrator.names))


def _outcome(game: "Game", language: str) -> str:
    _, ngettext = translator(language).gettext, translator(language).ngettext
    if game.seat is not None:
        return _("To move: seat %(seat)d") % {"seat": game.seat}
    line = ngettext("Winner: seat %(seats)s", "Winners: seats %(seats)s", len(game.winners))
    return line % {"seats": ", ".join(map(str, game.winners))}
