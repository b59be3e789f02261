"""Rainbow in plain sentences."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import TYPE_CHECKING

from rainbowcards.games.rainbow.rules.colours import SEQUENCES, sequences
from rainbowcards.games.rainbow.text.rulebook import SECTIONS
from rainbowcards.locale import N_
from rainbowcards.parts.words import DISCARD, DRAW, GIVE, WIN, Question, Telling, Words

if TYPE_CHECKING:
    from rainbowcards.engine.notation import Event, Move
    from rainbowcards.engine.ruleset import Options
    from rainbowcards.engine.view import View
    from rainbowcards.games.rainbow.rules.board import RainbowBoard, ShownHand

SHAPES = {
    "circle": N_("circle"),
    "triangle": N_("triangle"),
    "square": N_("square"),
    "pentagon": N_("pentagon"),
    "hexagon": N_("hexagon"),
    "heptagon": N_("heptagon"),
    "octagon": N_("octagon"),
}
# A colour agrees with its shape in Czech, and follows it in Spanish.
COLOUR_CARDS = {
    "red": N_("red %(shape)s %(number)s"),
    "orange": N_("orange %(shape)s %(number)s"),
    "yellow": N_("yellow %(shape)s %(number)s"),
    "green": N_("green %(shape)s %(number)s"),
    "blue": N_("blue %(shape)s %(number)s"),
    "indigo": N_("indigo %(shape)s %(number)s"),
    "violet": N_("violet %(shape)s %(number)s"),
}
WEATHER = {"sun": N_("sun"), "rain": N_("rain")}
WEATHER_IN_SENTENCE = {"sun": N_("a sun"), "rain": N_("a rain card")}

EVENTS = {
    "deal": None,
    "turn-up": Telling(N_("The discard pile starts with %(card)s.")),
    "turn": None,
    "draw": DRAW,
    "take": Telling(
        N_("%(name)s takes %(card)s from the discard pile."),
        N_("You take %(card)s from the discard pile."),
    ),
    "discard": DISCARD,
    "steal": Telling(
        N_("%(name)s tries to steal a card from %(target)s."),
        N_("You try to steal a card from %(target)s."),
        N_("%(name)s tries to steal a card from you."),
    ),
    "snatch": Telling(
        N_("%(name)s picks a sun, and keeps it!"),
        N_("You pick a sun, and keep it!"),
        N_("%(name)s picks your sun, and keeps it!"),
    ),
    "pick": Telling(N_("%(name)s points at %(card)s.")),
    "yield": Telling(
        N_("%(name)s lets %(target)s have %(card)s."),
        N_("You let %(target)s have %(card)s."),
        N_("%(name)s lets you have %(card)s."),
    ),
    "shield": Telling(
        N_("%(name)s shields the card, so %(target)s gets a sun instead."),
        N_("You shield your card, so %(target)s gets a sun instead."),
        N_("%(name)s shields the card, so you get a sun instead."),
    ),
    "give": GIVE,
    "rain": Telling(
        N_("%(name)s makes it rain!"),
        N_("You make it rain!"),
    ),
    "grab": Telling(
        N_("%(name)s takes %(card)s from %(target)s."),
        N_("You take %(card)s from %(target)s."),
        N_("%(name)s takes %(card)s from you."),
    ),
    "rain-over": Telling(N_("The rain stops, and its card is discarded.")),
    "reshuffle": Telling(N_("The discards are shuffled into a new deck.")),
    "claim": Telling(
        N_("%(name)s claims the treasure!"),
        N_("You claim the treasure!"),
    ),
    "show": Telling(
        N_("%(name)s shows a whole rainbow, starting with %(card)s."),
        N_("You show a whole rainbow, starting with %(card)s."),
    ),
    "win": WIN,
    "sunset": Telling(N_("The sun goes down, and everyone shows their cards.")),
}

WHICH_DISCARD = N_("Which card will you discard?")
DISCARDING = N_("%(name)s is choosing a card to discard.")
GIVING = N_("%(name)s is choosing a card for %(target)s.")
QUESTIONS = {
    "choose": Question(
        N_("Your turn! Where will you get a card?"),
        N_("%(name)s is choosing where to get a card."),
    ),
    "discard": Question(WHICH_DISCARD, DISCARDING),
    "discard-old": Question(WHICH_DISCARD, DISCARDING),
    "discard-colour": Question(N_("The sun is yours! Which card will you discard?"), DISCARDING),
    "answer": Question(
        N_("%(name)s wants %(card)s. Hand it over."),
        N_("%(name)s is looking at the picked card."),
    ),
    "give-back": Question(N_("Which card will you give %(target)s in return?"), GIVING),
    "keep-sun": Question(
        N_("You get a sun! Give %(target)s a card to keep it, or discard the sun."),
        N_("%(name)s is deciding whether to keep the sun."),
    ),
    "rain-give": Question(N_("It is raining! Which card will you give to %(target)s?"), GIVING),
    "claim": Question(
        N_("Your rainbow is whole! Claim the treasure."),
        N_("%(name)s has a whole rainbow!"),
    ),
}
YIELD_OR_SHIELD = N_("%(name)s wants %(card)s. Hand it over, or shield it with your sun?")

MOVES = {
    "draw": N_("Draw from the deck"),
    "take": N_("Take %(card)s"),
    "steal": N_("Steal from %(target)s"),
    "rain": N_("Make it rain"),
    "yield": N_("Hand over %(card)s"),
    "shield": N_("Shield it with a sun"),
    "give": N_("Give %(card)s"),
    "discard": N_("Discard %(card)s"),
    "claim": N_("Claim the treasure"),
}

OPTIONS = {
    "rain": N_("Rain"),
    "open_discard": N_("The top discard"),
    "rainbows": N_("Rainbows in the deck"),
    "goal": N_("Goal"),
    "sunset": N_("Sunset"),
    "colours": N_("The order of the colours"),
}
OPTION_VALUES: dict[tuple[str, object], str] = {
    ("rain", "easy"): N_("Easy rain"),
    ("rain", "hard"): N_("Hard rain"),
    ("open_discard", True): N_("May be taken"),
    ("open_discard", False): N_("May not be taken"),
}


def rounds_left(view: "View[RainbowBoard]") -> int:
    """Until the sunset, counting the round that is being played."""
    assert view.board.sunset
    return min(view.board.sunset.turns_left) + 1


def until_sunset(view: "View[RainbowBoard]", words: Words) -> str:
    rounds = rounds_left(view)
    if rounds == 1:
        return words.gettext("The sun is going down. This is the last round!")
    said = words.ngettext("The sun sets in %(num)d round.", "The sun sets in %(num)d rounds.", rounds)
    return said % {"num": rounds}


class RainbowWords(Words):
    SECTIONS = SECTIONS
    min_age = 6
    TITLE = N_("Rainbow Society")
    CREDIT = N_(
        "After the competitive game of Rainbow Society, published by Monoblock. This version is "
        "unofficial, with its own art and words."
    )
    GOAL = N_("Collect all seven cards of one rainbow.")
    STARTER_QUESTION = N_("Who is the youngest?")
    EVENTS, QUESTIONS, MOVES, OPTIONS, OPTION_VALUES = EVENTS, QUESTIONS, MOVES, OPTIONS, OPTION_VALUES

    sequences: Mapping[str, Sequence[str]] = SEQUENCES

    def with_options(self, options: "Options") -> "RainbowWords":
        if "colours" not in options and "goal" not in options:
            return self
        return _with_options(self, tuple(sequences(options).items()), "goal" in options)

    def reminder(self, view: "View[RainbowBoard]") -> str:
        if not view.board.sunset or view.phase != "choose" or rounds_left(view) > 2:
            return ""
        return self.gettext("Last round!") if rounds_left(view) == 1 else self.gettext("The sun is going down!")

    def shape(self, name: str) -> str:
        return self.gettext(SHAPES[name])

    def card(self, name: str) -> str:
        if name in WEATHER:
            return self.gettext(WEATHER[name])
        shape, _, number = name.partition("-")
        colour = self.sequences[shape][int(number) - 1]
        return self.gettext(COLOUR_CARDS[colour]) % {"shape": self.shape(shape), "number": number}

    def card_moved(self, move: "Move", view: "View[RainbowBoard]") -> str | None:
        unnamed: dict[str, str | None] = {"take": view.board.top_discard, "yield": view.board.picked}
        return unnamed.get(move.verb, move.card)

    def option_value(self, name: str, value: bool | int | str | Mapping[str, Sequence[str]]) -> str:
        if isinstance(value, Mapping):
            orders = (f"{self.shape(shape)} ({', '.join(map(self.colour, value[shape]))})" for shape in value)
            return "; ".join(orders)
        if name == "rainbows":
            return self.ngettext("%(count)d rainbow", "%(count)d rainbows", int(value)) % {"count": value}
        if name == "sunset":
            turns = self.ngettext("After %(count)d turn each", "After %(count)d turns each", int(value))
            return turns % {"count": value}
        return super().option_value(name, value)

    def _in_sentence(self, card: str) -> str:
        return self.gettext(WEATHER_IN_SENTENCE[card]) if card in WEATHER else super()._in_sentence(card)

    def _telling(self, event: "Event") -> Telling | None:
        """To those who do not see the card, a pick adds nothing to the steal."""
        return None if event.kind == "pick" and event.card is None else super()._telling(event)

    def _asked(self, view: "View[RainbowBoard]", names: Sequence[str]) -> str:
        can_shield = any(move.verb == "shield" for move in view.legal_moves())
        sentence = YIELD_OR_SHIELD if can_shield else QUESTIONS[view.phase].asked
        return self._filled(sentence, names, view.turn, view.target, view.board.picked)

    def _reason_for_ending(self, view: "View[RainbowBoard]") -> str:
        if view.board.sunset and view.board.sunset.hands:
            return self._reason_at_sunset(view.board.sunset.hands, view.winners)
        shown = [shape for shape in view.board.rainbows if shape]
        shape = str(view.board.rainbows[view.winners[0]])
        goal = view.board.goals[view.winners[0]]
        if len(shown) == 1 and goal < len(COLOUR_CARDS):
            reason = N_("The %(shape)s rainbow has reached its goal of %(goal)d cards.")
        elif len(shown) == 1:
            reason = N_("The %(shape)s rainbow is whole.")
        elif shown.count(shape) == 1:
            reason = N_("More than one rainbow is whole, and the %(shape)s is the simplest shape.")
        else:
            reason = N_("More than one %(shape)s rainbow is whole, so the order of turns decides.")
        return self.gettext(reason) % {"shape": self.shape(shape), "goal": goal}

    def _reason_at_sunset(self, hands: "Sequence[ShownHand]", winners: Sequence[int]) -> str:
        best = hands[winners[0]]
        if best.shape is None or len(winners) > 1:
            return self.gettext("The sun has set, so the nearest rainbow wins.")
        if sum(hand.gap == best.gap for hand in hands) > 1:
            reason = N_("The sun has set. Of the nearest rainbows, the %(shape)s is the simplest shape.")
        else:
            reason = N_("The sun has set, and the %(shape)s rainbow is the nearest to whole.")
        return self.gettext(reason) % {"shape": self.shape(best.shape)}


@lru_cache(maxsize=64)
def _with_options(words: RainbowWords, orders: tuple[tuple[str, tuple[str, ...]], ...], has_goal: bool) -> RainbowWords:
    """Equal options share their words, because pages keep what they have drawn with them."""
    changed = copy(words)
    changed.sequences = dict(orders)
    if has_goal:
        changed.goal = words.gettext("Collect as many different cards of one shape as your goal says.")
    return changed
