"""The moves that `expert` never makes, whatever its network says, as they would look silly to anyone watching."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_in_last_turns,
    is_new_colour,
    is_only_colour,
    lack,
    top_discard,
)
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.bots.stalling import is_repetitive
from rainbowcards.games.rainbow.rules.cards import RAIN, SHAPE_COUNT, SUN, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.state import Phase, Verb

GOOD_START = 3  # cards of one shape
SEEMS_TO_COLLECT = 0.35


@jit
def looks_silly(knowledge: Knowledge, evaluation: Evaluation, verb: int, operand: int) -> bool:
    """Picking up a card that nobody needs, leaving one that fits, swapping like for like, or breaking up a set."""
    top = top_discard(knowledge)
    if verb == Verb.TAKE:
        return not _is_wanted(knowledge, evaluation, top) or not _has_a_spare(knowledge, evaluation, top, top)
    if knowledge.phase == Phase.CHOOSE:
        return knowledge.open_discard != 0 and _is_plainly_worth_taking(knowledge, evaluation, top)
    if knowledge.phase == Phase.DISCARD_OLD and _is_like(knowledge, evaluation, operand, knowledge.last_card):
        return _has_a_spare(knowledge, evaluation, knowledge.last_card, NO_CARD)
    return verb in (Verb.GIVE, Verb.DISCARD) and _breaks_the_set(knowledge, evaluation, operand, NO_CARD)


@jit
def _is_plainly_worth_taking(knowledge: Knowledge, evaluation: Evaluation, top: int) -> bool:
    if not is_new_colour(knowledge, evaluation, top) or is_repetitive(knowledge, Verb.TAKE.value, 0):
        return False
    return _is_the_set(knowledge, evaluation, shape_of(top), NO_CARD) and _has_junk(knowledge, evaluation)


@jit
def _is_wanted(knowledge: Knowledge, evaluation: Evaluation, card: int) -> bool:
    if not is_colour_card(card):
        return card == SUN or copies_in_hand(knowledge, card) == 0
    is_useful = is_new_colour(knowledge, evaluation, card) and evaluation.have[shape_of(card)] > 0
    return is_useful or _is_collected(knowledge, evaluation, shape_of(card))


@jit
def _is_like(knowledge: Knowledge, evaluation: Evaluation, held: int, taken: int) -> bool:
    return held == taken or (is_only_colour(knowledge, evaluation, held) and shape_of(held) == shape_of(taken))


@jit
def _has_a_spare(knowledge: Knowledge, evaluation: Evaluation, taken: int, to_come: int) -> bool:
    """Whether some card could well go in exchange for `taken`."""
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        card = knowledge.hand[index]
        is_kept = _is_like(knowledge, evaluation, card, taken) or _breaks_the_set(knowledge, evaluation, card, to_come)
        if not is_kept:
            return True
    return False


@jit
def _breaks_the_set(knowledge: Knowledge, evaluation: Evaluation, lost: int, to_come: int) -> bool:
    """It may, if the others hold what it lacks, and either it has at most half or its other cards are worth keeping."""
    shape = shape_of(lost)
    if not is_only_colour(knowledge, evaluation, lost) or not _is_the_set(knowledge, evaluation, shape, to_come):
        return False
    if is_in_last_turns(knowledge):  # the set need not be completed
        return _has_junk(knowledge, evaluation)
    lacking = lack(knowledge, evaluation, shape)
    if evaluation.unseen[shape] + evaluation.discarded[shape] >= lacking:
        return True
    return bool(evaluation.have[shape] > lacking and _has_junk(knowledge, evaluation))


@jit
def _is_the_set(knowledge: Knowledge, evaluation: Evaluation, shape: int, to_come: int) -> bool:
    """Whether a shape is well begun, and longer than any other. `to_come` is a card about to be gained, or NO_CARD."""
    for other in range(SHAPE_COUNT):
        gain = other == shape_of(to_come) and is_new_colour(knowledge, evaluation, to_come)
        if other != shape and evaluation.have[other] + gain >= evaluation.have[shape]:
            return False
    return bool(evaluation.have[shape] >= GOOD_START)


@jit
def _has_junk(knowledge: Knowledge, evaluation: Evaluation) -> bool:
    """Rain, a second sun, or a card of a shape that is not well begun and that nobody seems to collect."""
    for shape in range(SHAPE_COUNT):
        if 0 < evaluation.have[shape] < GOOD_START and not _is_collected(knowledge, evaluation, shape):
            return True
    return copies_in_hand(knowledge, RAIN) > 0 or copies_in_hand(knowledge, SUN) > 1


@jit
def _is_collected(knowledge: Knowledge, evaluation: Evaluation, shape: int) -> bool:
    chance = 0.0
    for seat in range(knowledge.players):
        chance = max(chance, evaluation.collects[seat, shape]) if seat != knowledge.viewer else chance
    return chance >= SEEMS_TO_COLLECT
