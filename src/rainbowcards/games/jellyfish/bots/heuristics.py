"""Each level's rule of thumb for Jellyfish."""

from rainbowcards.bots.levels import Level, searches
from rainbowcards.bots.ratings import WIN, Scratch, best_rated
from rainbowcards.engine.compiling import compiled
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.bots.careful import rate_carefully
from rainbowcards.games.jellyfish.bots.evaluation import read_rows, runs_with
from rainbowcards.games.jellyfish.bots.simple import rate_kindly, rate_plainly, rate_roughly
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge

GIVES_WIN = 200.0  # when all seems lost, the few playouts of `hard` cannot tell that this is worse


@compiled
def by_heuristic(
    level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch
) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    evaluation, phase = scratch[0], knowledge.phase
    if count == 1 or (level == Level.BEGINNER and below(generator, 3) == 0):
        return int(moves[below(generator, count)])
    read_rows(knowledge, searches(level), evaluation)
    for index in range(count):
        operand = moves[index] % VERB
        if phase == Phase.FINISH:
            rating = WIN + runs_with(evaluation, knowledge.viewer, operand)[0]  # the tip that matches the run
        elif level == Level.EXPERT:
            rating = rate_carefully(knowledge, evaluation, operand)
        elif level == Level.EASY:
            rating = rate_kindly(knowledge, evaluation, operand)
        elif level == Level.RASCAL:
            rating = rate_roughly(knowledge, evaluation, operand)
        else:
            rating = rate_plainly(knowledge, evaluation, operand)
        if (
            phase == Phase.PLACE
            and runs_with(evaluation, knowledge.viewer, operand)[0] >= knowledge.goals[knowledge.viewer]
        ):
            rating += 2 * WIN
        elif level == Level.HARD and phase == Phase.PASS:
            rating -= (
                GIVES_WIN
                if runs_with(evaluation, knowledge.target, operand)[0] >= knowledge.goals[knowledge.viewer]
                else 0.0
            )
        evaluation.ratings[index] = rating
    return int(moves[best_rated(evaluation, count, generator)])
