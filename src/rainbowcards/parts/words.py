"""A game in plain sentences, in each language: its cards, events, questions, moves, ending and rules.

Every sentence is in the present tense, and no name is ever declined. The results are plain text, not markup.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Self

from rainbowcards.locale import N_, listed, translator

if TYPE_CHECKING:
    from rainbowcards.engine.notation import Event, Move
    from rainbowcards.engine.ruleset import Deck, Options
    from rainbowcards.engine.view import View

COLOURS = {
    "red": N_("red"),
    "orange": N_("orange"),
    "yellow": N_("yellow"),
    "green": N_("green"),
    "blue": N_("blue"),
    "indigo": N_("indigo"),
    "violet": N_("violet"),
    "purple": N_("purple"),
}

RULING, ASSUMED, HOUSE_RULE = N_("Ruling"), N_("Assumed"), N_("House rule")


@dataclass(frozen=True)
class Note:
    """What we decided where the rulebook is silent. `label` calls it a ruling, assumed, or a house rule."""

    label: str
    text: str
    reason: str
    is_printed: bool = False  # a game on paper cannot do without it


class Laid(NamedTuple):
    """A card on the table, at so many cards across and down, and turned by so many degrees."""

    piece: str
    across: float
    down: float
    turn: int = 0


class Edition(NamedTuple):
    """What a printed rules page, or the terminal's, is for."""

    words: "Words"
    deck: "Deck"  # the cards in play
    options: "Options"  # only those that were chosen
    goals: list[int]  # in the order of play; empty if the page leaves them open


@dataclass(frozen=True)
class Section:
    """A part of the rules. `illustrations` names pieces of the game's art.

    On a screen, each paragraph can have a strip instead, which shows it happening. A strip is a few names with commas
    between them, and can use the icons and avatars too.

    `on_paper` fits the translated section to one deck and its options, or gives None to leave it out.
    """

    heading: str
    paragraphs: tuple[str, ...]
    illustrations: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    strips: tuple[str, ...] = ()
    layout: tuple[Laid, ...] = ()
    on_paper: "Callable[[Section, Edition], Section | None] | None" = None


@dataclass(frozen=True)
class Telling:
    """One kind of event, as told to `others`, to the seat that acts, and to the seat that it acts on."""

    others: str
    actor: str | None = None
    target: str | None = None


@dataclass(frozen=True)
class Question:
    """One phase, as put to the seat that is `asked`, and to those who are `waiting` for it."""

    asked: str
    waiting: str


def goals_in_order(edition: Edition) -> str:
    said = edition.words.gettext("Each player has their own goal, from whoever starts: %(goals)s.")
    return said % {"goals": listed(list(map(str, edition.goals)), edition.words.language)}


DRAW = Telling(
    N_("%(name)s draws %(card)s."),
    N_("You draw %(card)s."),
)
DISCARD = Telling(
    N_("%(name)s discards %(card)s."),
    N_("You discard %(card)s."),
)
GIVE = Telling(
    N_("%(name)s gives %(card)s to %(target)s."),
    N_("You give %(card)s to %(target)s."),
    N_("%(name)s gives you %(card)s."),
)
WIN = Telling(N_("%(name)s wins!"), N_("You win!"))


