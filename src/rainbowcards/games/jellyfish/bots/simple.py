"""Jellyfish without memory: `medium`, the kindness of `easy`, and the rascal of training and benchmarks."""

from rainbowcards.engine.compiling import jit
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, runs_with
from rainbowcards.games.jellyfish.rules.cards import ENCOUNTER_OF, Encounter
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge

DAWDLES_UNTIL = 7  # the round
OWN_RUN = 3  # cards, from which `easy` carries a run on if it can, and keeps a card for it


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
        spite = 0.0 if knowledge.together else fit(evaluation, knowledge.target, operand) / 100
        return -fit(evaluation, me, operand) - spite
    if phase == Phase.DISCARD:
        return -fit(evaluation, me, operand)
    if operand == me:
        can_extend = max(fit(evaluation, me, knowledge.hand[0]), fit(evaluation, me, knowledge.hand[1]))
        return -1.0 if can_extend >= evaluation.longest[me] + 1 else 100.0
    return float(evaluation.longest[operand])


@jit
def rate_kindly(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    """Spare the others' runs, and pass on what helps. Early on, follow the wrong one of the last card's colours."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        if _is_needed(evaluation, me, operand):
            return 100 + fit(evaluation, me, operand)
        dawdles = knowledge.turns < DAWDLES_UNTIL * knowledge.players and evaluation.longest[me] > 0
        bites = ENCOUNTER_OF[operand] == Encounter.SHARK
        return fit(evaluation, me, operand) * (-1 if dawdles else 1) - (1.5 if bites else 0.0)
    if phase == Phase.PASS:
        return fit(evaluation, knowledge.target, operand) - 100 * _is_needed(evaluation, me, operand)
    if phase == Phase.DISCARD:
        return -fit(evaluation, me, operand)
    if operand != me:
        return float(-evaluation.longest[operand])
    needs_both = _is_needed(evaluation, me, knowledge.hand[0]) and _is_needed(evaluation, me, knowledge.hand[1])
    return -100.0 if needs_both else 1.0


@jit
def _is_needed(evaluation: Evaluation, seat: int, card: int) -> bool:
    run = evaluation.longest[seat]
    return bool(run >= OWN_RUN and runs_with(evaluation, seat, card)[0] > run)


@jit
def rate_roughly(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    """Play encounters eagerly, never swap one's own card, and pass whatever helps least."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        return fit(evaluation, me, operand) + (0.0 if ENCOUNTER_OF[operand] == Encounter.NONE else 1.5)
    if phase == Phase.PASS:
        return -fit(evaluation, knowledge.target, operand) - fit(evaluation, me, operand) / 100
    return -1.0 if operand == me or phase == Phase.DISCARD else float(evaluation.longest[operand])
