"""Each level's rule of thumb for Rainbow."""

from rainbowcards.bots.levels import Level, remembers
from rainbowcards.bots.ratings import WIN, Scratch, best_rated, fraction
from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.bots.aggression import aggression_of, deadlock_bonus, is_deadlocked, kindness
from rainbowcards.games.rainbow.bots.careful import consider, least_worth, rate_carefully
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, is_new_colour, is_only_colour, read_hand, top_discard
from rainbowcards.games.rainbow.bots.simple import rate_carelessly, rate_plainly, rate_roughly
from rainbowcards.games.rainbow.rules.cards import shape_of
from rainbowcards.games.rainbow.rules.rules import CARDS_TO_WIN
from rainbowcards.games.rainbow.rules.state import Phase, Verb
from rainbowcards.games.rainbow.rules.visibility import Knowledge

TURN_NOISE = 0.1  # random noise in the choice of a turn once a bot has relented, so that no table goes in circles


@compiled
def by_heuristic(
    level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch
) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    if count == 1:
        return int(moves[0])
    evaluation = scratch[0]
    best, noise = read_hand(knowledge, evaluation), fraction(generator)
    is_careless = level == Level.BEGINNER and below(generator, 3) == 0
    is_careful = remembers(level) and not is_deadlocked(knowledge)
    aggression = spare = 0.0
    if is_careful:
        aggression = aggression_of(level, knowledge)
        consider(knowledge, aggression, evaluation)
        if knowledge.phase == Phase.CHOOSE:
            spare = least_worth(knowledge, evaluation, best)
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        if is_careless:
            rating = rate_carelessly(knowledge, evaluation, best, verb, operand)
        elif evaluation.have[best] >= CARDS_TO_WIN - 1 and _wins(knowledge, evaluation, best, verb, operand):
            rating = WIN
        elif is_careful:
            rating = rate_carefully(knowledge, evaluation, best, max(aggression, 0.0), spare, verb, operand)
            if aggression < 0 and knowledge.phase == Phase.CHOOSE:
                rating += TURN_NOISE * fraction(generator)
            if level == Level.EASY:
                rating += kindness(knowledge, evaluation, best, verb, operand)
        elif level == Level.RASCAL and not is_deadlocked(knowledge):
            rating = rate_roughly(knowledge, evaluation, best, noise, verb, operand)
        else:
            rating = rate_plainly(knowledge, evaluation, best, noise, verb, operand)
            if is_deadlocked(knowledge):
                rating += deadlock_bonus(knowledge, evaluation, best, verb, operand)
        evaluation.ratings[index] = rating
    return int(moves[best_rated(evaluation, count, generator)])


@jit
def _wins(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> bool:
    """Whether a move completes the rainbow, or leaves a complete one in the hand."""
    if verb == Verb.TAKE:
        top = top_discard(knowledge)
        return shape_of(top) == best and is_new_colour(knowledge, evaluation, top)
    if verb in (Verb.GIVE, Verb.DISCARD) and evaluation.have[best] == CARDS_TO_WIN:
        return shape_of(operand) != best or not is_only_colour(knowledge, evaluation, operand)
    return False
