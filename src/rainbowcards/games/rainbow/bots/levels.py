"""Each level's move in Rainbow."""

from pathlib import Path

from rainbowcards.engine.compiling import compiled, jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.state import VERB
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.bots.easy import rate_kindly
from rainbowcards.games.rainbow.bots.evaluation import Evaluation, read_hand, wins_at_once
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.bots.inference import locate_cards, read_others
from rainbowcards.games.rainbow.bots.inputs import describe, sees_the_sunset
from rainbowcards.games.rainbow.bots.keen import rate_keenly
from rainbowcards.games.rainbow.bots.last_turns import leaves_the_network, rate_in_last_turns
from rainbowcards.games.rainbow.bots.simple import rate_carelessly, rate_plainly, rate_roughly
from rainbowcards.games.rainbow.bots.spoiler import rate_as_spoiler
from rainbowcards.games.rainbow.bots.stalling import deadlock_bonus, is_deadlocked, is_repetitive
from rainbowcards.games.rainbow.rules.state import Phase
from rainbowcards.parts.bots.levels import Level, remembers
from rainbowcards.parts.bots.network import load_weights, rate_by_network, weights_beside, weights_for
from rainbowcards.parts.bots.ratings import NEVER, WIN, Scratch, best_rated, fraction

WEIGHTS = weights_beside(__file__)
SUNSET_WEIGHTS = load_weights(Path(__file__).with_name("weights-2-sunset.npy"))

HARD_OVERLOOKS = 0.15  # the share of its moves that `hard` makes as `medium` would
TURN_NOISE = 0.03  # in the choice of a turn, so that no table goes in circles


@compiled
def by_level(level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, scratch: Scratch) -> int:
    """The best-rated move. The ratings stay in `scratch`."""
    if count == 1:
        return int(moves[0])
    evaluation = scratch[0]
    is_learned = level == Level.EXPERT or (level == Level.HARD and fraction(generator) >= HARD_OVERLOOKS)
    if is_learned and leaves_the_network(knowledge):
        _rate_in_last_turns(knowledge, moves, count, evaluation)
    elif is_learned and not is_deadlocked(level, knowledge):
        describe(knowledge, moves, count, evaluation)
        weights = SUNSET_WEIGHTS if sees_the_sunset(knowledge) else weights_for(knowledge, WEIGHTS)
        rate_by_network(weights, evaluation, count)
        for index in range(count):
            evaluation.ratings[index] += TURN_NOISE * fraction(generator) * (knowledge.phase == Phase.CHOOSE)
    else:
        _rate_by_rule(level, knowledge, moves, count, generator, evaluation)
    return int(moves[best_rated(evaluation, count, generator)])


@jit
def _rate_in_last_turns(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    best = read_hand(knowledge, evaluation)
    locate_cards(knowledge, evaluation)
    read_others(knowledge, evaluation)
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        wins = wins_at_once(knowledge, evaluation, best, verb, operand)
        evaluation.ratings[index] = rate_in_last_turns(knowledge, evaluation, best, verb, operand) + WIN * wins


@jit
def _rate_by_rule(
    level: int, knowledge: Knowledge, moves: Ints, count: int, generator: Generator, evaluation: Evaluation
) -> None:
    best, noise = read_hand(knowledge, evaluation), fraction(generator)
    is_careless = level == Level.BEGINNER and below(generator, 3) == 0
    if level in (Level.EASY.value, Level.KEEN.value, Level.SPOILER.value):
        locate_cards(knowledge, evaluation)
        read_others(knowledge, evaluation)
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        if is_careless:
            rating = rate_carelessly(knowledge, evaluation, best, verb, operand)
        elif wins_at_once(knowledge, evaluation, best, verb, operand):
            rating = WIN
        elif level == Level.SPOILER:
            rating = rate_as_spoiler(knowledge, evaluation, verb, operand)
        elif remembers(level) and is_repetitive(knowledge, verb, operand):
            rating = NEVER
        elif is_deadlocked(level, knowledge):
            rating = rate_plainly(knowledge, evaluation, best, noise, verb, operand)
            rating += deadlock_bonus(knowledge, evaluation, best, verb, operand)
        elif level == Level.EASY:
            rating = rate_kindly(knowledge, evaluation, best, noise, verb, operand)
        elif level == Level.KEEN:
            rating = rate_keenly(knowledge, evaluation, best, noise, verb, operand)
        elif level == Level.RASCAL:
            rating = rate_roughly(knowledge, evaluation, best, noise, verb, operand)
        else:
            rating = rate_plainly(knowledge, evaluation, best, noise, verb, operand)
        evaluation.ratings[index] = rating
