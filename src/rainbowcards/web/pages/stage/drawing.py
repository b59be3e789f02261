"""The part of a table's page that changes, drawn from one device's `Screen`."""

from base64 import b64encode
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property

from markupsafe import Markup

from rainbowcards.engine.view import View
from rainbowcards.games.catalog import parts, words
from rainbowcards.tables.screens import Screen, SeatOnScreen
from rainbowcards.web.pages.stage.events import ShownEvent, shown_event
from rainbowcards.web.pages.stage.notices import notices_of
from rainbowcards.web.pages.stage.pieces import Pieces, card_art
from rainbowcards.web.rendering.labels import labels_of
from rainbowcards.web.rendering.templates import game_macros, macros_of, page_of

MOST_EVENTS = 40  # enough for a deal, or for a round of four turns in the rain
MOST_NEWS = 8


class Stage:
    """What the templates need to know. `shown` is how many events the page has already acted out, if that is known.

    `question` replaces the game's own, for a lesson or a review.
    """

    def __init__(
        self,
        screen: Screen,
        language: str,
        shown: int | None = None,
        question: str | None = None,
    ) -> None:
        assert screen.view is not None
        self.view = view = screen.view
        self.notices = notices_of(screen, language)
        self.is_seated = bool(screen.my_seats)
        is_stranger = not (self.is_seated or screen.ended or (screen.is_host and screen.status != "playing"))
        self.can_join = is_stranger and any(seat.kind == "open" for seat in screen.seats)
        if screen.players:
            screen = replace(screen, seats=screen.players)
        self.screen = screen
        self.words = words(screen.game, language).with_options(view.options)
        self.sprite = parts(screen.game).art().sprite_for(view.options)
        self.labels = labels_of(screen.seats, language)
        self.names, self.faces = self.labels.names, self.labels.faces
        self.moves = {str(move): move for move in screen.legal_moves}
        self.playing = screen.status == "playing"
        self.to_move = view.to_move if self.playing else None
        self.target = view.target if self.playing else None
        self.champions = screen.championship.champions if screen.championship else ()
        self.winners, self.hand_sizes = self.champions or view.winners, view.hand_sizes
        self.caption = question
        self.is_shared = screen.open_hands and len(screen.my_seats) > 1
        """Whether several players look on together, so that "you" would not say who is meant."""
        self.first_event = max(0 if shown is None else shown, view.event_count - MOST_EVENTS, 0)
        self.page, self.template = page_of(screen.game), game_macros(screen.game, "board", language)
        self.language = language
        looking = screen.curtain if screen.seat is None else screen.seat
        profile = None if looking is None else screen.seats[looking].profile
        self.help = profile.help if profile else "hints"
        self.profiles = {number: seat.profile for number, seat in enumerate(screen.seats) if seat.profile}
        self.listeners = [number for number, profile in self.profiles.items() if not profile.reads]
        """This device's seats whose players do not read."""
        self.is_spoken = looking in self.listeners if self.playing else bool(self.listeners)

        self._oldest = max(min(self.first_event, screen.last_move, screen.since), view.event_count - MOST_EVENTS)
        self._events = [
            shown_event(self.words, self.sprite, event, self.labels, screen.seat, self.is_shared)
            for event in view.events_since(self._oldest)
        ]
        self.missed = self._events_since(screen.since)
        """What has happened since this seat last moved."""

    def _events_since(self, count: int) -> list[ShownEvent]:
        return self._events[max(count - self._oldest, 0) :]

    @property
    def events(self) -> Markup:
        return Markup(f"[{','.join(event.script for event in self._events_since(self.first_event))}]")

    @property
    def losses(self) -> Markup:
        return Markup("".join(event.news for event in self.missed if event.lost))

    @property
    def news(self) -> Markup:
        """The latest first, so that a narrow screen cuts off the oldest."""
        items = [event.news for event in reversed(self.missed) if event.news and not event.lost]
        return Markup("".join(items[:MOST_NEWS]))

    @property
    def recap(self) -> str:
        """What happened to this hand behind the curtain."""
        return " ".join(event.text for event in self.missed if event.gained or event.lost)

    @property
    def gained(self) -> list[str]:
        """The cards that have come into the hand with this seat's last move, or since."""
        return [event.gained for event in self._events_since(self.screen.last_move) if event.gained]

    @property
    def absent(self) -> SeatOnScreen | None:
        """The seat that is to move, if nobody is there to do it."""
        seat = None if self.to_move is None else self.screen.seats[self.to_move]
        return seat if seat and (seat.away or seat.kind == "open") else None

    @property
    def question(self) -> str:
        if self.view.to_move is None:
            return self.words.ending(self.view, self.names, by_name=self.is_shared)
        question = self.words.question(self.view, self.names)
        return f"{self.names[self.view.to_move]}: {question}" if self.is_shared and self.moves else question

    @property
    def can_undo(self) -> bool:
        """A bot answers before a finger could reach the button, so it would only flash by."""
        return self.screen.can_undo and self.to_move is not None and self.screen.seats[self.to_move].kind != "bot"

    @property
    def opening(self) -> bool:
        """Whether the cards have only just been dealt."""
        return self.first_event == 0 and self.view.turns == 1 and self.screen.last_move == 0

    @property
    def story(self) -> str:
        """It is told in the first turn, until this seat has made a move."""
        is_beginning = self.playing and self.view.turns == 1 and self.screen.last_move == 0
        return self.words.gettext(self.page.story) if self.page.story and is_beginning else ""

    @cached_property
    def sparkling(self) -> Collection[str]:
        return self.page.sparkling(self.view) if self.help == "sparkle" and self.screen.seat is not None else ()

    @cached_property
    def ending(self) -> str:
        """The address of a won game's picture, or nothing."""
        if not self.screen.final_views:
            return ""
        arms = [seat.arm for seat in self.screen.seats]
        drawn = parts(self.screen.game).art().ending(self.screen.final_views, self.labels.pieces, arms=arms)
        return f"data:image/svg+xml;base64,{b64encode(drawn.encode()).decode()}"

    def last_word(self, view: View) -> str:
        message = self.page.last_word(view)
        return message and self.words.gettext(message)

    def aloud(self, question: str) -> str:
        """What is said to a player who does not read. Anyone may hear it, so it names no hidden card."""
        if self.screen.final_views:
            return f"{question} {self.last_word(self.screen.final_views[self.listeners[0]])}"
        if self.moves and (message := self.page.spoken_questions.get(self.view.phase)):
            return self.words.gettext(message) % {"name": self.names[self.view.turn]}
        return f"{self.story} {question}"

    def card(self, name: str) -> Markup:
        return card_art(self.sprite, name)

    def names_of(self, seats: Iterable[int]) -> str:
        return ", ".join(self.names[seat] for seat in seats)


def draw_stage(screen: Screen, language: str, shown: int | None = None, question: str | None = None) -> Markup:
    """The element `#stage`. With a `question`, it has no controls that act on a table, only the legal moves."""
    stage = Stage(screen, language, shown, question)
    return Markup(macros_of("stage.html", language).stage(stage, Pieces(stage)))
