"""What the search needs of Jellyfish: how hard to think, and a likely deal of the unseen cards."""

from rainbowcards.bots.levels import Level
from rainbowcards.bots.ratings import WIN, fraction
from rainbowcards.bots.search import Effort, Spares
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator
from rainbowcards.engine.structs import copy_shared
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, runs_with
from rainbowcards.games.jellyfish.rules.cards import COLOURS_OF, SHOWS
from rainbowcards.games.jellyfish.rules.state import State
from rainbowcards.games.jellyfish.rules.visibility import Knowledge, sample_state

HARD_PLAYOUTS = 150
EXPERT_PLAYOUTS = 1000
MARGIN = 0.5
RATING_WEIGHT = 30.0
SWITCH_COST = 3.0

TRIES = 4  # deals, of which the likelier have the better chance to be used
KEPT_FOR_A_REASON = 3.0  # how much likelier a seat is to have kept a card that extends its run
BUILT_FOR_A_REASON = 1.5  # how much likelier a tip is for each two neighbours in a row that share one of its colours


@jit
def effort(level: int, knowledge: Knowledge, evaluation: Evaluation, best_rating: float) -> Effort:
    """A rule of thumb has little say if it is `hard`'s plain one, or if the deck is about to run out."""
    playouts = EXPERT_PLAYOUTS if level == Level.EXPERT else HARD_PLAYOUTS
    if knowledge.deck_size <= knowledge.players:
        return Effort(playouts, WIN, 0.01, 0.1)
    if level == Level.HARD:
        return Effort(playouts, WIN, 0.02, 1.0)
    return Effort(playouts, MARGIN, RATING_WEIGHT, SWITCH_COST)


@jit
def sample_likely_state(
    knowledge: Knowledge, evaluation: Evaluation, generator: Generator, spares: Spares, state: State
) -> None:
    """Deal a state that fits, leaning to cards and tips that explain how the others have played."""
    total, attempt = 0.0, spares.states[0]
    for _ in range(TRIES):
        sample_state(knowledge, generator, attempt)
        likelihood = _likelihood(knowledge, evaluation, attempt)
        total += likelihood
        if fraction(generator) * total < likelihood:
            copy_shared(state, attempt)


@jit
def _likelihood(knowledge: Knowledge, evaluation: Evaluation, state: State) -> float:
    likelihood = 1.0
    for seat in range(knowledge.players):
        if seat == knowledge.viewer or knowledge.row_sizes[seat] == 0:
            continue
        if runs_with(evaluation, seat, state.hands[seat, 0])[0] > evaluation.longest[seat]:
            likelihood *= KEPT_FOR_A_REASON
        if knowledge.professor:
            size = knowledge.row_sizes[seat]
            for index in range(max(size - 12, 1), size):
                for side in range(2):
                    colour = COLOURS_OF[state.tips[seat], side]
                    if SHOWS[knowledge.rows[seat, index], colour] and SHOWS[knowledge.rows[seat, index - 1], colour]:
                        likelihood *= BUILT_FOR_A_REASON
    return likelihood
