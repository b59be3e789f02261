"""The part of a table's page that changes, drawn from one device's `Screen`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from markupsafe import Markup
from pydantic_core import to_json

from rainbowcards.engine.view import is_cooperative
from rainbowcards.tables.screens import Screen, SeatOnScreen
from rainbowcards.web.pages.stage.events import ShownEvent
from rainbowcards.web.pages.stage.facing import side_of
from rainbowcards.web.pages.stage.hand import Slot, lay_out
from rainbowcards.web.pages.stage.notices import notices_of
from rainbowcards.web.pages.stage.public_board import public_board
from rainbowcards.web.pages.stage.voice import Voice
from rainbowcards.web.rendering.templates import game_macros, macros_of, page_of

MOST_EVENTS = 40  # enough for a deal, or for a round of four turns in the rain
MOST_NEWS = 8
NOTHING = Markup()


class Stage:
    """What templates know as `s`. `shown` is how many events the page has already acted out, if that is known.

    `caption` replaces the game's question, for a lesson or a review.
    """

    def __init__(self, screen: Screen, language: str, shown: int | None = None, caption: str | None = None) -> None:
        assert screen.view is not None
        self.view = view = screen.view
        self.caption = caption
        self.notices = notices_of(screen, language)
        self.is_seated = bool(screen.my_seats)
        is_stranger = not (self.is_seated or screen.ended or (screen.is_host and screen.status != "playing"))
        self.can_join = is_stranger and any(seat.kind == "open" for seat in screen.seats)
        if screen.players:
            screen = replace(screen, seats=screen.players)
        self.screen = screen
        self.page, self.template = page_of(screen.game), game_macros(screen.game, "board", language)

        self.public = public = public_board(screen, language)
        self.words, self.names, self.faces, self.card = public.words, public.names, public.faces, public.card
        self.playing, self.to_move, self.champions = public.playing, public.to_move, public.champions
        self.absent_seats = [number for number, seat in enumerate(screen.seats) if seat.away or seat.kind == "open"]
        self.moves = {str(move): move for move in screen.legal_moves}
        self._verbs = {move.verb for move in screen.legal_moves}
        self.move_labels = {text: self.words.move(move, view, self.names) for text, move in self.moves.items()}
        self.is_shared = screen.open_hands and len(screen.my_seats) > 1
        """Whether several players look on together, so that "you" would not say who is meant."""

        self.side = self.side_of(screen.seat_at_screen) if self.playing else None

        looking = screen.seat_at_screen
        profile = None if looking is None else screen.seats[looking].profile
        self.help = profile.help if profile else "hints"
        self.sparkling: Collection[str] = ()
        if self.help == "sparkle" and screen.seat is not None:
            self.sparkling = self.page.sparkling(view)
        self.profiles = {number: seat.profile for number, seat in enumerate(screen.seats) if seat.profile}
        self.voice, self.robots = Voice(screen, public, self.is_shared), public.robots

        self.story = ""
        """How the game begins. The story shows in the first turn, until this seat has made a move."""
        if self.page.story and self.playing and screen.last_move == 0 and view.turns == 1:
            self.story = self.words.goal if is_cooperative(view) else self.words.gettext(self.page.story)

        self.first_event = max(shown or 0, view.event_count - MOST_EVENTS)
        self._oldest = max(min(self.first_event, screen.last_move, screen.since), view.event_count - MOST_EVENTS)
        self._events = [
            ShownEvent(event, self.page.animation(event, view), public, screen.seat, self.is_shared)
            for event in view.events_since(self._oldest)
        ]
        self.missed = self._events_since(screen.since)
        """What has happened since this seat last moved."""

    def _events_since(self, count: int) -> list[ShownEvent]:
        return self._events[max(count - self._oldest, 0) :]

    @property
    def events(self) -> str:
        """The events that the page has yet to act out, as JSON."""
        scripts = []
        heard = self.voice.view.events_since(self.first_event)
        for event, as_heard in zip(self._events_since(self.first_event), heard, strict=True):
            script = event.script() | self.voice.script(as_heard) | {"wince": self.robots.wince(event.victim)}
            scripts.append({key: value for key, value in script.items() if value})
        return to_json(scripts).decode()

    @property
    def robot_reactions(self) -> str:
        """The robots' greetings until this seat's first move, and their farewells at the end, as JSON; or nothing."""
        reactions, is_review = [], self.caption is not None and not self.moves
        if self.screen.final_views:
            reactions = self.robots.farewells()
        elif self.playing and not is_review and self.screen.last_move == 0 and self.view.turns <= self.view.players:
            reactions = self.robots.greetings(in_words=self.screen.game_number == 1)
        return to_json(reactions).decode() if reactions else ""

    @property
    def losses(self) -> list[ShownEvent]:
        return [event for event in self.missed if event.lost and event.is_news]

    @property
    def news(self) -> list[ShownEvent]:
        """The latest first, so that a narrow screen cuts off the oldest."""
        return [event for event in reversed(self.missed) if event.is_news and not event.lost][:MOST_NEWS]

    @property
    def recap(self) -> str:
        """What happened to this hand behind the curtain."""
        return " ".join(event.text for event in self.missed if event.gained or event.lost)

    def side_of(self, seat: int | None) -> str | None:
        return side_of(self.screen, seat, self.page.has_arms)

    def drop(self, verbs: Iterable[str]) -> Markup:
        """The attribute of a place that a card can be dragged to, if a legal move has one of `verbs`."""
        legal = " ".join(verb for verb in verbs if verb in self._verbs) if self._verbs else ""
        return Markup(f' data-drop="{legal}"') if legal else NOTHING

    def slots(self, verb: str, moves: Mapping[str, str] | None, **layout: Any) -> list[tuple[Slot, Markup, str]]:
        """The viewer's cards, each with its picture and label. A tap does `verb`, or the card's own of `moves`."""
        hand = self.view.hand
        wanted = {card: f"{verb} {card}" for card in hand} | dict(moves or {}) if self.moves else {}
        legal = {card: move for card, move in wanted.items() if move in self.moves}
        gained = [event.gained for event in self._events_since(self.screen.last_move) if event.gained]
        return [
            (slot, self.card(slot.card), self.move_labels[slot.move] if slot.move else self.words.card(slot.card))
            for slot in lay_out(hand, legal, gained, self.sparkling, **layout)
        ]

    @property
    def absent(self) -> SeatOnScreen | None:
        """The seat that is to move, if nobody is there to do it."""
        return (
            self.screen.seats[self.to_move] if self.to_move is not None and self.to_move in self.absent_seats else None
        )

    @property
    def question(self) -> str:
        if self.view.to_move is None:
            return self.words.ending(self.view, self.names, by_name=len(self.screen.my_seats) > 1)
        return self._addressed(self.words.question(self.view, self.names))

    @property
    def spoken_question(self) -> str:
        """A game that is over has no secrets."""
        return self.question if self.view.to_move is None else self._addressed(self.voice.question)

    def _addressed(self, question: str) -> str:
        if self.is_shared and self.moves and self.to_move is not None:
            question = f"{self.names[self.to_move]}: {question}"
        return f"{self.words.reminder(self.voice.view)} {question}".lstrip()

    @property
    def can_undo(self) -> bool:
        """Undo is not offered while a bot is to move, as it answers before a finger could reach the button."""
        return self.screen.can_undo and self.to_move is not None and self.screen.seats[self.to_move].kind != "bot"

    @property
    def opening(self) -> bool:
        """Whether the cards have only just been dealt."""
        return self.first_event == 0 and self.view.turns == 1 and self.screen.last_move == 0

    def names_of(self, seats: Iterable[int]) -> str:
        return ", ".join(self.names[seat] for seat in seats)


def draw_stage(screen: Screen, language: str, shown: int | None = None, caption: str | None = None) -> Markup:
    """The element `#stage`. With a `caption`, it has no controls that act on a table, only the legal moves."""
    return Markup(macros_of("stage.html", language).stage(Stage(screen, language, shown, caption)))
