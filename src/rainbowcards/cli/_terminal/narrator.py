"""A game told on standard output: sentences, each with a picture of its card, and the board."""

import textwrap
from collections.abc import Iterable, Sequence
from functools import cache

from rainbowcards.engine.notation import Event
from rainbowcards.engine.ruleset import Options
from rainbowcards.engine.view import View
from rainbowcards.games.catalog import parts, ruleset, words
from rainbowcards.locale import listed
from rainbowcards.parts.terminal import Paint
from rainbowcards.tables.championship import Championship

WIDEST_PROSE = 100


class Narrator:
    def __init__(self, game: str, language: str, names: Sequence[str], options: Options | None = None) -> None:
        self._options = options or {}
        self.words, self.names = words(game, language).with_options(self._options), names
        self._art = parts(game).terminal()
        self.paint = Paint(self._art.symbols)
        self.card = cache(self._card)
        self._line = cache(self._event_line)

    def heading(self, text: str) -> None:
        print(self.paint.styled(text, "bold"))

    def prose(self, text: str, indent: str = "") -> None:
        width = max(20, min(self.paint.width - 1, WIDEST_PROSE))
        print(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent))

    def options(self, view: View) -> None:
        self.heading(self.words.title)
        for name, value in view.options.items():
            if name == "goal":
                said = ", ".join(f"{who} ({goal})" for who, goal in zip(self.names, view.board.goals, strict=True))
            else:
                said = self.names[value] if name == "first" else self.words.option_value(name, value)
            if name != "players":
                print(f"  {self.words.option(name)}: {said}")

    def events(self, events: Iterable[Event], viewer: int | None) -> None:
        for event in events:
            if event.kind == "turn":
                print()
            elif event.kind != "win" and (line := self._line(event, viewer)):  # the ending tells the win
                print(line)

    def deal(self, events: Sequence[Event]) -> None:
        """Each seat's first cards, as far as the events show them."""
        ngettext, prefixes = self.words.ngettext, self._art.dealt
        for seat, name in enumerate(self.names):
            if dealt := [event for event in events if event.kind in prefixes and event.seat == seat]:
                line = ngettext("%(name)s is dealt %(count)d card.", "%(name)s is dealt %(count)d cards.", len(dealt))
                print(line % {"name": name, "count": len(dealt)})
                for card in sorted(prefixes[event.kind] + event.card for event in dealt if event.card):
                    print(f"  {self.card(card)} {self.words.card(card)}")

    def board(self, view: View) -> None:
        print(
            self.paint.rule(),
            *self._art.board(view, self.words, self.names, self.paint),
            self.paint.rule(),
            sep="\n",
        )

    def round(self, championship: Championship) -> None:
        _ = self.words.gettext
        self.heading(_("Round %(round)d of %(rounds)d") % {"round": championship.round, "rounds": championship.rounds})

    def scores(self, championship: Championship) -> None:
        _, ngettext = self.words.gettext, self.words.ngettext
        for name, score in zip(self.names, championship.scores, strict=True):
            points = ngettext("%(name)s has %(count)d point.", "%(name)s has %(count)d points.", score)
            print("  " + points % {"name": name, "count": score})
        if champions := [self.names[seat] for seat in championship.champions]:
            cheer = ngettext("%(names)s wins the championship!", "%(names)s share the championship!", len(champions))
            self.heading(cheer % {"names": listed(champions, self.words.language)})
        if championship.prize:
            print(_("The prize: %(prize)s") % {"prize": championship.prize})

    def rules(self, view: View) -> None:
        """The rules of this game's options, but for how to lay out real cards."""
        first, goal_option = view.options["first"], ruleset(view.game).goals
        goals = goal_option.by_seat(view.options) if goal_option else []
        for section in self.words.rules_for(view.deck, view.options, goals[first:] + goals[:first]):
            if not section.layout:
                self.heading(section.heading)
                for paragraph in section.paragraphs:
                    self.prose(paragraph, "  ")

    def _card(self, name: str) -> str:
        return self._art.card(name, self.paint, self._options)

    def _event_line(self, event: Event, viewer: int | None) -> str:
        sentence = self.words.event(event, self.names, viewer)
        return f"{sentence} {self.card(event.card)}" if sentence and event.card else sentence