class Words(ABC):
    """One game in one language. Each game has a subclass.

    `names` is always a display name for each seat. Sentences can use `name`, `target` and `card`.
    """

    min_age: ClassVar[int]
    SECTIONS: ClassVar[tuple[Section, ...]]
    TITLE: ClassVar[str]
    CREDIT: ClassVar[str]
    GOAL: ClassVar[str]
    STARTER_QUESTION: ClassVar[str]
    EVENTS: ClassVar[Mapping[str, Telling | None]]  # by kind; None for what is not worth telling
    QUESTIONS: ClassVar[Mapping[str, Question]]  # by phase
    MOVES: ClassVar[Mapping[str, str]]  # by verb
    OPTIONS: ClassVar[Mapping[str, str]]
    OPTION_VALUES: ClassVar[Mapping[tuple[str, object], str]]

    def __init__(self, game: str, language: str, translations: Path) -> None:
        self.game, self.language = game, language
        speaking = translator(language, translations)
        self.gettext, self.ngettext = cache(speaking.gettext), speaking.ngettext
        self.title = self.gettext(self.TITLE)
        self.credit = self.gettext(self.CREDIT)
        self.goal = self.gettext(self.GOAL)
        self.starter_question = self.gettext(self.STARTER_QUESTION)

    def with_options(self, options: "Options") -> Self:
        """These words for one set-up, whose options can change what its cards are called and what its goal is."""
        return self

    def colour(self, name: str) -> str:
        return self.gettext(COLOURS[name])

    @abstractmethod
    def card(self, name: str) -> str:
        """A card as a deck names it, in lower case and with no article."""

    def event(self, event: "Event", names: Sequence[str], viewer: int | None) -> str:
        """One sentence, which calls the viewer "you". It is empty for an event that is not worth telling."""
        telling = self._telling(event)
        if telling is None:
            return ""
        if viewer is not None and viewer == event.seat and telling.actor:
            sentence = telling.actor
        elif viewer is not None and viewer == event.target and telling.target:
            sentence = telling.target
        else:
            sentence = telling.others
        return self._filled(sentence, names, event.seat, event.target, self._card_meant(event.kind, event.card))

    def question(self, view: "View", names: Sequence[str]) -> str:
        """What the viewer is asked, or else what everyone is waiting for. Once the game is over, the `ending`."""
        if view.to_move is None:
            return self.ending(view, names)
        if view.seat == view.to_move:
            return self._asked(view, names)
        return self._filled(self.QUESTIONS[view.phase].waiting, names, view.to_move, view.target, None)

    def reminder(self, view: "View") -> str:
        """What goes before the question when the end is near, or nothing. It tells no more than an onlooker knows."""
        return ""

    def move(self, move: "Move", view: "View", names: Sequence[str]) -> str:
        """The label of the control that makes one of the view's legal moves."""
        target = view.target if move.target is None else move.target
        return self._filled(self._label(move, view), names, view.seat, target, self.card_moved(move, view))

    def card_moved(self, move: "Move", view: "View") -> str | None:
        """The card that a move's label speaks of, as a deck names it."""
        return self._card_meant(move.verb, move.card)

    def ending(self, view: "View", names: Sequence[str], *, by_name: bool = False) -> str:
        """Who won, and why. It is empty until the game is over. With `by_name`, the viewer is not called "you"."""
        if view.phase != "over":
            return ""
        cheer = self.with_options(view.options).cheer(view.winners, names, None if by_name else view.seat)
        return f"{cheer} {self._reason_for_ending(view)}"

    def cheer(self, winners: Sequence[int], names: Sequence[str], viewer: int | None) -> str:
        """Who won a game or a championship."""
        if list(winners) == [viewer]:
            return self.gettext(WIN.actor or WIN.others)
        if len(winners) == 1:
            return self.gettext(WIN.others) % {"name": names[winners[0]]}
        sharing = listed([names[seat] for seat in winners], self.language)
        return self.gettext("%(names)s share the win!") % {"names": sharing}

    def option(self, name: str) -> str:
        shared = {"players": N_("Players"), "first": N_("Who starts")}
        return self.gettext(shared.get(name) or self.OPTIONS[name])

    def option_value(self, name: str, value: bool | int | str) -> str:
        if name == "players":
            return self.ngettext("%(count)d player", "%(count)d players", int(value)) % {"count": value}
        if name == "first":
            return self.gettext("Seat %(seat)d") % {"seat": value}
        return self.gettext(self.OPTION_VALUES[name, value])

    @cached_property
    def rules(self) -> tuple[Section, ...]:
        """The rules in our own words. With only the printed notes, they fit one page."""
        say = self.gettext
        return tuple(
            replace(
                section,
                heading=say(section.heading),
                paragraphs=tuple(map(say, section.paragraphs)),
                notes=tuple(
                    replace(note, label=say(note.label), text=say(note.text), reason=say(note.reason))
                    for note in section.notes
                ),
            )
            for section in self.SECTIONS
        )

    def rules_for(self, deck: "Deck", options: "Options", goals: list[int]) -> list[Section]:
        edition = Edition(self, deck, options, goals)
        fitted = (section.on_paper(section, edition) if section.on_paper else section for section in self.rules)
        return [section for section in fitted if section]

    def _filled(
        self, sentence: str, names: Sequence[str], seat: int | None, target: int | None, card: str | None
    ) -> str:
        return self.gettext(sentence) % {
            "name": "" if seat is None else names[seat],
            "target": "" if target is None else names[target],
            "card": self.gettext("a card") if card is None else self._in_sentence(card),
        }

    def _in_sentence(self, card: str) -> str:
        """A card as the object of a verb."""
        return self.gettext("the %(card)s") % {"card": self.card(card)}

    def _card_meant(self, kind_or_verb: str, card: str | None) -> str | None:
        """The deck's name for the card of an event or a move."""
        return card

    def _telling(self, event: "Event") -> Telling | None:
        return self.EVENTS[event.kind]

    def _asked(self, view: "View", names: Sequence[str]) -> str:
        return self._filled(self.QUESTIONS[view.phase].asked, names, view.turn, view.target, None)

    def _label(self, move: "Move", view: "View") -> str:
        return self.MOVES[move.verb]

    @abstractmethod
    def _reason_for_ending(self, view: "View") -> str: ...
