"""The course of play at a terminal: rounds, turns, and the curtain between people."""

import sys
import time
from dataclasses import dataclass

from rainbowcards.cli._terminal.match import Match
from rainbowcards.cli._terminal.narrator import Narrator
from rainbowcards.cli._terminal.prompt import Quit, ask_person, read
from rainbowcards.cli._terminal.seating import display_names, opponents
from rainbowcards.cli._terminal.waiting import explained_wait
from rainbowcards.engine.errors import printable
from rainbowcards.tables.play import MAX_MOVES


@dataclass
class Audience:
    """Whose eyes the screen has, and how many of the game's events each seat has been told."""

    seat: int | None
    told: int
    told_when_last_asked: dict[int, int]


class Playing:
    def __init__(self, sitting: Match, language: str, seed: int | None, pause: float) -> None:
        self._sitting, self._seed, self._pause = sitting, seed, pause
        self._company = company = sitting.company
        self._opponents = opponents(company.people, company.bots, seed)
        self._narrator = Narrator(sitting.game.name, language, display_names(company, language))
        self._has_curtain = len(company.people) > 1 and not company.open_hands
        self._audience = self._new_audience()

    def run(self) -> None:
        """Play to the end. Raises `Quit` if the players stop first."""
        try:
            self._welcome()
            self._play_round()
            while not self._sitting.is_over:
                if self._company.people:
                    _ = self._narrator.words.gettext
                    read(_("Press Enter for the next round.") + " ", self._narrator)
                self._sitting.deal_next_round(self._seed)
                self._audience = self._new_audience()
                self._play_round()
        except (Quit, KeyboardInterrupt):
            if self._has_curtain and self._audience.seat is not None and self._sitting.game.seat is not None:
                self._narrator.paint.clear()
            raise

    def _welcome(self) -> None:
        narrator, company = self._narrator, self._company
        narrator.options(self._sitting.game.view(None))
        levels = [""] * len(company.people) + [f" ({printable(bot)})" for bot in company.bots]
        for seat, (name, level) in enumerate(zip(narrator.names, levels, strict=True)):
            print(f"  {narrator.words.option_value('first', seat)}: {name}{level}")
        print(narrator.words.goal)

    def _new_audience(self) -> Audience:
        """A resumed game is told from each person's last move on."""
        game, people = self._sitting.game, range(len(self._company.people))
        last_moves = dict.fromkeys(people, 0) | {step.seat: step.events_before for step in game.steps}
        seat = 0 if len(people) == 1 else None
        return Audience(seat, min((last_moves[person] for person in people), default=0), last_moves)

    def _play_round(self) -> None:
        game, narrator = self._sitting.game, self._narrator
        if standings := self._sitting.championship():
            print()
            narrator.round(standings)
        while (seat := game.seat) is not None:
            if len(game.steps) >= MAX_MOVES:
                _ = narrator.words.gettext
                print(_("This game has gone on too long, so it stops unfinished."))
                raise Quit
            if seat in self._opponents:
                self._bots_move(seat)
            else:
                self._persons_move(seat)
        self._tell_news()
        narrator.board(game.view(None))
        narrator.heading(narrator.words.ending(game.view(self._you), narrator.names))
        if standings := self._sitting.championship():
            narrator.standings(standings)

    def _bots_move(self, seat: int) -> None:
        """Every move takes the same pause, so that a quick answer to a steal does not give the bot's hand away."""
        self._tell_news()
        due = time.monotonic() + self._pause
        with explained_wait(self._narrator.words.language):
            move = self._opponents[seat].choose(self._sitting.game.view(seat))
        time.sleep(max(0, due - time.monotonic()))
        self._sitting.game.play(move)

    def _persons_move(self, seat: int) -> None:
        audience = self._audience
        if self._has_curtain and audience.seat != seat:
            self._draw_curtain(seat)
        audience.seat = seat
        self._tell_news()
        audience.told_when_last_asked[seat] = audience.told
        self._sitting.game.play(ask_person(self._sitting.game.view(seat), seat, self._narrator))

    def _draw_curtain(self, seat: int) -> None:
        narrator, audience = self._narrator, self._audience
        _ = narrator.words.gettext
        if audience.seat is not None:
            narrator.paint.clear()
        audience.seat = None
        narrator.heading(_("Pass the screen. Next to play: %(name)s") % {"name": narrator.names[seat]})
        read(_("Press Enter to see your cards.") + " ", narrator)
        audience.told = audience.told_when_last_asked[seat]

    @property
    def _you(self) -> int | None:
        """Where several people look on together, nobody is called "you"."""
        is_private = self._has_curtain and self._sitting.game.seat is not None
        return self._audience.seat if is_private or len(self._company.people) == 1 else None

    def _tell_news(self) -> None:
        view = self._sitting.game.view(self._audience.seat)
        self._narrator.events(view.events_since(self._audience.told), self._you)
        self._audience.told = view.event_count
        sys.stdout.flush()
