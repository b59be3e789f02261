"""Why a Jellyfish move is good. Each sentence is said only if the view shows it to be true."""

from collections.abc import Sequence
from itertools import takewhile

from rainbowcards.engine.notation import Move
from rainbowcards.engine.view import View
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation
from rainbowcards.games.jellyfish.rules.board import JellyfishBoard
from rainbowcards.games.jellyfish.rules.state import TENTACLES_TO_FINISH
from rainbowcards.locale import N_
from rainbowcards.parts.bots.tactics import Reasons
from rainbowcards.parts.words import Words

ENCOUNTER_KEPT = {
    "shark": N_("You keep the shark for later."),
    "school": N_("You keep the school of fish for later."),
    "rare": N_("You keep the rare specimen for later."),
}


def colours(card: str) -> list[str]:
    return card.partition("+")[0].split("-")


def encounter(card: str) -> str:
    return card.partition("+")[2]


def run_of(row: Sequence[str], colour: str) -> int:
    return sum(1 for _ in takewhile(lambda card: colour in colours(card), reversed(row)))


def run_at_the_end(row: Sequence[str]) -> int:
    return max(run_of(row, colour) for colour in colours(row[-1])) if row else 0


class JellyfishReasons(Reasons):
    def __init__(self, view: View[JellyfishBoard], evaluation: Evaluation, words: Words, names: Sequence[str]) -> None:
        self.view, self.names, self.words = view, names, words
        self.me, self.dive = view.turn, view.board.dive
        self.following = (self.me + 1) % view.players

    def reason(self, move: Move) -> str:
        if move.verb == "finish" and self.dive:
            is_last = len(self.dive.tentacles) + 1 == TENTACLES_TO_FINISH
            return self._say(N_("Put on the last tip, and everyone wins!") if is_last else N_("Put on a tip!"))
        if move.verb == "finish":
            return self._say(N_("Put on the tip, and you win!"))
        if move.target is not None:
            return self._shark(move.target) if move.verb == "shark" else self._school(move.target)
        card = str(move.card)
        if move.verb == "pass" and self.dive:
            return self._share(card)
        return self._place(card) if move.verb == "place" else self._let_go(card, move.verb == "pass")

    def _place(self, card: str) -> str:
        length, colour = self._run_with(self.me, card)
        said = [self._in_a_row(length, colour)] if length > 1 else []
        is_finished = length >= self.view.board.goal
        if not is_finished and self._gives_up_run(card):
            return " ".join([self._say(N_("This gives up your run.")), *said, *self._in_return(card)])
        if said and length < self._longest(self.me):
            said.insert(0, self._say(N_("No card carries on your longest run.")))
        if is_finished and self.dive:
            said.append(self._say(N_("That finishes a tentacle!")))
        elif is_finished and self.view.options["variant"] == "standard":
            said.append(self._say(N_("You win!")))
        elif is_finished:
            said.append(self._say(N_("If they last until your next turn, you win!")))
        elif meeting := self._encounter(card):
            said.append(self._say(meeting))
        elif not self._fits(self.me, card):
            said = [*(said or [self._fresh_start(card, length)]), *self._for_the_next_seat(card)]
        return " ".join(said or [self._fresh_start(card, length)])

    def _gives_up_run(self, card: str) -> bool:
        could_grow = self._longest(self.me) > 1 and any(self._fits(self.me, held) for held in self.view.hand)
        return could_grow and not self._fits(self.me, card)

    def _in_return(self, card: str) -> list[str]:
        if meeting := self._encounter(card):
            return [self._say(meeting)]
        return self._for_the_next_seat(card) or [self._say(N_("Another colour seems to have the better chance."))]

    def _in_a_row(self, count: int, colour: str) -> str:
        ngettext = self.words.ngettext
        sentences = {
            "red": ngettext("That makes %(count)d red.", "That makes %(count)d reds in a row.", count),
            "orange": ngettext("That makes %(count)d orange.", "That makes %(count)d oranges in a row.", count),
            "yellow": ngettext("That makes %(count)d yellow.", "That makes %(count)d yellows in a row.", count),
            "green": ngettext("That makes %(count)d green.", "That makes %(count)d greens in a row.", count),
            "blue": ngettext("That makes %(count)d blue.", "That makes %(count)d blues in a row.", count),
            "purple": ngettext("That makes %(count)d purple.", "That makes %(count)d purples in a row.", count),
        }
        return sentences[colour] % {"count": count}

    def _encounter(self, card: str) -> str | None:
        has_prey = any(row for seat, row in enumerate(self.view.board.rows) if seat != self.me)
        if encounter(card) == "shark" and has_prey and not self.dive:
            return N_("The shark nibbles a card off another row.")
        if encounter(card) == "school" and self.view.deck_size and not self.dive:
            return N_("The fish make someone swap a card.")
        if encounter(card) == "rare" and self.view.deck_size:
            return N_("The rare specimen lets you add one more card.")
        return None

    def _fresh_start(self, card: str, length: int) -> str:
        if length == 0:
            return self._say(N_("This card does not match your tip, so you save your other cards."))
        if self._longest(self.me) and not any(self._fits(self.me, held) for held in self.view.hand):
            return self._say(N_("No card makes your run longer, so start a new one."))
        wanted = set(self._wanted(self.me, card))
        if any(wanted & set(colours(other)) for other in self._without(card)):
            return self._say(N_("This starts a run, and you have another card to go with it."))
        return self._say(N_("This starts a new run."))

    def _for_the_next_seat(self, card: str) -> list[str]:
        """What a placement does about the next seat: keeps a card from it, or in a team, leaves one for it."""
        following, left = self.following, self._without(card)
        if self.dive:
            helps = self._is_helped() and any(self._fits(following, other) for other in left)
            return [self._say(N_("You still have a card that helps %(name)s."), following)] if helps else []
        helps = self._longest(following) > 1 and self._fits(following, card) and card not in left
        return [self._say(N_("Now %(name)s cannot get this card."), following)] if helps else []

    def _is_helped(self) -> bool:
        """Whether the next seat of a team has a run to carry on, and the air to do it."""
        return bool(self.dive and self.dive.air_left and self._longest(self.following))

    def _share(self, card: str) -> str:
        kept, following = self._without(card)[0], self.following
        if self._is_helped() and self._fits(following, card):
            return self._say(N_("%(name)s can make the run longer with this card."), following)
        if kept == card:
            return self._say(N_("Your two cards are the same, so either will do."))
        if self.dive and self.dive.air_left and encounter(card) == "rare":
            return self._say(N_("With the rare specimen, %(name)s may get to add an extra card."), following)
        if self._is_helped() and self._fits(following, kept):
            return self._say(N_("The other card would help %(name)s, but it seems to do more in your row."), following)
        if self._longest(self.me) and self._fits(self.me, kept):
            return self._say(N_("You keep a card that makes your run longer."))
        return self._say(N_("One card has to go, and this is the one to spare."))

    def _let_go(self, card: str, is_pass: bool) -> str:
        kept, following = self._without(card)[0], self.following
        if kept == card:
            return self._say(N_("Your two cards are the same, so either will do."))
        denies = is_pass and self._longest(following) and self._fits(following, kept) > self._fits(following, card)
        denial = self._say(N_("The other card would help %(name)s more."), following) if denies else None
        if self._longest(self.me) > 1 and self._fits(self.me, card) > self._fits(self.me, kept):
            why = denial or self._worth_of_keeping(kept, is_pass)
            return " ".join([self._say(N_("This gives up a card that fits your run.")), why])
        if denial:
            return denial
        if self._longest(self.me) and self._fits(self.me, kept):
            return self._say(N_("You keep a card that makes your run longer."))
        if is_pass and self._longest(following) and not self._fits(following, card):
            return self._say(N_("%(name)s cannot make the longest run grow with this card."), following)
        if encounter(kept):
            return self._say(ENCOUNTER_KEPT[encounter(kept)])
        if not self._fits(self.me, card):
            return self._say(N_("This card does not make your run longer."))
        return self._say(N_("One card has to go, and this is the one to spare."))

    def _worth_of_keeping(self, kept: str, is_pass: bool) -> str:
        if is_pass and encounter(kept) == "shark":
            return self._say(N_("If you passed the shark, %(name)s could send it to your row."), self.following)
        return self._say(ENCOUNTER_KEPT.get(encounter(kept), N_("The other card seems worth more.")))

    def _shark(self, victim: int) -> str:
        row = self.view.board.rows[victim]
        count = run_at_the_end(row)
        if run_at_the_end(row[:-1]) >= count:
            return self._say(N_("The shark nibbles a card off another row."))
        sentence = self.words.ngettext(
            "%(name)s has just started a run. The shark takes it away.",
            "%(name)s has a run of %(count)d. The shark makes it shorter.",
            count,
        )
        return sentence % {"name": self.names[victim], "count": count}

    def _school(self, seat: int) -> str:
        if seat != self.me and any(self._fits(seat, card) for card in self.view.remembered[seat]):
            return self._say(N_("%(name)s holds a card that fits. The fish take it away."), seat)
        if seat != self.me:
            return self._say(N_("%(name)s may be saving a good card. The fish take it away."), seat)
        if any(self._fits(self.me, card) for card in self.view.hand):
            return self._say(N_("Swap the card that you need least. The new one may be better."))
        return self._say(N_("Neither of your cards makes your run longer, so try for a new one."))

    def _wanted(self, seat: int, card: str) -> list[str]:
        """A card's colours, without those that a tip in sight rules out."""
        tip = self.view.board.tips[seat]
        return [colour for colour in colours(card) if tip is None or colour in colours(tip)]

    def _run(self, seat: int, colour: str) -> int:
        return run_of(self.view.board.rows[seat], colour)

    def _longest(self, seat: int) -> int:
        row = self.view.board.rows[seat]
        return max((self._run(seat, colour) for colour in self._wanted(seat, row[-1])), default=0) if row else 0

    def _run_with(self, seat: int, card: str) -> tuple[int, str]:
        return max(((self._run(seat, colour) + 1, colour) for colour in self._wanted(seat, card)), default=(0, ""))

    def _fits(self, seat: int, card: str) -> bool:
        return self._run_with(seat, card)[0] > self._longest(seat)

    def _without(self, card: str) -> list[str]:
        hand = list(self.view.hand)
        hand.remove(card)
        return hand

    def _say(self, sentence: str, seat: int | None = None) -> str:
        return self.words.gettext(sentence) % {"name": "" if seat is None else self.names[seat]}
