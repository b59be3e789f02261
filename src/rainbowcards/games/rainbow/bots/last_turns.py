"""`hard` and `expert` in the last turns before a sunset, when the nearest rainbow will do.

A turn's rating is about how many cards it gains on the others: for the viewer's best shape, or out of theirs.
"""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, is_in_last_turns
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.bots.inference import chance_of_holding
from rainbowcards.games.rainbow.bots.simple import plain_worth, rate_plainly
from rainbowcards.games.rainbow.rules.cards import SHAPE_COUNT, SUN, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.rules import turns_to_come
from rainbowcards.games.rainbow.rules.state import HAND_SIZE, Verb

KEEPING_BACK = 4.0  # what a card is worth for being another seat's, on the scale of `plain_worth`
STAYS_LOST = 0.7  # the chance that a seat with turns left does not make up for a card that was taken from it


@jit
def leaves_the_network(knowledge: Knowledge) -> bool:
    """The network for two players counts the turns itself, and is the stronger until a seat's very last."""
    return is_in_last_turns(knowledge) and (knowledge.players > 2 or turns_to_come(knowledge, knowledge.viewer) == 0)


@jit
def rate_in_last_turns(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> float:
    if verb in (Verb.GIVE, Verb.DISCARD):
        return -plain_worth(knowledge, evaluation, best, operand) - _help(knowledge, evaluation, verb, operand)
    if verb == Verb.STEAL:
        return _by_pick(knowledge, evaluation, best, operand) * (1 - chance_of_holding(knowledge, operand, SUN))
    if verb in (Verb.DRAW, Verb.RAIN):
        gain = _by_draw(knowledge, evaluation, best)
        for seat in range(knowledge.players):
            if verb == Verb.RAIN and seat != knowledge.viewer:
                gain += _by_pick(knowledge, evaluation, best, seat)
        return gain
    return rate_plainly(knowledge, evaluation, best, 0.0, verb, operand)


@jit
def _by_draw(knowledge: Knowledge, evaluation: Evaluation, best: int) -> float:
    """The chance that the deck gives a card of the best shape."""
    if knowledge.deck_size == 0:
        return float(evaluation.discarded[best] / knowledge.discard_size)
    in_deck = evaluation.unseen[best]
    for seat in range(knowledge.players):
        if seat != knowledge.viewer:
            in_deck -= evaluation.expected[seat, best] - evaluation.known[seat, best]
    return float(max(in_deck, 0.0) / knowledge.deck_size)


@jit
def _by_pick(knowledge: Knowledge, evaluation: Evaluation, best: int, seat: int) -> float:
    """What a blind card from a seat's hand gains. Setting one seat back counts for less among several."""
    theirs = 0.0
    for shape in range(SHAPE_COUNT):
        theirs += evaluation.collects[seat, shape] * evaluation.progress[seat, shape]
    lasting = STAYS_LOST if turns_to_come(knowledge, seat) > 0 else 1.0
    return float((evaluation.expected[seat, best] + lasting * theirs / (knowledge.players - 1)) / HAND_SIZE)


@jit
def _help(knowledge: Knowledge, evaluation: Evaluation, verb: int, card: int) -> float:
    """What letting a card go does for the seat that gets it, or that can take it from the discards."""
    receiver = knowledge.target if verb == Verb.GIVE else next_seat(knowledge, knowledge.viewer)
    can_get_it = verb == Verb.GIVE or (knowledge.open_discard != 0 and turns_to_come(knowledge, receiver) > 0)
    if not can_get_it or not is_colour_card(card):
        return 0.0
    return float(KEEPING_BACK * evaluation.collects[receiver, shape_of(card)])
