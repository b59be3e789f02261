"""Why a Rainbow move is good. A sentence states only what the view shows; a guess says "seems" or "may"."""

from collections.abc import Sequence
from math import inf

from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View, card_counts
from rainbowcards.games.rainbow.bots.evaluation import LAST_TURNS, Evaluation
from rainbowcards.games.rainbow.bots.silly_moves import GOOD_START
from rainbowcards.games.rainbow.rules.board import RainbowBoard
from rainbowcards.games.rainbow.rules.cards import SHAPES
from rainbowcards.games.rainbow.text.words import RainbowWords
from rainbowcards.locale import N_
from rainbowcards.parts.bots.tactics import Reasons

LIKELY = 0.4  # the chance from which a seat seems to collect a shape
VERY_LIKELY = 0.7  # and from which that is worth a second sentence


def shape_of(card: str) -> str | None:
    return card.partition("-")[0] if "-" in card else None


def can_be_completed(view: View[RainbowBoard], shape: str | None) -> bool:
    """Whether the deck has enough different cards of a shape for the viewer's goal."""
    return sum(shape_of(card) == shape for card in view.deck) >= view.board.goal


class RainbowReasons(Reasons):
    def __init__(
        self, view: View[RainbowBoard], evaluation: Evaluation, words: RainbowWords, names: Sequence[str]
    ) -> None:
        self.view, self.evaluation, self.words, self.names = view, evaluation, words, names
        self.others = [seat for seat in range(view.players) if seat != view.seat]
        self.turns_left: Sequence[float] = view.board.sunset.turns_left if view.board.sunset else [inf] * view.players
        self.aim = self._longest(view.hand)
        """The shape that the hand is nearest to completing."""

    def may_advise(self, move: Move) -> bool:
        """Of two equal shapes the simpler one sparkles, so a hint lets go of the other."""
        if move.card is None or shape_of(move.card) != self.aim or self.view.hand.count(move.card) > 1:
            return True
        is_tied = sum(self._have(shape) == self._have(self.aim) for shape in SHAPES) > 1
        return not (is_tied and can_be_completed(self.view, self.aim))

    def reason(self, move: Move) -> str:
        self.receiver = self.view.target if move.verb == "give" else None
        reason = self._reason(move)
        if self.view.phase == "choose" and self.turns_left[self.view.turn] < LAST_TURNS:
            return " ".join([self._say(N_("The sun sets soon, and then the nearest rainbow wins.")), reason])
        return reason

    def _reason(self, move: Move) -> str:
        if move.card is not None:
            return self._let_go(move.card)
        top = str(self.view.board.top_discard)
        if move.verb == "take":
            return self._take(top)
        if "take" in map(str, self.view.legal_moves()) and self._is_of_the_set(top, copies=0):
            passed_over = self._say(N_("The top discard fits your rainbow, but you would lose a card worth keeping."))
            return passed_over if move.verb == "draw" else f"{passed_over} {self._turn_or_answer(move)}"
        return self._turn_or_answer(move)

    def _turn_or_answer(self, move: Move) -> str:
        if move.target is not None:
            return self._steal(move.target)
        if move.verb == "draw":
            return self._draw(str(self.view.board.top_discard))
        if move.verb == "yield":
            return self._yield(str(self.view.board.picked))
        return self._say(
            {
                "shield": N_("Give up a sun, and you keep your card."),
                "rain": N_("Rain brings you a new card, and one from every other player."),
                "claim": N_("Your rainbow is whole! Claim the treasure."),
            }[move.verb]
        )

    def _yield(self, card: str) -> str:
        if len(self.view.legal_moves()) == 1:
            return self._say(N_("You cannot shield this card, so hand it over."))
        if any(self.turns_left[seat] for seat in self.others) and not self._is_of_the_set(card, copies=1):
            return self._say(N_("Save your sun for a card that you need more."))
        if (shape := shape_of(card)) and self._have(shape) == self._have(self.aim) and self.view.hand.count(card) == 1:
            return self._giving_up(self._say(N_("You keep your sun, and the thief must give you a card back.")))
        return self._say(N_("You do not need this card."))

    def _take(self, card: str) -> str:
        shape = shape_of(card)
        if card == "sun":
            return self._say(N_("A sun can shield your cards from a thief."))
        if shape is None:
            return self._say(N_("With a rain card, you can later take a card from everyone."))
        count = self._have(shape) + (card not in self.view.hand)
        if count >= self.view.board.goal:
            return self._say(N_("That card makes your rainbow whole!"))
        if shape != self.aim and (rival := self._collector(shape)) is not None:
            return self._say(N_("%(name)s seems to collect this shape, so keep the card away."), rival)
        if count == 1:
            return self._say(N_("This card may be more use to you than one that you hold."))
        sentence = self.words.ngettext(
            "That makes %(count)d card of the %(shape)s rainbow.",
            "That makes %(count)d cards of the %(shape)s rainbow.",
            count,
        )
        return sentence % {"count": count, "shape": self.words.shape(shape)}

    def _draw(self, top: str) -> str:
        counts = card_counts(self.view)
        lacking = [card for card in counts if shape_of(card) == self.aim and card not in self.view.hand]
        # An empty deck is made anew from all discards but the top one.
        if not any(counts[c].unseen if self.view.deck_size else counts[c].laid_down - (c == top) for c in lacking):
            if not self.turns_left[self.view.turn]:
                return self._say(N_("If you draw, you can keep all your cards."))
            if 0 < self.view.deck_size < sum(self.turns_left) and any(counts[card].laid_down for card in lacking):
                return self._say(N_("Drawing brings the next shuffle nearer, and then the discards come back."))
            return self._say(N_("The deck has nothing for your %(shape)s rainbow, but a new card may start another."))
        if self.view.options["open_discard"] and self._have(self.aim) and shape_of(top) != self.aim:
            return self._say(N_("The top discard is not part of your %(shape)s rainbow, so try the deck."))
        return self._say(N_("The deck may have a card that you need."))

    def _steal(self, victim: int) -> str:
        missing = [card for card in self.view.remembered[victim] if card not in self.view.hand]
        if any(shape_of(card) == self.aim for card in missing):
            return self._say(N_("%(name)s has a card of your %(shape)s rainbow. You might pick it!"), victim)
        if self.evaluation.expected[victim, SHAPES.index(self.aim)] >= LIKELY / 2:
            return self._say(N_("%(name)s may have a card of your %(shape)s rainbow."), victim)
        return self._say(N_("A steal can break up the rainbow that %(name)s is collecting."), victim)

    def _let_go(self, card: str) -> str:
        shape, has_twin = shape_of(card), self.view.hand.count(card) > 1
        kept = list(self.view.hand)
        kept.remove(card)
        before, self.aim = self.aim, self._longest(kept)
        if self._have(self.aim, kept) >= self.view.board.goal:
            return self._say(N_("You keep all the cards of your rainbow!"))
        if has_twin and shape:
            return self._say(N_("You have another card just like this one."))
        if shape and not can_be_completed(self.view, shape):
            return self._say(N_("This deck does not have enough cards of that shape."))
        if shape is None or not self._have(self.aim, kept):
            spare = self._say(N_("One card has to go, and this is the one to spare."))
            return " ".join([spare, *self._kept_back(card, LIKELY)])
        if self._have(self.aim, kept) >= self._have(before):
            return " ".join([self._say(N_("This card is not part of your %(shape)s rainbow.")), *self._kept_back(card)])
        if self.aim != shape:
            return self._say(N_("Your best shape seems hard to finish now. Try the %(shape)s rainbow instead."))
        return self._giving_up(*self._kept_back(card, LIKELY) or [self._say(N_("Your other cards seem worth more."))])

    def _giving_up(self, why: str) -> str:
        return " ".join([self._say(N_("This gives up a card of your rainbow.")), why])

    def _is_of_the_set(self, card: str, copies: int) -> bool:
        """Whether a card is of a longest shape that is well begun, and the hand has so many copies of it."""
        shape = shape_of(card)
        is_longest = shape is not None and self._have(shape) >= max(self._have(self.aim), GOOD_START)
        return is_longest and self.view.hand.count(card) == copies

    def _kept_back(self, card: str, likely: float = VERY_LIKELY) -> list[str]:
        """A word on the stray card that stays in the hand, as a child would throw that one away."""
        strays = {shape: held for held in self.view.hand if (shape := shape_of(held))}
        for shape in sorted(
            strays, key=lambda shape: -self.evaluation.collects[self.others, SHAPES.index(shape)].max()
        ):
            if shape not in (self.aim, shape_of(card)) and (rival := self._collector(shape, likely)) is not None:
                sentence = self.words.gettext("Keep the %(card)s: %(name)s seems to collect that shape.")
                return [sentence % {"card": self.words.card(strays[shape]), "name": self.names[rival]}]
        return []

    def _collector(self, shape: str, likely: float = LIKELY) -> int | None:
        """The seat that seems to collect a shape, if it can still come by a card."""
        chances = self.evaluation.collects[:, SHAPES.index(shape)]
        seats = [seat for seat in self.others if self.turns_left[seat] or seat == self.receiver]
        return max((seat for seat in seats if chances[seat] >= likely), key=chances.item, default=None)

    def _have(self, shape: str, cards: Sequence[str] | None = None) -> int:
        return len({card for card in (self.view.hand if cards is None else cards) if shape_of(card) == shape})

    def _longest(self, cards: Sequence[str]) -> str:
        """Of equals the simplest, as on the board."""
        return max(SHAPES, key=lambda shape: self._have(shape, cards))

    def _say(self, sentence: str, seat: int | None = None) -> str:
        name = "" if seat is None else self.names[seat]
        return self.words.gettext(sentence) % {"name": name, "shape": self.words.shape(self.aim)}
