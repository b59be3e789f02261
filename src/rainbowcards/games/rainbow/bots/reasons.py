"""Why a Rainbow move is good. A sentence states only what the view shows; a guess says "seems" or "may"."""

from collections.abc import Sequence

from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.rules.board import RainbowBoard
from rainbowcards.games.rainbow.rules.cards import RAINBOW_LENGTH, SHAPES
from rainbowcards.games.rainbow.text.words import RainbowWords
from rainbowcards.locale import N_

LIKELY = 0.4  # the chance from which a seat seems to collect a shape
VERY_LIKELY = 0.7  # and from which that is worth a second sentence


def shape_of(card: str) -> str | None:
    return card.partition("-")[0] if "-" in card else None


class RainbowReasons:
    def __init__(
        self, view: View[RainbowBoard], evaluation: Evaluation, words: RainbowWords, names: Sequence[str]
    ) -> None:
        self.view, self.evaluation, self.words, self.names = view, evaluation, words, names
        self.others = [seat for seat in range(view.players) if seat != view.seat]
        self.aim = max(SHAPES, key=lambda shape: (self._have(shape) > 0, self._hope(shape), self._have(shape)))
        """Of the shapes in the hand, the one that the expert means to complete."""

    def reason(self, move: Move) -> str:
        if move.card is not None:
            return self._let_go(move.card)
        if move.target is not None:
            return self._steal(move.target)
        if move.verb == "take":
            return self._take(str(self.view.board.top_discard))
        if move.verb == "draw":
            return self._draw(str(self.view.board.top_discard))
        if move.verb == "yield" and len(self.view.legal_moves()) == 1:
            return self._say(N_("You cannot shield this card, so hand it over."))
        return self._say(
            {
                "yield": N_("Save your sun for a card that you need more."),
                "shield": N_("Give up a sun, and you keep your card."),
                "rain": N_("Rain brings you a new card, and one from every other player."),
                "claim": N_("Your rainbow is whole! Claim the treasure."),
            }[move.verb]
        )

    def _take(self, card: str) -> str:
        shape = shape_of(card)
        if card == "sun":
            return self._say(N_("A sun can shield your cards from a thief."))
        if shape is None:
            return self._say(N_("With a rain card, you can later take a card from everyone."))
        count = self._have(shape) + (card not in self.view.hand)
        if count == RAINBOW_LENGTH:
            return self._say(N_("That card makes your rainbow whole!"))
        if shape != self.aim and (rival := self._collector(shape)) is not None:
            return self._say(N_("%(name)s seems to collect this shape, so keep the card away."), rival)
        if count < self._have(self.view.board.best_shape or shape) and shape == self.aim:
            return self._say(N_("Your best shape seems hard to finish now. Try the %(shape)s rainbow instead."))
        if count == 1:
            return self._say(N_("This card may be more use to you than one that you hold."))
        sentence = self.words.ngettext(
            "That makes %(count)d card of the %(shape)s rainbow.",
            "That makes %(count)d cards of the %(shape)s rainbow.",
            count,
        )
        return sentence % {"count": count, "shape": self.words.shape(shape)}

    def _draw(self, top: str) -> str:
        if self.view.options["open_discard"] and self._have(self.aim) and shape_of(top) != self.aim:
            return self._say(N_("The top discard is not part of your %(shape)s rainbow, so try the deck."))
        if self.evaluation.unseen[SHAPES.index(self.aim)]:
            return self._say(N_("The deck may have a card that you need."))
        return self._say(N_("Drawing brings the next shuffle nearer, and then the discards come back."))

    def _steal(self, victim: int) -> str:
        missing = [card for card in self.view.remembered[victim] if card not in self.view.hand]
        if any(shape_of(card) == self.aim for card in missing):
            return self._say(N_("%(name)s has a card of your %(shape)s rainbow. You might pick it!"), victim)
        if self.evaluation.expected[victim, SHAPES.index(self.aim)] > 0:
            return self._say(N_("%(name)s may have a card of your %(shape)s rainbow."), victim)
        return self._say(N_("A steal can break up the rainbow that %(name)s is collecting."), victim)

    def _let_go(self, card: str) -> str:
        shape, has_twin = shape_of(card), self.view.hand.count(card) > 1
        whole = [whole for whole in SHAPES if self._have(whole) == RAINBOW_LENGTH]
        if whole and (has_twin or shape not in whole):
            return self._say(N_("You keep all seven cards of your rainbow!"))
        if has_twin and shape:
            return self._say(N_("You have another card just like this one."))
        if shape and not all(f"{shape}-{number}" in self.view.deck for number in range(1, RAINBOW_LENGTH + 1)):
            return self._say(N_("This deck does not have all seven cards of that shape."))
        if shape in (None, self.aim) or not self._have(self.aim):
            return self._say(N_("One card has to go, and this is the one to spare."))
        if self._have(self.view.board.best_shape or self.aim) > self._have(self.aim):
            return self._say(N_("Your best shape seems hard to finish now. Try the %(shape)s rainbow instead."))
        said = self._say(N_("This card is not part of your %(shape)s rainbow."))
        return " ".join([said, *self._kept_back(card)])

    def _kept_back(self, card: str) -> list[str]:
        """A word on the stray card that stays in the hand, as a child would throw that one away."""
        strays = {shape: held for held in self.view.hand if (shape := shape_of(held))}
        for shape in sorted(strays, key=lambda shape: -self.evaluation.block[SHAPES.index(shape)]):
            if shape not in (self.aim, shape_of(card)) and (rival := self._collector(shape, VERY_LIKELY)) is not None:
                sentence = self.words.gettext("Keep the %(card)s: %(name)s seems to collect that shape.")
                return [sentence % {"card": self.words.card(strays[shape]), "name": self.names[rival]}]
        return []

    def _collector(self, shape: str, likely: float = LIKELY) -> int | None:
        """The seat from which the expert is keeping a shape."""
        index = SHAPES.index(shape)
        seat = max(self.others, key=lambda seat: self.evaluation.collects[seat, index])
        return seat if self.evaluation.collects[seat, index] >= likely and self.evaluation.block[index] > 0 else None

    def _have(self, shape: str) -> int:
        return len({card for card in self.view.hand if shape_of(card) == shape})

    def _hope(self, shape: str) -> float:
        return float(self.evaluation.hope[SHAPES.index(shape)])

    def _say(self, sentence: str, seat: int | None = None) -> str:
        name = "" if seat is None else self.names[seat]
        return self.words.gettext(sentence) % {"name": name, "shape": self.words.shape(self.aim)}
