"""`easy` in Rainbow. It loses by missing chances, and never breaks up its own set."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_in_last_turns,
    lack,
    rounds,
    top_discard,
)
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.bots.simple import WEATHER_WORTH, plain_worth, rate_plainly
from rainbowcards.games.rainbow.rules.cards import SHAPE_COUNT, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.state import Verb

DAWDLES_UNTIL = 25  # the round
DAWDLES_FROM = 2  # cards that it lacks


@jit
def rate_kindly(
    knowledge: Knowledge, evaluation: Evaluation, best: int, noise: float, verb: int, operand: int
) -> float:
    """Hand over what helps. Early on, leave the others' hands alone, and overlook the discard that would help."""
    if verb in (Verb.GIVE, Verb.DISCARD):
        worth = plain_worth(knowledge, evaluation, best, operand)
        receiver = knowledge.target if verb == Verb.GIVE else next_seat(knowledge, knowledge.viewer)
        helps = evaluation.collects[receiver, shape_of(operand)] if is_colour_card(operand) else 0.0
        return float(-worth + 5 * helps)
    if rounds(knowledge) >= DAWDLES_UNTIL or is_in_last_turns(knowledge) or not knowledge.open_discard:
        return rate_plainly(knowledge, evaluation, best, noise, verb, operand)
    if verb == Verb.TAKE:
        return 1.0 if _dawdles(knowledge, evaluation, best) else -1.0
    return 0.0 if verb in (Verb.DRAW, Verb.YIELD) else -2.0


@jit
def _dawdles(knowledge: Knowledge, evaluation: Evaluation, best: int) -> bool:
    """When it is near the end and seems ahead, it picks up weather or a second shape in place of a draw."""
    top, lacking = top_discard(knowledge), lack(knowledge, evaluation, best)
    if lacking > DAWDLES_FROM or shape_of(top) == best or not _is_a_change(knowledge, evaluation, best, top):
        return False
    for seat in range(knowledge.players):
        for shape in range(SHAPE_COUNT):
            if seat != knowledge.viewer and knowledge.goals[seat] - evaluation.expected[seat, shape] < lacking:
                return False
    return True


@jit
def _is_a_change(knowledge: Knowledge, evaluation: Evaluation, best: int, top: int) -> bool:
    """Whether it would be rid of a card that is worth less, and of another kind."""
    if copies_in_hand(knowledge, top):
        return False
    worth = 1 + evaluation.have[shape_of(top)] if is_colour_card(top) else WEATHER_WORTH
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        card = knowledge.hand[index]
        if shape_of(card) != shape_of(top) and plain_worth(knowledge, evaluation, best, card) < worth:
            return True
    return False
