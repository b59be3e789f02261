"""What makes a bot good company: it does not keep one card going back and forth."""

from rainbowcards.engine.compiling import jit
from rainbowcards.games.rainbow.bots.evaluation import top_discard
from rainbowcards.games.rainbow.rules.state import Verb
from rainbowcards.games.rainbow.rules.visibility import Knowledge, trips_running

MOST_TRIPS = 3


@jit
def is_tiresome(knowledge: Knowledge, verb: int, operand: int) -> bool:
    """Whether a move would send a card on one trip too many. A steal or rain could leave no other card to give."""
    if verb in (Verb.STEAL, Verb.RAIN):
        trips = 0
        for index in range(knowledge.hand_sizes[knowledge.viewer]):
            trips = max(trips, trips_running(knowledge, knowledge, knowledge.hand[index]))
        return trips >= MOST_TRIPS
    if verb in (Verb.GIVE, Verb.TAKE):
        card = operand if verb == Verb.GIVE else top_discard(knowledge)
        return trips_running(knowledge, knowledge, card) >= MOST_TRIPS
    return False
