"""Jellyfish without memory: `medium`, the kindness of `easy`, and the benchmarks' rascal."""

from rainbowcards.bots.jellyfish.thoughts import Thoughts, longest_of_others, runs_with
from rainbowcards.engine.compiling import jit
from rainbowcards.games.jellyfish.cards import ENCOUNTER_OF, Encounter
from rainbowcards.games.jellyfish.sight import Knowledge
from rainbowcards.games.jellyfish.state import Phase

HOLDS_BACK_FROM = 2  # the run from which easy, when ahead, would rather start another colour
DAWDLES_UNTIL = 7  # the round from which it no longer does


@jit
def fit(thoughts: Thoughts, seat: int, card: int) -> float:
    """How well a card goes on a row. The longer run decides, and the other colour breaks a tie."""
    longer, shorter = runs_with(thoughts, seat, card)
    return longer + shorter / 10


@jit
def rate_plainly(knowledge: Knowledge, thoughts: Thoughts, operand: int) -> float:
    """Extend the best run, keep the card that suits it, and send encounters to whoever leads."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        return fit(thoughts, me, operand)
    if phase == Phase.PASS:
        return -fit(thoughts, me, operand) - fit(thoughts, knowledge.target, operand) / 100
    if phase == Phase.DISCARD:
        return -fit(thoughts, me, operand)
    if operand == me:
        can_extend = max(fit(thoughts, me, knowledge.hand[0]), fit(thoughts, me, knowledge.hand[1]))
        return -1.0 if can_extend >= thoughts.longest[me] + 1 else 100.0
    return float(thoughts.longest[operand])


@jit
def rate_kindly(knowledge: Knowledge, thoughts: Thoughts, operand: int) -> float:
    """Wait for the others early in the game, spare their runs, and pass on what helps."""
    me, phase = knowledge.viewer, knowledge.phase
    lead = thoughts.longest[me] - longest_of_others(knowledge, thoughts)
    if phase == Phase.PLACE:
        is_early = knowledge.turns < DAWDLES_UNTIL * knowledge.players
        holds_back = is_early and lead > 0 and thoughts.longest[me] >= HOLDS_BACK_FROM
        bites = ENCOUNTER_OF[operand] == Encounter.SHARK
        return fit(thoughts, me, operand) * (-1 if holds_back else 1) - (1.5 if bites else 0.0)
    if phase == Phase.PASS:
        return fit(thoughts, knowledge.target, operand)
    if phase == Phase.DISCARD:
        return -fit(thoughts, me, operand)
    return 1.0 if operand == me else float(-thoughts.longest[operand])


@jit
def rate_roughly(knowledge: Knowledge, thoughts: Thoughts, operand: int) -> float:
    """Play encounters eagerly, never swap one's own card, and pass whatever helps least."""
    me, phase = knowledge.viewer, knowledge.phase
    if phase == Phase.PLACE:
        return fit(thoughts, me, operand) + (0.0 if ENCOUNTER_OF[operand] == Encounter.NONE else 1.5)
    if phase == Phase.PASS:
        return -fit(thoughts, knowledge.target, operand) - fit(thoughts, me, operand) / 100
    return -1.0 if operand == me or phase == Phase.DISCARD else float(thoughts.longest[operand])
