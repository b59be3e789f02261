"""What the search needs of Rainbow: how hard to think, and a likely deal of the unseen cards."""

from rainbowcards.bots.levels import Level
from rainbowcards.bots.ratings import fraction
from rainbowcards.bots.search import Effort, Spares
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.memory import note_gain, unseen_copies
from rainbowcards.engine.structs import copy_shared
from rainbowcards.games.rainbow.bots.aggression import aggression_of
from rainbowcards.games.rainbow.bots.evaluation import Evaluation
from rainbowcards.games.rainbow.rules.cards import KINDS, RAINBOW_LENGTH, SHAPE_COUNT, colour_card
from rainbowcards.games.rainbow.rules.state import Phase, State
from rainbowcards.games.rainbow.rules.visibility import Knowledge, sample_state

HARD_PLAYOUTS = 40
EXPERT_PLAYOUTS = 300
MARGIN = 0.2
RATING_WEIGHT = 15.0
SWITCH_COST = 4.0
NEAR_THE_END = 5.0  # cards of one shape
NEGLIGIBLE = 0.03  # a card worth less is let go without a search

KEEPS_ITS_OWN = 0.6  # the chance that a card in somebody's hand is with the seat that collects its shape


@jit
def effort(level: int, knowledge: Knowledge, evaluation: Evaluation, best_rating: float) -> Effort:
    """Search when someone is near the end. Earlier, the luck of a long playout drowns what one move changes.

    A bot that has relented does not search, since it would only find out again that keeping cards back pays.
    """
    is_near_the_end = False
    for shape in range(SHAPE_COUNT):
        for seat in range(knowledge.players):
            cards = evaluation.have[shape] if seat == knowledge.viewer else evaluation.expected[seat, shape]
            is_near_the_end |= cards >= NEAR_THE_END
    is_negligible = knowledge.phase != Phase.CHOOSE and best_rating > -NEGLIGIBLE
    if is_negligible or not is_near_the_end or aggression_of(level, knowledge) <= 0:
        return Effort(0, MARGIN, RATING_WEIGHT, SWITCH_COST)
    return Effort(EXPERT_PLAYOUTS if level == Level.EXPERT else HARD_PLAYOUTS, MARGIN, RATING_WEIGHT, SWITCH_COST)


@jit
def sample_likely_state(
    knowledge: Knowledge, evaluation: Evaluation, generator: Generator, spares: Spares, state: State
) -> None:
    """Deal a state that fits, in which each other seat has been collecting one of its likely shapes."""
    supposed = spares.knowledge[0]
    copy_shared(supposed, knowledge)
    never_seen = -knowledge.deck_size  # room in hands, for cards that could also be in the deck
    for card in range(KINDS):
        never_seen += unseen_copies(knowledge, card)
    start = below(generator, knowledge.players)
    for order in range(knowledge.players):
        seat = (start + order) % knowledge.players
        if seat == knowledge.viewer:
            continue
        room = knowledge.hand_sizes[seat] - 1  # one card is left open, or the hand could be a whole rainbow
        for card in range(KINDS):
            room -= knowledge.held[seat, card]
        shape, first = _likely_shape(evaluation, seat, generator), below(generator, RAINBOW_LENGTH)
        for index in range(RAINBOW_LENGTH):
            card = colour_card(shape, (first + index) % RAINBOW_LENGTH)
            if room <= 0 or supposed.held[seat, card]:
                continue
            if supposed.in_some_hand[card] and fraction(generator) < KEEPS_ITS_OWN:
                supposed.in_some_hand[card] -= 1
            elif never_seen > 0 and unseen_copies(supposed, card) > 0 and fraction(generator) < evaluation.reach[seat]:
                never_seen -= 1
            else:
                continue
            note_gain(supposed, seat, card)
            room -= 1
    sample_state(supposed, generator, state)


@jit
def _likely_shape(evaluation: Evaluation, seat: int, generator: Generator) -> int:
    rest = fraction(generator)
    for shape in range(SHAPE_COUNT - 1):
        rest -= evaluation.collects[seat, shape]
        if rest < 0:
            return shape
    return SHAPE_COUNT - 1
