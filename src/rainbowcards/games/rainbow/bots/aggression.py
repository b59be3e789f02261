"""How aggressive each level is. Keeping cards back wins games, but bots that never relent never finish."""

from rainbowcards.bots.levels import Level
from rainbowcards.bots.ratings import NEVER
from rainbowcards.engine.compiling import jit
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, is_only_colour, rounds
from rainbowcards.games.rainbow.rules.cards import SHAPE_COUNT, shape_of
from rainbowcards.games.rainbow.rules.rules import CARDS_TO_WIN
from rainbowcards.games.rainbow.rules.state import Verb
from rainbowcards.games.rainbow.rules.visibility import Knowledge

# The round by which `expert` has relented, with two players and for each further one.
PATIENCE = 50.0
PATIENCE_PER_SEAT = 8.0
RELENTING = 8.0  # rounds that it takes
HARD_PATIENCE = 0.6  # as a share of that
HARD_AGGRESSION = 0.03  # enough to choose among cards that it does not need
GENEROSITY = 0.5

HOLDS_BACK_UNTIL = 25.0  # the round from which `easy` no longer holds back
HOLDS_BACK_FROM = 4.0  # cards of one shape

DEADLOCKED_FROM = 150  # the round; the built-in game is over long before
ROUNDS_EACH = 50  # rounds


@jit
def aggression_of(level: int, knowledge: Knowledge) -> float:
    """How much a level cares to keep cards from the others: up to 1, and below 0 if it would rather hand them over."""
    if level == Level.EASY:
        return -GENEROSITY
    patience, most = PATIENCE + PATIENCE_PER_SEAT * (knowledge.players - 2), 1.0
    if level == Level.HARD:
        patience, most = patience * HARD_PATIENCE, HARD_AGGRESSION
    return min(max((patience - rounds(knowledge)) / RELENTING, -GENEROSITY), most)


@jit
def holds_back(knowledge: Knowledge, evaluation: Evaluation, best: int) -> bool:
    """Whether `easy` is well on its way early in the game, and seems to be ahead of everyone."""
    if evaluation.have[best] < HOLDS_BACK_FROM or rounds(knowledge) >= HOLDS_BACK_UNTIL:
        return False
    for seat in range(knowledge.players):
        for shape in range(SHAPE_COUNT):
            if seat != knowledge.viewer and evaluation.expected[seat, shape] > evaluation.have[best]:
                return False
    return True


@jit
def kindness(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> float:
    """What `easy` adds to a move's rating. Early on it leaves the others' hands alone, and waits for them."""
    if rounds(knowledge) >= HOLDS_BACK_UNTIL:
        return 0.0
    if verb in (Verb.STEAL, Verb.RAIN, Verb.SHIELD):
        return -2.0
    if holds_back(knowledge, evaluation, best):
        if verb == Verb.TAKE:
            return -2.0
        if verb == Verb.DISCARD and shape_of(operand) == best and evaluation.have[best] == CARDS_TO_WIN - 1:
            return 2.0
    return 0.0


@jit
def is_deadlocked(knowledge: Knowledge) -> bool:
    """Some decks leave all seats fighting over one shape. Then bots play plainly, and make room for each other."""
    return rounds(knowledge) >= DEADLOCKED_FROM


@jit
def deadlock_bonus(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> float:
    """Added to a rating in a deadlock. Seats with under half a rainbow take turns to collect, and else let go."""
    if verb == Verb.RAIN:
        return NEVER
    if (
        2 * evaluation.have[best] > CARDS_TO_WIN
        or int(rounds(knowledge)) // ROUNDS_EACH % knowledge.players == knowledge.viewer
    ):
        return 0.0
    if verb in (Verb.GIVE, Verb.DISCARD):
        return 20.0 if is_only_colour(knowledge, evaluation, operand) else 0.0
    return 0.0 if verb in (Verb.DRAW, Verb.YIELD) else NEVER
