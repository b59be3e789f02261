"""What keeps bots from stalling a game: a cost for length, a limit on handing a card to and fro, and deadlocks.

A sunset ends a game by itself, so with one no bot gives way.
"""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import VERB
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    is_only_colour,
    rounds,
    top_discard,
)
from rainbowcards.games.rainbow.bots.habits import Knowledge, handovers_running
from rainbowcards.games.rainbow.rules.state import Phase, PublicState, State, Verb
from rainbowcards.parts.bots.levels import Level
from rainbowcards.parts.bots.ratings import NEVER

MOST_HANDOVERS = 3

# In training, as shares of a game's value. Bots that care only to win keep each other's cards back for ever.
ROUND_COST = 0.0005
LATE_ROUND_COST = 0.06
STEAL_COST = 0.002  # since steals alone could fill a game

LATE_FROM = 0.4  # of the rounds that people can bear
CLOSED_DISCARD_LENGTH = 3  # times a usual game, since a discarded card comes back only with a shuffle

DEADLOCKED_FROM = 150  # the round
EXPERT_DEADLOCKED_FROM = 300  # later than a person would care to wait for
ROUNDS_EACH = 50


@jit
def bearable_rounds(public: PublicState) -> int:
    return (35 * public.players - 10) * (1 if public.open_discard else CLOSED_DISCARD_LENGTH)


@jit
def rounds_that_press(public: PublicState) -> float:
    """The rounds by which a bot judges how late it is. With a sunset, they stop before it is late at all."""
    return min(rounds(public), LATE_FROM * bearable_rounds(public)) if public.sunset else rounds(public)


@jit
def lateness(public: PublicState) -> float:
    """0 at first, and then growing: it is 0.6 once a game is as long as people can bear."""
    return min(max(rounds_that_press(public) / bearable_rounds(public) - LATE_FROM, 0.0), 1.0)


@jit
def cost(state: State, move: int) -> float:
    if state.phase != Phase.CHOOSE:
        return 0.0
    if state.sunset:  # it cannot go on for ever, so only its late rounds cost
        return float(LATE_ROUND_COST * max(rounds(state) / bearable_rounds(state) - LATE_FROM, 0.0))
    stealing = STEAL_COST if move // VERB == Verb.STEAL else 0.0
    return float((ROUND_COST + LATE_ROUND_COST * lateness(state) + stealing) * 2 / state.players)


@jit
def is_repetitive(knowledge: Knowledge, verb: int, operand: int) -> bool:
    """Whether a move would hand a card over once too often. A steal or rain could leave no other card to give."""
    if verb in (Verb.STEAL, Verb.RAIN):
        return most_handovers(knowledge) >= MOST_HANDOVERS
    if verb in (Verb.GIVE, Verb.TAKE):
        card = operand if verb == Verb.GIVE else top_discard(knowledge)
        return handovers_running(knowledge, knowledge, card) >= MOST_HANDOVERS
    return False


@jit
def most_handovers(knowledge: Knowledge) -> int:
    handovers = 0
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        handovers = max(handovers, handovers_running(knowledge, knowledge, knowledge.hand[index]))
    return handovers


@jit
def is_deadlocked(level: int, knowledge: Knowledge) -> bool:
    """Some decks leave all seats fighting over one shape. Then bots play plainly, and make room for each other."""
    first_round = EXPERT_DEADLOCKED_FROM if level == Level.EXPERT else DEADLOCKED_FROM
    return knowledge.sunset == 0 and rounds(knowledge) >= first_round


@jit
def deadlock_bonus(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> float:
    """Added to a rating in a deadlock. Seats with under half a rainbow take turns to collect, and else let go."""
    if verb == Verb.RAIN:
        return NEVER
    if (
        2 * evaluation.have[best] > knowledge.goals[knowledge.viewer]
        or int(rounds(knowledge)) // ROUNDS_EACH % knowledge.players == knowledge.viewer
    ):
        return 0.0
    if verb in (Verb.GIVE, Verb.DISCARD):
        return 20.0 if is_only_colour(knowledge, evaluation, operand) else 0.0
    return 0.0 if verb in (Verb.DRAW, Verb.YIELD) else NEVER
