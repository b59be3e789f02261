"""A rival for training and benchmarks, which keeps back three cards of an opponent's shape, and always steals."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, is_only_colour
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.rules.cards import is_weather_card, shape_of
from rainbowcards.games.rainbow.rules.state import Verb

KEPT_BACK = 3  # cards


@jit
def rate_as_spoiler(knowledge: Knowledge, evaluation: Evaluation, verb: int, operand: int) -> float:
    if verb in (Verb.GIVE, Verb.DISCARD):
        return -_worth(knowledge, evaluation, operand)
    if verb == Verb.SHIELD:
        return _worth(knowledge, evaluation, knowledge.last_card) - 2.5
    return 1.0 if verb == Verb.STEAL else 0.0


@jit
def _worth(knowledge: Knowledge, evaluation: Evaluation, card: int) -> float:
    if is_weather_card(card):
        return 1.5
    if not is_only_colour(knowledge, evaluation, card):
        return 0.0
    theirs, have = evaluation.collects[next_seat(knowledge, knowledge.viewer)].argmax(), evaluation.have[shape_of(card)]
    return 20.0 if shape_of(card) == theirs and have <= KEPT_BACK else float(have)
