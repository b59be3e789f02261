"""Each level's rule of thumb for Jellyfish."""

from rainbowcards.bots.jellyfish.careful import rate_carefully
from rainbowcards.bots.jellyfish.simple import rate_kindly, rate_plainly, rate_roughly
from rainbowcards.bots.jellyfish.thoughts import Thoughts, read_rows, runs_with
from rainbowcards.bots.levels import Level, searches
from rainbowcards.bots.ratings import WIN, Scratch, best_rated
from rainbowcards.engine.compiling import entry
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.sight import Knowledge
from rainbowcards.games.jellyfish.state import Phase

__all__ = ["Thoughts", "by_habit"]

GIVES_WIN = 200.0  # when all seems lost, the few playouts of `hard` cannot tell that this is worse


@entry
def by_habit(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    thoughts, phase = scratch[0], knowledge.phase
    if count == 1 or (level == Level.BEGINNER and below(generator, 3) == 0):
        return int(moves[below(generator, count)])
    read_rows(knowledge, searches(level), thoughts)
    for index in range(count):
        operand = moves[index] % VERB
        if phase == Phase.FINISH:
            rating = WIN + runs_with(thoughts, knowledge.viewer, operand)[0]  # the tip that matches the run
        elif level == Level.EXPERT:
            rating = rate_carefully(knowledge, thoughts, operand)
        elif level == Level.EASY:
            rating = rate_kindly(knowledge, thoughts, operand)
        elif level == Level.RASCAL:
            rating = rate_roughly(knowledge, thoughts, operand)
        else:
            rating = rate_plainly(knowledge, thoughts, operand)
        if phase == Phase.PLACE and runs_with(thoughts, knowledge.viewer, operand)[0] >= knowledge.goal:
            rating += 2 * WIN
        elif level == Level.HARD and phase == Phase.PASS:
            rating -= GIVES_WIN if runs_with(thoughts, knowledge.target, operand)[0] >= knowledge.goal else 0.0
        thoughts.ratings[index] = rating
    return int(moves[best_rated(thoughts, count, generator)])
