"""The rule of thumb under the search of `expert`. It plans a whole turn: what to place, keep and pass."""

from rainbowcards.bots.ratings import WIN
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.jellyfish.bots import weights
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, others_in_hand, runs_with
from rainbowcards.games.jellyfish.rules.cards import COLOURS_OF, ENCOUNTER_OF, SHOWS, TENTACLE_KINDS, Encounter
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge


@jit
def worth(knowledge: Knowledge, run: float) -> float:
    return float(weights.RUN_BY_LACK[max(knowledge.goals[0] - int(run), 0)])


@jit
def promise(knowledge: Knowledge, longer: float, shorter: float) -> float:
    """The worth of a row that ends with these two runs."""
    return worth(knowledge, longer) + weights.SECOND_COLOUR * worth(knowledge, shorter)


@jit
def runs_with_both(evaluation: Evaluation, seat: int, first: int, second: int) -> tuple[float, float]:
    """The runs if two cards joined a row, the longer first."""
    longer = shorter = 0.0
    for side in range(2):
        colour = COLOURS_OF[second, side]
        before = evaluation.runs[seat, colour]
        run = 0.0 if before < 0 else before + 2 if SHOWS[first, colour] else 1.0
        longer, shorter = max(longer, run), min(longer, run) if side else 0.0
    return longer, shorter


@jit
def encounter_in_hand(card: int) -> float:
    encounter = ENCOUNTER_OF[card]
    if encounter == Encounter.SHARK:
        return weights.SHARK_IN_HAND
    if encounter == Encounter.SCHOOL:
        return weights.SCHOOL_IN_HAND
    return weights.RARE_IN_HAND if encounter == Encounter.RARE else 0.0


@jit
def gain_of_keeping(knowledge: Knowledge, card: int, longer: float, shorter: float) -> float:
    """The runs are those that the card would make next turn."""
    gain = weights.KEPT * promise(knowledge, longer, shorter) + encounter_in_hand(card)
    if ENCOUNTER_OF[card] == Encounter.RARE:
        gain += weights.RARE_KEPT * worth(knowledge, longer + 1)
    return gain


@jit
def cost_of_passing(knowledge: Knowledge, evaluation: Evaluation, card: int) -> float:
    longer, shorter = runs_with(evaluation, next_seat(knowledge, knowledge.viewer), card)
    share = weights.PASSED if knowledge.players == 2 else weights.PASSED_AT_BIG_TABLE
    cost = promise(knowledge, longer, shorter)
    if ENCOUNTER_OF[card] == Encounter.RARE:
        cost += weights.RARE_PASSED * worth(knowledge, longer + 1)
    gives_win = weights.PASSED_WIN if longer >= knowledge.goals[0] else 0.0
    return share * cost + gives_win + weights.ENCOUNTER_PASSED * encounter_in_hand(card)


@jit
def gain_of_bite(knowledge: Knowledge, evaluation: Evaluation, victim: int) -> float:
    run = evaluation.longest[victim]
    return worth(knowledge, run) - worth(knowledge, max(run - 1, 0))


@jit
def rate_placing(knowledge: Knowledge, evaluation: Evaluation, card: int) -> float:
    me, encounter = knowledge.viewer, ENCOUNTER_OF[card]
    longer, shorter = runs_with(evaluation, me, card)
    one, other = others_in_hand(knowledge, card)
    rating, rest, onward, longest_onward = promise(knowledge, longer, shorter), -WIN, 0.0, 0.0
    for _ in range(2):
        next_longer, next_shorter = runs_with_both(evaluation, me, card, one)
        then = promise(knowledge, next_longer, next_shorter)
        onward, longest_onward = max(onward, then), max(longest_onward, next_longer)
        rest = max(
            rest,
            gain_of_keeping(knowledge, one, next_longer, next_shorter) - cost_of_passing(knowledge, evaluation, other),
        )
        one, other = other, one

    if encounter == Encounter.RARE and knowledge.deck_size > 0:
        if longest_onward >= knowledge.goals[0] and not knowledge.professor:
            return WIN
        lucky = promise(knowledge, longer + 1, 1.0)
        rating = weights.RARE_SURE * (onward + weights.RARE_LUCK * max(lucky - onward, 0.0))
    elif encounter == Encounter.SHARK:
        bite = 0.0
        for seat in range(knowledge.players):
            if seat != me:
                bite = max(bite, gain_of_bite(knowledge, evaluation, seat))
        rating += weights.SHARK_BITE * bite
    elif encounter == Encounter.SCHOOL:
        rating += weights.SCHOOL_NOW
    return rating + rest


@jit
def rate_school(knowledge: Knowledge, evaluation: Evaluation, seat: int) -> float:
    run = evaluation.longest[seat]
    step = worth(knowledge, run + 1) - worth(knowledge, run)
    if seat == knowledge.viewer:
        best = max(runs_with(evaluation, seat, knowledge.hand[0])[0], runs_with(evaluation, seat, knowledge.hand[1])[0])
        return weights.SWAP_OWN * step if best <= run else weights.SWAP_SPARE
    for card in range(TENTACLE_KINDS):
        if knowledge.held[seat, card]:
            return weights.SWAP_KNOWN * step * (1 if runs_with(evaluation, seat, card)[0] > run else -1)
    return weights.SWAP_OTHERS * step


@jit
def rate_carefully(knowledge: Knowledge, evaluation: Evaluation, operand: int) -> float:
    phase = knowledge.phase
    if phase == Phase.PLACE:
        return rate_placing(knowledge, evaluation, operand)
    if phase == Phase.SHARK:
        return gain_of_bite(knowledge, evaluation, operand)
    if phase == Phase.SCHOOL:
        return rate_school(knowledge, evaluation, operand)
    kept = others_in_hand(knowledge, operand)[0]
    longer, shorter = runs_with(evaluation, knowledge.viewer, kept)
    rating = gain_of_keeping(knowledge, kept, longer, shorter)
    return rating - cost_of_passing(knowledge, evaluation, operand) if phase == Phase.PASS else rating
