"""Each sentence of a hint, checked against its view over thousands of positions."""

import re
from collections import Counter
from itertools import islice, takewhile

import pytest

import rainbowcards as rc
from rainbowcards.bots.coach import hint
from rainbowcards.engine.view import card_counts
from rainbowcards.games.catalog import parts
from tests.bots.playing import views

pytestmark = pytest.mark.slow

NAMES = ["P0", "P1", "P2", "P3"]


def without(cards, card):
    return list((Counter(cards) - Counter([card])).elements())


class Rainbow:
    """A view and its hinted move, in the words that the claims below need."""

    def __init__(self, view, move):
        self.view, self.move, self.top = view, move, view.board.top_discard
        self.left = view.board.sunset.turns_left if view.board.sunset else [1000] * view.players
        self.kept = without(view.hand, move.card)

    def have(self, shape, cards=None):
        return len({card for card in (self.view.hand if cards is None else cards) if card.startswith(f"{shape}-")})

    def most(self, cards):
        return max(self.have(card.partition("-")[0], cards) for card in cards)

    def lacking(self, shape):
        counts = card_counts(self.view).items()
        return {card: count for card, count in counts if card.startswith(f"{shape}-") and card not in self.view.hand}

    def may_draw(self, shape):
        if self.view.deck_size:
            return any(count.unseen for count in self.lacking(shape).values())
        return any(count.laid_down > (card == self.top) for card, count in self.lacking(shape).items())

    def is_longest(self, card):
        return self.have(card.partition("-")[0]) == self.most(self.view.hand)


RAINBOW = {
    r"You cannot shield this card": lambda it: len(it.view.legal_moves()) == 1,
    r"You keep your sun": lambda it: it.move.verb == "yield" and "sun" in it.view.hand,
    r"Save your sun": lambda it: "sun" in it.view.hand and sum(it.left) > it.left[it.view.seat],
    r"You do not need this card": lambda it: it.most(without(it.view.hand, it.view.board.picked)) == it.most(it.kept),
    r"If you draw, you can keep": lambda it: it.move.verb == "draw",
    r"Give up a sun": lambda it: it.move.verb == "shield",
    r"The sun sets soon": lambda it: it.view.options["sunset"] - it.view.turns / it.view.players < 5,
    r"Rain brings": lambda it: it.move.verb == "rain",
    r"Your rainbow is whole|Claim the treasure": lambda it: it.most(it.view.hand) >= it.view.board.goal,
    r"A sun can shield": lambda it: it.top == "sun",
    r"With a rain card": lambda it: it.top == "rain" and it.left[it.view.seat] > 0,
    r"That card makes your rainbow whole": lambda it: it.most([*it.view.hand, it.top]) >= it.view.board.goal,
    r"That makes (\d) cards of the (\w+)": lambda it, count, shape: (
        it.have(shape, [*it.view.hand, it.top]) == int(count) > it.have(shape)
    ),
    r"The top discard is not part of your (\w+) rainbow, so try the deck": lambda it, shape: (
        shape == it.view.board.best_shape and not it.top.startswith(shape) and it.may_draw(shape)
    ),
    r"The deck may have a card that you need": lambda it: it.may_draw(it.view.board.best_shape or "circle"),
    r"The deck has nothing for your (\w+)": lambda it, shape: not it.may_draw(shape) and it.left[it.view.seat] > 0,
    r"Drawing brings the next shuffle nearer": lambda it: (
        any(count.laid_down for count in it.lacking(it.view.board.best_shape).values())
        and it.view.deck_size < sum(it.left)
    ),
    r"P(\d) has a card of your (\w+)": lambda it, seat, shape: any(
        count.held[int(seat)] for count in it.lacking(shape).values()
    ),
    r"P(\d) may have a card of your (\w+)": lambda it, seat, shape: any(
        count.unseen or count.in_some_hand for count in it.lacking(shape).values()
    ),
    r"You might pick it|A steal can break up": lambda it: it.move.verb == "steal",
    r"You have another card just like": lambda it: it.move.card in it.kept,
    r"You keep all the cards": lambda it: it.most(it.kept) >= it.view.board.goal,
    r"This card is not part of your (\w+)": lambda it, shape: (
        shape == it.view.board.best_shape and not it.move.card.startswith(shape)
    ),
    r"Try the (\w+) rainbow instead": lambda it, shape: it.have(shape, it.kept) == it.most(it.kept),
    r"Keep the (?:\w+ )?(\w+) (\d): P(\d)": lambda it, shape, number, seat: (
        f"{shape}-{number}" in it.kept
        and (it.left[int(seat)] > 0 or (it.move.verb, it.view.target) == ("give", int(seat)))
    ),
    r"P(\d) seems to collect": lambda it, seat: it.move.verb == "take" and it.left[int(seat)] > 0,
    r"Your best shape seems hard": lambda it: it.is_longest(it.move.card) and it.left[it.view.seat] > 0,
    r"This gives up a card of your rainbow": lambda it: it.is_longest(it.move.card or it.view.board.picked),
    r"The top discard fits your rainbow": lambda it: it.is_longest(it.top) and it.top not in it.view.hand,
    r"One card has to go|Your other cards seem|This card may be more use": lambda it: (
        it.move.card or it.move.verb == "take"
    ),
}


