"""A rival for training, which remembers: it steals where its cards are, and keeps back the others' until it tires."""

from rainbowcards.engine.compiling import jit
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, is_only_colour, lack, rounds
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.bots.simple import plain_worth, rate_plainly
from rainbowcards.games.rainbow.rules.cards import shape_of
from rainbowcards.games.rainbow.rules.state import Verb

TIRES_AT = 60  # the round
WORTH_A_STEAL = 0.35  # the share of the cards that it lacks, which the victim is likely to hold


@jit
def rate_keenly(
    knowledge: Knowledge, evaluation: Evaluation, best: int, noise: float, verb: int, operand: int
) -> float:
    if verb == Verb.STEAL:
        share = evaluation.expected[operand, best] / max(lack(knowledge, evaluation, best), 1)
        return float(share + 0.2 * noise - WORTH_A_STEAL - 0.1)
    if verb not in (Verb.GIVE, Verb.DISCARD) or not is_only_colour(knowledge, evaluation, operand):
        return rate_plainly(knowledge, evaluation, best, noise, verb, operand)
    shape, threat = shape_of(operand), 0.0
    for seat in range(knowledge.players):
        if seat != knowledge.viewer:
            threat = max(threat, evaluation.collects[seat, shape] * evaluation.progress[seat, shape])
    spite = 1 / evaluation.have[shape] if knowledge.sunset or rounds(knowledge) < TIRES_AT else -0.5
    return float(-plain_worth(knowledge, evaluation, best, operand) - spite * threat)
