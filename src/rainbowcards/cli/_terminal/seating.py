"""Who sits where at a terminal: people, built-in bots and bots of their own."""

import sys

from rainbowcards.bots.built_in import Bot, BuiltInBot, make_bot
from rainbowcards.bots.custom import ask
from rainbowcards.bots.named_bots import named_bot
from rainbowcards.cli._terminal.match import Match, Players
from rainbowcards.engine.errors import BotError, OptionError, quoted
from rainbowcards.engine.limits import MAX_PLAYERS, MIN_PLAYERS
from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.locale import N_, translator
from rainbowcards.tables.opponents import STAND_IN, Question

USUAL_BOT = "easy"
NICKNAMES = (N_("Fox"), N_("Owl"), N_("Frog"), N_("Bear"))


def seated(people: str | None, bots: str | None, players: int | None) -> tuple[list[str], list[str]]:
    """The people's names, which may be empty, and the bots. Together they fill the seats."""
    levels = [] if bots is None else [level.strip() for level in bots.split(",")]
    if "beginner" in map(str.lower, levels):
        raise OptionError('the bot "beginner" is a model of a child for the lab; to play, choose easy')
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
    names, levels, seats = saved.players.people, saved.players.bots, saved.game.players
    if people is not None or not (names or levels):
        names, levels = seated(people, bots, seats)
    elif bots is not None:
        levels = seated(str(len(names)), bots, seats)[1]
    else:
        _check_saved_seats(saved.players, seats)
    changes = {"people": names, "bots": levels, "open_hands": open_hands or saved.players.open_hands}
    return Match(saved.players.model_copy(update=changes).checked(game), saved.games)


def _check_saved_seats(players: Players, seats: int) -> None:
    if len(players.people) + len(players.bots) != seats:
        raise OptionError(f"the record does not say who has its {seats} seats; give --people and --bots")
    for bot in players.bots:
        if ":" in bot:
            raise OptionError(
                f"the record has the bot {quoted(bot)}, and a file is never trusted to name code to run; "
                "if it is yours, give it again with --bots"
            )


def display_names(players: Players, language: str) -> list[str]:
    _ = translator(language).gettext
    people = [name or _(NICKNAMES[seat]) for seat, name in enumerate(players.people)]
    seats = range(len(people), len(people) + len(players.bots))
    names = people + [_("Robot %(seat)d") % {"seat": seat} for seat in seats]
    return [f"{name} ({seat})" if names.count(name) > 1 else name for seat, name in enumerate(names)]


class Bots:
    """The bots of a match. Each keeps its seat, and its luck, through all the rounds."""

    def __init__(self, players: Players, seed: int | None) -> None:
        """The bots' seeds are far from those of the rounds, which count up from `seed`."""
        self._own: dict[int, Bot] = {}
        self._built_in: dict[int, BuiltInBot] = {}
        for seat, name in enumerate(players.bots, start=len(players.people)):
            own_seed, named = None if seed is None else (seed + 1000 * (seat + 1)) % 2**32, named_bot(name)
            if named.level is None:
                self._own[seat] = named.make(own_seed)
            level = STAND_IN if named.level is None else named.name
            self._built_in[seat] = make_bot(level, own_seed)

    async def choose(self, question: Question, view: View) -> Move:
        seat = question.seat
        if question.number not in self._own or seat.failed_bot:
            return self._built_in[question.number].choose(view)
        try:
            return ask(self._own[question.number], str(seat.level), view)
        except BotError as error:
            print(f"rainbowcards: {error}; {STAND_IN} takes over", file=sys.stderr)
            raise
