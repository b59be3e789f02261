"""`rainbowcards replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rainbowcards.cli._arguments import Language, chosen_language, with_deck
from rainbowcards.engine.errors import OptionError, printable
from rainbowcards.engine.record import Record
from rainbowcards.games.catalog import ruleset
from rainbowcards.locale import translator

if TYPE_CHECKING:
    from rainbowcards.cli._terminal.match import Match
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

    from rainbowcards.bots.warming import compiling_in_background
    from rainbowcards.cli._terminal.match import Match

    with compiling_in_background():
        match = Match.load(file, deck=cards)
        if seat not in (None, *range(match.game.players)):
            raise OptionError(f"--seat cannot be {seat}; this game has seats 0 to {match.game.players - 1}")
        if not quiet:
            _tell_match(match, seat, language)
        print(_outcome(match.game, language))


def _missing_deck(record: Record, path: Path) -> dict[str, int]:
    deck = dict(with_deck(record.game, record.options, path)[1] or {})
    if record.deck is not None and ruleset(record.game).checked_deck(record.deck) != deck:
        raise OptionError(f"the record has its own deck, which is not {printable(str(path))}; leave out --deck")
    return deck


def _tell_match(match: "Match", seat: int | None, language: str) -> None:
    from rainbowcards.cli._terminal.narrator import Narrator

    _ = translator(language).gettext
    names = [_("Seat %(seat)d") % {"seat": each} for each in range(match.game.players)]
    narrator = Narrator(match.game.name, language, names, match.game.options)
    narrator.options(match.games[0].view(None))
    for number, game in enumerate(match.games, start=1):
        print()
        if championship := match.championship(after=number):
            narrator.round(championship)
        _tell_game(game, seat, narrator)
        if championship:
            narrator.scores(championship)


def _tell_game(game: "Game", seat: int | None, narrator: "Narrator") -> None:
    view = game.view(seat)
    if seat is None and game.seat is None:
        accounts = zip(*(game.view(each).events for each in range(game.players)), strict=True)
        events = tuple(max(event, key=lambda told: told.card is not None) for event in accounts)
    else:
        events = view.events
    narrator.deal(events)
    narrator.events(events, None)
    narrator.board(view)
    if game.seat is None:
        narrator.heading(narrator.words.ending(game.view(None), narrator.names))


def _outcome(game: "Game", language: str) -> str:
    _, ngettext = translator(language).gettext, translator(language).ngettext
    if game.seat is not None:
        return _("To move: seat %(seat)d") % {"seat": game.seat}
    if not game.winners:
        return _("Winners: none")
    line = ngettext("Winner: seat %(seats)s", "Winners: seats %(seats)s", len(game.winners))
    return line % {"seats": ", ".join(map(str, game.winners))}