class Jellyfish:
    def __init__(self, view, move):
        self.view, self.move, self.me = view, move, view.seat
        self.kept = list(view.hand)
        if move.card in self.kept:
            self.kept.remove(move.card)

    def run(self, seat, *more, colour=None):
        """The run at the end of a row, in the colours of its tip if that is in sight."""
        row, tip = [*self.view.board.rows[int(seat)], *more], self.view.board.tips[int(seat)]
        colours = [colour] if colour else (tip or "red-yellow-green-blue").split("-")
        return max(len(list(takewhile(lambda card, each=each: each in card, reversed(row)))) for each in colours)

    def fits(self, seat, *cards):
        return any(self.run(seat, card) > self.run(seat) for card in cards)

    def shares_a_colour(self):
        return any(colour in card for colour in re.findall(r"\w+", self.move.card)[:2] for card in self.kept)


JELLYFISH = {
    r"That makes (\d) (\w+)s in a row": lambda it, count, colour: (
        it.run(it.me, it.move.card, colour=colour) == int(count)
    ),
    r"You win|If they last until": lambda it: it.run(it.me, it.move.card) >= it.view.board.goal,
    r"Put on the tip": lambda it: it.move.verb == "finish",
    r"That finishes a tentacle": lambda it: it.run(it.me, it.move.card) >= it.view.board.goal,
    r"Put on a tip": lambda it: it.move.verb == "finish" and len(it.view.board.dive.tentacles) < 3,
    r"Put on the last tip": lambda it: it.move.verb == "finish" and len(it.view.board.dive.tentacles) == 3,
    r"You still have a card that helps P(\d)": lambda it, seat: it.fits(seat, *it.kept) and it.view.board.dive.air_left,
    r"P(\d) can make the run longer": lambda it, seat: it.fits(seat, it.move.card) and it.view.board.dive.air_left,
    r"With the rare specimen": lambda it: "rare" in it.move.card and it.view.board.dive.air_left,
    r"This gives up your run": lambda it: it.fits(it.me, *it.kept) and not it.fits(it.me, it.move.card),
    r"No card (?:carries on|makes)|Neither of your cards": lambda it: not it.fits(it.me, *it.view.hand),
    r"The shark nibbles": lambda it: any(row for seat, row in enumerate(it.view.board.rows) if seat != it.me),
    r"The fish make someone": lambda it: "school" in it.move.card and it.view.deck_size,
    r"The rare specimen lets": lambda it: "rare" in it.move.card and it.view.deck_size,
    r"This card does not match your tip": lambda it: not it.run(it.me, it.move.card),
    r"This starts a run, and you have another": lambda it: it.run(it.me, it.move.card) == 1 and it.shares_a_colour(),
    r"This starts a new run": lambda it: it.run(it.me, it.move.card) == 1,
    r"Now P(\d) cannot get this card": lambda it, seat: it.fits(seat, it.move.card) and it.move.card not in it.kept,
    r"Your two cards are the same": lambda it: it.kept == [it.move.card],
    r"The other card would help P(\d)": lambda it, seat: it.fits(seat, *it.kept) and not it.fits(seat, it.move.card),
    r"This gives up a card that fits": lambda it: it.fits(it.me, it.move.card) and not it.fits(it.me, *it.kept),
    r"You keep a card that makes": lambda it: it.fits(it.me, *it.kept),
    r"P(\d) cannot make the longest run grow": lambda it, seat: not it.fits(seat, it.move.card),
    r"You keep the (shark|school|rare)": lambda it, encounter: encounter in it.kept[0],
    r"If you passed the shark": lambda it: "shark" in it.kept[0],
    r"This card does not make your run longer": lambda it: not it.fits(it.me, it.move.card),
    r"P(\d) has a run of (\d)": lambda it, seat, count: it.run(seat) == int(count),
    r"P(\d) has just started a run": lambda it, seat: it.run(seat) == 1,
    r"The shark (?:takes it away|makes it shorter)": lambda it: it.move.verb == "shark",
    r"P(\d) holds a card that fits": lambda it, seat: it.fits(seat, *it.view.remembered[int(seat)]),
    r"P(\d) may be saving a good card": lambda it, seat: not it.view.remembered[int(seat)],
    r"The fish take it away|Swap the card|The new one may be": lambda it: it.move.verb == "school",
    r"One card has to go|The other card seems|Another colour seems": lambda it: it.move.card,
}

