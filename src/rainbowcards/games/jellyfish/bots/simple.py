"""Jellyfish without memory: `medium`, the kindness of `easy`, and the benchmarks' rascal."""

from rainbowcards.engine.compiling import jit
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, longest_of_others, runs_with
from rainbowcards.games.jellyfish.rules.cards import ENCOUNTER_OF, Encounter
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge

HOLDS_BACK_FROM = 2  # the run from which easy, when ahead, would rather start another colour
HOLDS_BACK_UNTIL = 7  # the round from which it no longer does


@jit
def fit(evaluation: Evaluation, seat: int, card: int) -> float:
    """How well a card goes on a row. The longer run decides, and the other colour breaks a tie."""
    longer, shorter = runs_with(evaluation, seat, card)
    return longer + shorter / 10


@jit
def rate_plainly(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    """Extend the best run, keep the card that suits it, and send encounters to whoever leads."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        return fit(evaluation, me, operand)
    if phase == Phase.PASS:
        return -fit(evaluation, me, operand) - fit(evaluation, knowledge.target, operand) / 100
    if phase == Phase.DISCARD:
        return -fit(evaluation, me, operand)
    if operand == me:
        can_extend = max(fit(evaluation, me, knowledge.hand[0]), fit(evaluation, me, knowledge.hand[1]))
        return -1.0 if can_extend >= evaluation.longest[me] + 1 else 100.0
    return float(evaluation.longest[operand])


@jit
def rate_kindly(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    """Wait for the others early in the game, spare their runs, and pass on what helps."""
    me, phase = knowledge.viewer, knowledge.phase
    lead = evaluation.longest[me] - longest_of_others(knowledge, evaluation)
    if phase == Phase.PLACE:
        is_early = knowledge.turns < HOLDS_BACK_UNTIL * knowledge.players
        holds_back = is_early and lead > 0 and evaluation.longest[me] >= HOLDS_BACK_FROM
        bites = ENCOUNTER_OF[operand] == Encounter.SHARK
        return fit(evaluation, me, operand) * (-1 if holds_back else 1) - (1.5 if bites else 0.0)
    if phase == Phase.PASS:
        return fit(evaluation, knowledge.target, operand)
    if phase == Phase.DISCARD:
        return -fit(evaluation, me, operand)
    return 1.0 if operand == me else float(-evaluation.longest[operand])


@jit
def rate_roughly(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    """Play encounters eagerly, never swap one's own card, and pass whatever helps least."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        return fit(evaluation, me, operand) + (0.0 if ENCOUNTER_OF[operand] == Encounter.NONE else 1.5)
    if phase == Phase.PASS:
        return -fit(evaluation, knowledge.target, operand) - fit(evaluation, me, operand) / 100
    return -1.0 if operand == me or phase == Phase.DISCARD else float(evaluation.longest[operand])
