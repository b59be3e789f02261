"""From what a seat remembers to where the cards probably are, and what the others collect."""

from math import exp

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.memory import unseen_copies
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, top_discard
from rainbowcards.games.rainbow.rules.cards import SHAPE_COUNT, colour_card
from rainbowcards.games.rainbow.rules.rules import HAND_SIZE
from rainbowcards.games.rainbow.rules.state import Phase
from rainbowcards.games.rainbow.rules.visibility import Knowledge

TINY = 1e-200  # so that nothing is divided by 0

# Signs that a seat collects a shape, as logarithms of odds.
SIGN_LIKING = 0.36
SIGN_KNOWN = 2.2
SIGN_UNSEEN = 0.5
STAYS_PUT = 0.71  # the chance that a card is still where it was last seen, after a blind exchange


@jit
def chance_of_holding(knowledge: Knowledge, seat: int, card: int) -> float:
    """The chance that another seat holds a card, going only by where it has been seen."""
    if knowledge.held[seat, card]:
        return 1.0
    if not knowledge.in_some_hand[card]:
        return 0.0
    others, last = knowledge.players - 1, knowledge.last_holder[card] - 1
    if others == 1 or last < 0 or last == knowledge.viewer:
        return 1 / others
    return STAYS_PUT if seat == last else (1 - STAYS_PUT) / (others - 1)


@jit
def locate_cards(knowledge: Knowledge, evaluation: Evaluation) -> None:
    within_reach = top_discard(knowledge) if knowledge.open_discard and knowledge.phase == Phase.CHOOSE else NO_CARD
    for shape in range(SHAPE_COUNT):
        evaluation.unseen[shape] = evaluation.discarded[shape] = 0.0
        for seat in range(knowledge.players):
            evaluation.known[seat, shape] = 0.0
        for card in range(colour_card(shape, 0), colour_card(shape + 1, 0)):
            if knowledge.held[knowledge.viewer, card] or not knowledge.copies[card]:
                continue
            if unseen_copies(knowledge, card) > 0:
                evaluation.unseen[shape] += 1
            elif knowledge.gone[card] > 0:
                evaluation.discarded[shape] += card != within_reach
            else:
                for seat in range(knowledge.players):
                    if seat != knowledge.viewer:
                        evaluation.known[seat, shape] += chance_of_holding(knowledge, seat, card)


@jit
def read_others(knowledge: Knowledge, evaluation: Evaluation) -> None:
    """A seat keeps the cards of its shape, so the more it has drawn, the more of the unseen ones it holds."""
    for seat in range(knowledge.players):
        if seat == knowledge.viewer:
            continue
        odds, room = TINY, float(knowledge.hand_sizes[seat])
        for shape in range(SHAPE_COUNT):
            signs = SIGN_LIKING * knowledge.liking[seat, shape]
            signs += SIGN_KNOWN * evaluation.known[seat, shape] + SIGN_UNSEEN * evaluation.unseen[shape]
            evaluation.collects[seat, shape] = exp(signs) * (evaluation.kinds[shape] >= knowledge.goals[seat])
            odds += evaluation.collects[seat, shape]
            room -= evaluation.known[seat, shape]
        drawn = knowledge.drawn[seat]
        elsewhere = knowledge.deck_size + min(drawn, HAND_SIZE - 2) * (knowledge.players - 2)
        by_chance = min(max(room, 0.0), drawn) / (knowledge.deck_size + HAND_SIZE * (knowledge.players - 1))
        reach = drawn / (drawn + elsewhere + TINY)  # the chance that an unseen card of its shape has come to it
        for shape in range(SHAPE_COUNT):
            collects, known = evaluation.collects[seat, shape] / odds, evaluation.known[seat, shape]
            progress = min(known + reach * evaluation.unseen[shape], knowledge.goals[seat] - 1)
            evaluation.progress[seat, shape] = progress
            evaluation.collects[seat, shape] = collects
            evaluation.expected[seat, shape] = collects * progress + (1 - collects) * (
                known + by_chance * evaluation.unseen[shape]
            )