SETUPS = [
    ("rainbow", {"players": 2, "rainbows": 3}, 30),
    ("rainbow", {"players": 2}, 8),
    ("rainbow", {"players": 4, "rainbows": 5, "rain": "hard", "goal": 6}, 8),
    ("jellyfish", {"players": 2}, 25),
    ("jellyfish", {"players": 4, "variant": "professor"}, 15),
    ("jellyfish", {"players": 3, "variant": "together"}, 15),
    ("rainbow", {"players": 3, "sunset": 6}, 14),
    ("rainbow", {"players": 2, "sunset": 6}, 22),
    ("rainbow", {"players": 2, "sunset": 2, "rainbows": 3}, 80),
]


@pytest.mark.parametrize(("name", "options", "games"), SETUPS)
def test_every_sentence_of_every_hint_is_true(name, options, games):
    facts, claims = {"rainbow": (Rainbow, RAINBOW), "jellyfish": (Jellyfish, JELLYFISH)}[name]
    checked, untrue = 0, Counter()
    for seed in range(games):
        for view in islice(views(rc.new_game(name, seed=seed, **options), "beginner", seed), 200):
            given = hint(view, "en", NAMES[: view.players])
            for sentence in re.split(r"(?<=[.!]) ", given.reason):
                found = [(match, check) for words, check in claims.items() if (match := re.match(words, sentence))]
                assert len(found) == 1, sentence
                ((match, check),) = found
                untrue[sentence] += not check(facts(view, given.move), *match.groups())
            checked += 1
    assert checked > 500
    assert not +untrue


def test_a_hint_lets_go_of_a_sparkling_card_only_where_it_says_so():
    sparkling, ties = parts("rainbow").page().sparkling, 0
    for seed in range(30):
        for view in islice(views(rc.new_game("rainbow", seed=seed), "beginner", seed), 30):
            if view.phase == "discard":
                given, have = hint(view, "en", NAMES[:2]), Counter(card.partition("-")[0] for card in view.hand)
                is_tied = sum(count == have[view.board.best_shape] for count in have.values()) > 1
                ties += is_tied
                if given.move.card in sparkling(view):
                    assert given.reason.startswith(("This gives up", "Your best shape seems hard"))
    assert ties > 50
