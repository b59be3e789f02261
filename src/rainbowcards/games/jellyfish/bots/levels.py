"""Each level's move in Jellyfish."""

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, read_rows, runs_with, wins_at_once
from rainbowcards.games.jellyfish.bots.inputs import describe
from rainbowcards.games.jellyfish.bots.simple import rate_kindly, rate_plainly, rate_roughly
from rainbowcards.games.jellyfish.bots.teammate import rate_for_the_team
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.network import rate_by_network, weights_beside, weights_for
from rainbowcards.parts.bots.ratings import WIN, Scratch, best_rated, fraction

WEIGHTS = weights_beside(__file__)

HARD_OVERLOOKS = 0.2  # the share of its moves that `hard` makes as `medium` would
GIVES_WIN = 200.0  # but even then it does not pass on a winning card


@compiled
def by_level(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    evaluation = scratch[0]
    if count == 1 or (level == Level.BEGINNER and below(generator, 3) == 0):
        return int(moves[below(generator, count)])
    if knowledge.together and level != Level.BEGINNER and knowledge.phase != Phase.FINISH:
        _rate_together(knowledge, moves, count, evaluation)
        return int(moves[best_rated(evaluation, count, generator)])
    is_learned = level == Level.EXPERT or (level == Level.HARD and fraction(generator) >= HARD_OVERLOOKS)
    if is_learned and knowledge.phase != Phase.FINISH:
        describe(knowledge, moves, count, evaluation)
        rate_by_network(weights_for(knowledge, WEIGHTS), evaluation, count)
    else:
        _rate_by_rule(level, knowledge, moves, count, evaluation)
    return int(moves[best_rated(evaluation, count, generator)])


@jit
def _rate_together(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    read_rows(knowledge, False, evaluation)
    for index in range(count):
        card = moves[index] % VERB
        finishes = wins_at_once(knowledge, evaluation, card)
        evaluation.ratings[index] = rate_for_the_team(knowledge, evaluation, card) + WIN * finishes


@jit
def _rate_by_rule(level: int, knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    read_rows(knowledge, False, evaluation)
    phase, following = knowledge.phase, knowledge.target
    for index in range(count):
        operand = moves[index] % VERB
        if phase == Phase.FINISH:
            rating = WIN + runs_with(evaluation, knowledge.viewer, operand)[0]  # the tip that matches the run
        elif level == Level.EASY:
            rating = rate_kindly(knowledge, evaluation, operand)
        elif level == Level.RASCAL:
            rating = rate_roughly(knowledge, evaluation, operand)
        else:
            rating = rate_plainly(knowledge, evaluation, operand)
        if wins_at_once(knowledge, evaluation, operand):
            rating += 2 * WIN
        elif level == Level.HARD and phase == Phase.PASS:
            rating -= GIVES_WIN if runs_with(evaluation, following, operand)[0] >= knowledge.goals[following] else 0.0
        evaluation.ratings[index] = rating
