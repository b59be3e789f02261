"""Jellyfish in plain sentences."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import TYPE_CHECKING

from rainbowcards.games.jellyfish.text.rulebook import SECTIONS
from rainbowcards.locale import N_
from rainbowcards.parts.words import DISCARD, DRAW, GIVE, WIN, Question, Telling, Words

if TYPE_CHECKING:
    from rainbowcards.engine.notation import Event, Move
    from rainbowcards.engine.ruleset import Options
    from rainbowcards.engine.view import View
    from rainbowcards.games.jellyfish.rules.board import JellyfishBoard

# Czech joins two colours into one word, so each pair is a message.
PAIRS = {
    "red-orange": N_("red and orange"),
    "red-yellow": N_("red and yellow"),
    "red-green": N_("red and green"),
    "red-blue": N_("red and blue"),
    "red-purple": N_("red and purple"),
    "orange-yellow": N_("orange and yellow"),
    "orange-green": N_("orange and green"),
    "orange-blue": N_("orange and blue"),
    "orange-purple": N_("orange and purple"),
    "yellow-green": N_("yellow and green"),
    "yellow-blue": N_("yellow and blue"),
    "yellow-purple": N_("yellow and purple"),
    "green-blue": N_("green and blue"),
    "green-purple": N_("green and purple"),
    "blue-purple": N_("blue and purple"),
}
TIP = N_("%(colours)s tip")
TENTACLES = {
    "": N_("%(colours)s tentacle"),
    "shark": N_("%(colours)s tentacle with a shark"),
    "school": N_("%(colours)s tentacle with a school of fish"),
    "rare": N_("%(colours)s tentacle with a rare specimen"),
}

EVENTS = {
    "tip": None,
    "deal": None,
    "turn": None,
    "draw": DRAW,
    "place": Telling(
        N_("%(name)s adds %(card)s."),
        N_("You add %(card)s."),
    ),
    "shark": Telling(
        N_("%(name)s sends the shark, and %(target)s loses %(card)s."),
        N_("You send the shark, and %(target)s loses %(card)s."),
        N_("%(name)s sends the shark, and it nibbles %(card)s off your row."),
    ),
    "school": Telling(
        N_("%(name)s sends the school of fish to %(target)s."),
        N_("You send the school of fish to %(target)s."),
        N_("%(name)s sends the school of fish to you."),
    ),
    "discard": DISCARD,
    "pass": GIVE,
    "empty-deck": Telling(N_("There are no cards left to draw.")),
    "finish": Telling(
        N_("%(name)s finishes the row with %(card)s."),
        N_("You finish your row with %(card)s."),
    ),
    "win": WIN,
    "surface": Telling(N_("The explorers swim up to the boat.")),
}
OWN_SCHOOL = Telling(
    N_("%(name)s asks the school of fish for a new card."),
    N_("You ask the school of fish for a new card."),
)

QUESTIONS = {
    "place": Question(
        N_("Which card will you add to your row?"),
        N_("%(name)s is choosing a card to add."),
    ),
    "shark": Question(
        N_("A shark! Whose last card will it nibble?"),
        N_("%(name)s is choosing where the shark swims."),
    ),
    "school": Question(
        N_("A school of fish! Who must swap a card?"),
        N_("%(name)s is choosing where the fish swim."),
    ),
    "discard": Question(
        N_("Which card will you swap for a new one?"),
        N_("%(name)s is choosing a card to swap."),
    ),
    "pass": Question(
        N_("Which card will you pass to %(target)s?"),
        N_("%(name)s is choosing a card to pass."),
    ),
    "finish": Question(
        N_("You did it! Put the tip on your row."),
        N_("%(name)s is putting on the tip."),
    ),
}

MOVES = {
    "place": N_("Add %(card)s"),
    "shark": N_("Send the shark to %(target)s"),
    "school": N_("Send the fish to %(target)s"),
    "discard": N_("Swap %(card)s"),
    "pass": N_("Pass %(card)s"),
    "finish": N_("Finish with %(card)s"),
}

OPTIONS = {"variant": N_("Variant"), "goal": N_("Goal"), "air": N_("Air")}
OPTION_VALUES: dict[tuple[str, object], str] = {
    ("variant", "standard"): N_("Standard"),
    ("variant", "professor"): N_("Professor of Oceanology"),
    ("variant", "together"): N_("Together"),
}


def bubbles_left(view: "View[JellyfishBoard]") -> int:
    """The air as players count it, with the bubble of the turn that is being played."""
    assert view.board.dive
    return view.board.dive.air_left + (view.to_move is not None)


class JellyfishWords(Words):
    SECTIONS = SECTIONS
    min_age = 4
    TITLE = N_("Rainbow Jellyfish")
    CREDIT = N_(
        "After Duhová medúza (Tentacolor) by Davide Panizza, published by LOKI. This version is "
        "unofficial, with its own art and words."
    )
    GOAL = N_("Grow a long tentacle of one colour.")
    STARTER_QUESTION = N_("Who last swam in the sea?")
    EVENTS, QUESTIONS, MOVES, OPTIONS, OPTION_VALUES = EVENTS, QUESTIONS, MOVES, OPTIONS, OPTION_VALUES

    is_together = False

    def with_options(self, options: "Options") -> "JellyfishWords":
        return self._together if options.get("variant") == "together" else self

    @cached_property
    def _together(self) -> "JellyfishWords":
        if self.is_together:
            return self
        words = copy(self)
        words.is_together = True
        words.goal = self.gettext("Finish four tentacles together, before the air runs out.")
        return words

    def cheer(self, winners: Sequence[int], names: Sequence[str], viewer: int | None) -> str:
        if not winners:
            return self.gettext("What a dive!")
        return self.gettext("Everyone wins!") if self.is_together else super().cheer(winners, names, viewer)

    def reminder(self, view: "View[JellyfishBoard]") -> str:
        is_last_turn = view.board.dive and view.phase == "place" and bubbles_left(view) == 1
        return self.gettext("The last bubble!") if is_last_turn else ""

    def option_value(self, name: str, value: bool | int | str) -> str:
        if name == "air":
            return self.ngettext("%(count)d bubble", "%(count)d bubbles", int(value)) % {"count": value}
        return super().option_value(name, value)

    def card(self, name: str) -> str:
        pair, _, encounter = name.removeprefix("tip ").partition("+")
        pattern = TIP if name.startswith("tip ") else TENTACLES[encounter]
        return self.gettext(pattern) % {"colours": self.gettext(PAIRS[pair])}

    def _card_meant(self, kind_or_verb: str, card: str | None) -> str | None:
        return f"tip {card}" if card and kind_or_verb == "finish" else card

    def _telling(self, event: "Event") -> Telling | None:
        if event.kind == "win" and self.is_together:
            return None  # the ending says it once for all seats
        return OWN_SCHOOL if event.kind == "school" and event.seat == event.target else super()._telling(event)

    def _label(self, move: "Move", view: "View[JellyfishBoard]") -> str:
        if move.verb == "school" and move.target == view.seat:
            return N_("Swap one of your own cards")
        return super()._label(move, view)

    def _reason_for_ending(self, view: "View[JellyfishBoard]") -> str:
        if dive := view.board.dive:
            return self._reason_for_surfacing(len(dive.tentacles), bool(view.winners))
        run = view.board.runs[view.winners[0]]
        if any(event.kind == "finish" for event in view.events_since(view.event_count - 2)):
            reason = self.ngettext(
                "%(count)d card in a row shows %(colour)s.", "%(count)d cards in a row all show %(colour)s.", run.length
            )
            return reason % {"count": run.length, "colour": self.colour(str(run.colour))}
        if len(set(view.board.goals)) > 1:
            return self.gettext("The deck is empty, so each longest run is measured against its own goal.")
        reason = self.ngettext(
            "The deck is empty, and the longest run has %(count)d card.",
            "The deck is empty, and the longest run has %(count)d cards.",
            run.length,
        )
        return reason % {"count": run.length}

    def _reason_for_surfacing(self, finished: int, has_won: bool) -> str:
        if has_won:
            return self.gettext("The team has finished all four tentacles.")
        if not finished:
            return self.gettext("It is time to swim up, and the jellyfish will wait for the next dive.")
        reason = self.ngettext(
            "It is time to swim up, with %(count)d tentacle finished. The jellyfish will wait for the next dive.",
            "It is time to swim up, with %(count)d tentacles finished. The jellyfish will wait for the next dive.",
            finished,
        )
        return reason % {"count": finished}
