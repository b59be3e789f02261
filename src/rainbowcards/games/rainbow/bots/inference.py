"""From what a seat remembers to where the cards probably are, and what the others collect.

The numbers were fitted to the real hands in games between bots.
"""

from math import exp

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.memory import unseen_copies
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.rules.cards import SHAPE_COUNT, colour_card
from rainbowcards.games.rainbow.rules.state import HAND_SIZE

TINY = 1e-9  # so that nothing is divided by 0

# The odds that a seat has a card which is in some hand: if it last had it, and if another did.
STAYED, STRAYED = 1.4, 0.15
# What those odds are multiplied by: if it collects the shape, if it does not, and if another seat does.
COLLECTOR, BYSTANDER, CONTESTED = 15.0, 1.6, 0.1
KEEPS_DRAWN = 0.6  # the share of its room that a seat fills with drawn cards of shapes that it does not collect

# Signs that a seat collects a shape, as logarithms of odds: each point of liking, and each card that it would hold.
SIGN_LIKING, SIGN_SEEN, SIGN_UNSEEN = 0.15, 1.4, 1.0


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
    stayed = STAYED / (1 + STAYED)
    return stayed if seat == last else (1 - stayed) / (others - 1)


@jit
def locate_cards(knowledge: Knowledge, evaluation: Evaluation) -> None:
    certain, last_with = evaluation.certain, evaluation.last_with
    certain[:], last_with[:] = 0, 0
    for shape in range(SHAPE_COUNT):
        evaluation.unseen[shape] = evaluation.discarded[shape] = 0.0
        for card in range(colour_card(shape, 0), colour_card(shape + 1, 0)):
            if knowledge.held[knowledge.viewer, card] or not knowledge.copies[card]:
                continue
            if unseen_copies(knowledge, card) > 0:
                evaluation.unseen[shape] += 1
            elif knowledge.gone[card] > 0:
                evaluation.discarded[shape] += 1
            elif not knowledge.in_some_hand[card]:
                for seat in range(knowledge.players):
                    certain[seat, shape] += knowledge.held[seat, card] > 0
            elif knowledge.players == 2:
                certain[1 - knowledge.viewer, shape] += 1
            else:
                last = knowledge.last_holder[card] - 1
                last_with[knowledge.viewer if last < 0 else last, shape] += 1


@jit
def read_others(knowledge: Knowledge, evaluation: Evaluation) -> None:
    """What one seat seems to collect bears on the others, so a larger table is read twice."""
    evaluation.collects[:] = 0
    for _ in range(1 if knowledge.players == 2 else 2):
        for seat in range(knowledge.players):
            if seat != knowledge.viewer:
                _read_seat(knowledge, evaluation, seat)


@jit
def _read_seat(knowledge: Knowledge, evaluation: Evaluation, seat: int) -> None:
    """A seat keeps the cards of its shape, so the more it has drawn, the more of the unseen ones it holds."""
    collects, progress, known = evaluation.collects[seat], evaluation.progress[seat], evaluation.known[seat]
    drawn, room, odds = knowledge.drawn[seat], float(HAND_SIZE), TINY
    reach = BYSTANDER * drawn / (BYSTANDER * drawn + knowledge.deck_size + knowledge.players - 2 + TINY)
    for shape in range(SHAPE_COUNT):
        progress[shape], known[shape] = _seen_cards_held(knowledge, evaluation, seat, shape)
        signs = SIGN_LIKING * knowledge.liking[seat, shape] + SIGN_SEEN * progress[shape]
        signs += SIGN_UNSEEN * reach * evaluation.unseen[shape]
        collects[shape] = exp(signs) * (evaluation.kinds[shape] >= knowledge.goals[seat])
        odds, room = odds + collects[shape], room - known[shape]
    by_chance = KEEPS_DRAWN * min(max(room, 0.0), drawn) / (knowledge.deck_size + HAND_SIZE * (knowledge.players - 1))
    for shape in range(SHAPE_COUNT):
        collects[shape] = chance = collects[shape] / odds
        known[shape] += chance * (progress[shape] - known[shape])
        unseen = evaluation.unseen[shape]
        progress[shape] = min(progress[shape] + reach * unseen, knowledge.goals[seat] - 1)
        evaluation.expected[seat, shape] = known[shape] + (chance * reach + (1 - chance) * by_chance) * unseen


@jit
def _seen_cards_held(knowledge: Knowledge, evaluation: Evaluation, seat: int, shape: int) -> tuple[float, float]:
    """Of the cards that are known to be in hands, how many a seat has: if it collects their shape, and if not."""
    collecting = not_collecting = evaluation.certain[seat, shape]
    rivals, pull = knowledge.players - 2, TINY
    for other in range(knowledge.players):
        if other not in (seat, knowledge.viewer):
            pull += (1 + evaluation.collects[other, shape] * (1 / CONTESTED - 1)) / rivals
    for last in range(knowledge.players):
        cards = evaluation.last_with[last, shape]
        if cards:
            odds = (STAYED if last == seat else 1 / rivals if last == knowledge.viewer else STRAYED) / pull
            collecting += cards * odds * COLLECTOR / (1 + odds * COLLECTOR)
            not_collecting += cards * odds * BYSTANDER / (1 + odds * BYSTANDER)
    return collecting, not_collecting
