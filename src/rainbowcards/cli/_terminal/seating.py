"""Who sits where at a terminal: people, built-in bots and bots of their own."""

import sys
from collections.abc import Sequence

from rainbowcards.bots.built_in import make_bot
from rainbowcards.bots.custom import ask
from rainbowcards.bots.entrants import entrant
from rainbowcards.cli._terminal.match import Match, Players
from rainbowcards.engine.errors import BotError, OptionError, quoted
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.locale import N_, translator
from rainbowcards.tables.opponents import STAND_IN

USUAL_BOT = "easy"
NICKNAMES = (N_("Fox"), N_("Owl"), N_("Frog"), N_("Bear"))


def seated(people: str | None, bots: str | None, players: int | None) -> tuple[list[str], list[str]]:
    """The people's names, which may be empty, and the bots. Together they fill the seats."""
    levels = [] if bots is None else [level.strip() for level in bots.split(",")]
    if people is None:
        names = [] if players == len(levels) else [""]
    elif people.strip() in map(str, range(MAX_PLAYERS + 1)):
        names = [""] * int(people)
    elif people.strip().isdecimal():
        raise OptionError(f"--people cannot be {quoted(people)}; give 0 to {MAX_PLAYERS}, or names such as Ana,Ben")
    else:
        names = people.split(",")
    seats = max(MIN_PLAYERS, len(names) + len(levels)) if players is None else players
    if seats not in range(MIN_PLAYERS, MAX_PLAYERS + 1):
        raise OptionError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {quoted(seats)}")
    if len(levels) <= 1:
        levels = (levels or [USUAL_BOT]) * max(seats - len(names), len(levels))
    if len(names) + len(levels) != seats:
        raise OptionError(f"the game has {seats} seats, but --people fills {len(names)} and --bots {len(levels)}")
    return names, levels


def resumed(saved: Match, game: str, people: str | None, bots: str | None, open_hands: bool) -> Match:
    """The saved seats stay, unless flags fill them anew."""
    if saved.game.name != game:
        raise OptionError(f"the record is a game of {saved.game.name}, not {quoted(game)}")
    names, levels, players = saved.company.people, saved.company.bots, saved.game.players
    if people is not None or not (names or levels):
        names, levels = seated(people, bots, players)
    elif bots is not None:
        levels = seated(str(len(names)), bots, players)[1]
    else:
        _check_saved_seats(saved.company, players)
    seats = {"people": names, "bots": levels, "open_hands": open_hands or saved.company.open_hands}
    return Match(saved.company.model_copy(update=seats), saved.games)


def _check_saved_seats(company: Players, players: int) -> None:
    if len(company.people) + len(company.bots) != players:
        raise OptionError(f"the record does not say who has its {players} seats; give --people and --bots")
    for bot in company.bots:
        if ":" in bot:
            raise OptionError(
                f"the record has the bot {quoted(bot)}, and a file is never trusted to name code to run; "
                "if it is yours, give it again with --bots"
            )


def display_names(company: Players, language: str) -> list[str]:
    _ = translator(language).gettext
    people = [name or _(NICKNAMES[seat]) for seat, name in enumerate(company.people)]
    seats = range(len(people), len(people) + len(company.bots))
    names = people + [_("Robot %(seat)d") % {"seat": seat} for seat in seats]
    return [f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names)]


class Opponent:
    """A built-in level, or someone's own bot, for which `STAND_IN` takes over if it ever fails."""

    def __init__(self, name: str, seed: int | None) -> None:
        named = entrant(name)
        self._name = name
        self._own = named.make(seed) if named.level is None else None
        self._built_in = make_bot(STAND_IN if named.level is None else named.name, seed)

    def choose(self, view: View) -> Move:
        if self._own is not None:
            try:
                return ask(self._own, self._name, view)
            except BotError as error:
                self._own = None
                print(f"rainbowcards: {error}; {STAND_IN} takes over", file=sys.stderr)
        return self._built_in.choose(view)


def opponents(people: Sequence[str], bots: Sequence[str], seed: int | None) -> dict[int, Opponent]:
    """By seat. Their seeds are far from those of the rounds, which count up from `seed`."""
    return {
        seat: Opponent(name, None if seed is None else (seed + 1000 * (seat + 1)) % 2**32)
        for seat, name in enumerate(bots, start=len(people))
    }
