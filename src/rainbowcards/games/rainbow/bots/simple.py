"""Rainbow without memory: `medium`, and the beginner and rascal of benchmarks and training."""

import numpy as np

from rainbowcards.engine.compiling import jit
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_new_colour,
    is_only_colour,
    lack,
    top_discard,
)
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.rules.cards import SUN, is_weather_card, shape_of
from rainbowcards.games.rainbow.rules.state import Verb
from rainbowcards.parts.bots.ratings import NEVER

# The chance of a steal, by the cards that the best shape lacks. The last ones are often in another hand.
STEALS = np.array([0.0, 0.25, 0.15, 0.08, 0.03, 0.02, 0.01, 0.0])
RASCAL_STEALS = 0.4
WEATHER_WORTH = 1.5


@jit
def plain_worth(knowledge: Knowledge, evaluation: Evaluation, best: int, card: int) -> float:
    """A colour counts for as many as are held of its shape. One sun or rain is worth more than a lone colour."""
    if is_weather_card(card):
        return WEATHER_WORTH if copies_in_hand(knowledge, card) == 1 else 0.5
    if not is_only_colour(knowledge, evaluation, card):
        return 0.0
    return float(evaluation.have[shape_of(card)] + 10 * (shape_of(card) == best))


@jit
def rate_plainly(
    knowledge: Knowledge, evaluation: Evaluation, best: int, noise: float, verb: int, operand: int
) -> float:
    """Collect the longest shape. `noise` is one random fraction for all the moves."""
    if verb in (Verb.GIVE, Verb.DISCARD):
        return -plain_worth(knowledge, evaluation, best, operand)
    if verb == Verb.TAKE:
        top = top_discard(knowledge)
        extends = is_new_colour(knowledge, evaluation, top) and evaluation.have[shape_of(top)] == evaluation.have[best]
        return 3.0 if extends else NEVER
    if verb == Verb.RAIN:
        return 2.0
    if verb == Verb.STEAL:
        return 1.0 if noise < STEALS[max(lack(knowledge, evaluation, best), 0)] else -1.0
    if verb == Verb.SHIELD:
        return plain_worth(knowledge, evaluation, best, knowledge.last_card) - 10
    return 0.0


@jit
def rate_roughly(
    knowledge: Knowledge, evaluation: Evaluation, best: int, noise: float, verb: int, operand: int
) -> float:
    """Collect the longest shape too, but steal often, pick up suns and rain, and shield everything."""
    if verb == Verb.STEAL:
        return 1.0 if noise < RASCAL_STEALS else -1.0
    if verb == Verb.SHIELD:
        return 1.0
    top = top_discard(knowledge)
    if verb == Verb.TAKE and is_weather_card(top) and copies_in_hand(knowledge, top) == 0 and noise > 0.5:
        return 1.0
    if verb in (Verb.GIVE, Verb.DISCARD) and operand == SUN:
        return -3.5
    return rate_plainly(knowledge, evaluation, best, noise, verb, operand)


@jit
def rate_carelessly(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> float:
    """Anything, except throwing away a card of the best shape."""
    throws_away = verb in (Verb.GIVE, Verb.DISCARD) and plain_worth(knowledge, evaluation, best, operand) > 10
    return NEVER if throws_away else 0.0
