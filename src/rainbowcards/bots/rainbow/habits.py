"""Each level's rule of thumb for Rainbow."""

from rainbowcards.bots.levels import Level, remembers
from rainbowcards.bots.rainbow.careful import consider, least_worth, rate_carefully
from rainbowcards.bots.rainbow.simple import rate_carelessly, rate_plainly, rate_roughly
from rainbowcards.bots.rainbow.temper import is_weary, kindness, spite_of, weariness
from rainbowcards.bots.rainbow.thoughts import Thoughts, is_new_colour, is_only_colour, read_hand, top_discard
from rainbowcards.bots.ratings import WIN, Scratch, best_rated, fraction
from rainbowcards.engine.compiling import entry, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.cards import PLACES
from rainbowcards.games.rainbow.sight import Knowledge
from rainbowcards.games.rainbow.state import Phase, Verb

__all__ = ["Thoughts", "by_habit"]

RESTLESSNESS = 0.1  # random noise in the choice of a turn once a bot has relented, so that no table goes in circles


@entry
def by_habit(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    if count == 1:
        return int(moves[0])
    thoughts = scratch[0]
    best, whim = read_hand(knowledge, thoughts), fraction(generator)
    is_careless = level == Level.BEGINNER and below(generator, 3) == 0
    is_careful = remembers(level) and not is_weary(knowledge)
    spite = spare = 0.0
    if is_careful:
        spite = spite_of(level, knowledge)
        consider(knowledge, spite, thoughts)
        if knowledge.phase == Phase.CHOOSE:
            spare = least_worth(knowledge, thoughts, best)
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        if is_careless:
            rating = rate_carelessly(knowledge, thoughts, best, verb, operand)
        elif thoughts.have[best] >= PLACES - 1 and _wins(knowledge, thoughts, best, verb, operand):
            rating = WIN
        elif is_careful:
            rating = rate_carefully(knowledge, thoughts, best, max(spite, 0.0), spare, verb, operand)
            if spite < 0 and knowledge.phase == Phase.CHOOSE:
                rating += RESTLESSNESS * fraction(generator)
            if level == Level.EASY:
                rating += kindness(knowledge, thoughts, best, verb, operand)
        elif level == Level.RASCAL and not is_weary(knowledge):
            rating = rate_roughly(knowledge, thoughts, best, whim, verb, operand)
        else:
            rating = rate_plainly(knowledge, thoughts, best, whim, verb, operand)
            if is_weary(knowledge):
                rating += weariness(knowledge, thoughts, best, verb, operand)
        thoughts.ratings[index] = rating
    return int(moves[best_rated(thoughts, count, generator)])


@jit
def _wins(knowledge: Knowledge, thoughts: Thoughts, best: int, verb: int, operand: int) -> bool:
    """Whether a move completes the rainbow, or leaves a complete one in the hand."""
    if verb == Verb.TAKE:
        top = top_discard(knowledge)
        return top // PLACES == best and is_new_colour(knowledge, thoughts, top)
    if verb in (Verb.GIVE, Verb.DISCARD) and thoughts.have[best] == PLACES:
        return operand // PLACES != best or not is_only_colour(knowledge, thoughts, operand)
    return False
