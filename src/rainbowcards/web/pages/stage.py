"""The part of a table's page that changes, drawn from one device's `Screen`."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markupsafe import Markup

from rainbowcards.games import ruleset
from rainbowcards.games.words import words
from rainbowcards.tables.screen import Screen
from rainbowcards.web.pages.cast import cast_of
from rainbowcards.web.pages.cues import Cue, board_template, cue_for
from rainbowcards.web.pages.rendering import templates

MOST_CUES = 40  # enough for a deal, or for a round of four turns in the rain
MOST_NEWS = 8


@dataclass(frozen=True, slots=True)
class Slot:
    """A card in the hand."""

    card: str
    copy: int  # from 1
    gained: bool


class Stage:
    """What the templates need to know. `shown` is how many events the page has already acted out, if that is known.

    `question` replaces the game's own, for a page that tells a story.
    """

    def __init__(self, screen: Screen, language: str, shown: int | None = None, question: str | None = None) -> None:
        assert screen.view is not None
        self.screen = screen
        self.view = view = screen.view
        self.words = words(screen.game, language)
        self.cast = cast_of(screen.seats, language)
        self.names, self.faces = self.cast.names, self.cast.faces
        self.moves = {str(move): move for move in screen.legal_moves}
        self.playing = screen.status == "playing"
        self.to_move = view.to_move if self.playing else None
        self.told = question
        self.first_event = max(0 if shown is None else shown, view.event_count - MOST_CUES, 0)
        self.template = board_template(screen.game, language)
        self._language = language

    def _cues_since(self, count: int) -> list[Cue]:
        events = self.view.events_since(max(count, self.view.event_count - MOST_CUES))
        return [cue_for(self.screen.game, self._language, event, self.cast, self.screen.seat) for event in events]

    @property
    def cues(self) -> Markup:
        return Markup(f"[{','.join(cue.script for cue in self._cues_since(self.first_event))}]")

    @cached_property
    def missed(self) -> list[Cue]:
        """What has happened since this seat last moved."""
        return self._cues_since(self.screen.since)

    @property
    def losses(self) -> Markup:
        return Markup("".join(cue.news for cue in self.missed if cue.lost))

    @property
    def news(self) -> Markup:
        """The latest first, so that a narrow screen cuts off the oldest."""
        items = [cue.news for cue in reversed(self.missed) if cue.news and not cue.lost]
        return Markup("".join(items[:MOST_NEWS]))

    @property
    def recap(self) -> str:
        """What happened to this hand behind the curtain."""
        return " ".join(cue.text for cue in self.missed if cue.gained or cue.lost)

    @property
    def hand(self) -> list[Slot]:
        gained = Counter(cue.gained for cue in self._cues_since(self.screen.last_move))
        cards = self.view.hand
        copies = [cards[: place + 1].count(card) for place, card in enumerate(cards)]
        return [
            Slot(card, copy, copy > cards.count(card) - gained[card]) for card, copy in zip(cards, copies, strict=True)
        ]

    @property
    def question(self) -> str:
        if self.view.to_move is None:
            return self.words.ending(self.view, self.names)
        return self.words.question(self.view, self.names)

    @property
    def opening(self) -> bool:
        """Whether the cards have only just been dealt."""
        return self.first_event == 0 and self.view.turns == 1 and self.screen.last_move == 0

    def names_of(self, seats: Iterable[int]) -> str:
        return ", ".join(self.names[seat] for seat in seats)

    def labels(self, cards: Iterable[str]) -> str:
        return "; ".join(map(self.words.card, cards))

    def whereabouts(self) -> list[tuple[str, list[int], bool]]:
        """Each card in play, the seats that the viewer knows to hold it, and whether it was seen to be laid down."""
        knowledge, held = self.view._knowledge, self.view.remembered
        return [
            (card, [seat for seat, cards in enumerate(held) if card in cards], bool(knowledge["gone"][number]))
            for number, card in enumerate(ruleset(self.screen.game).notation.cards)
            if knowledge["copies"][number]
        ]

    def control(self, move: str, copy: int = 1) -> Markup:
        """The attributes of a button that makes a move. Further copies of a card are its twins."""
        label = self.words.move(self.moves[move], self.view, self.names)
        attributes = Markup('data-move="{}" aria-label="{}"' if copy == 1 else 'data-twin="{}" aria-label="{}"')
        return attributes.format(move, label)


def draw_stage(screen: Screen, language: str, shown: int | None = None, question: str | None = None) -> Markup:
    """The element `#stage`. With a `question`, it has no controls that act on a table, only the legal moves."""
    macros: Any = templates(language).get_template("stage.html").module
    return Markup(macros.stage(Stage(screen, language, shown, question)))
