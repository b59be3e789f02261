"""What every Rainbow bot reads off its own hand."""

from typing import Annotated

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.state import NO_CARD
from rainbowcards.games.rainbow.bots.habits import Knowledge
from rainbowcards.games.rainbow.rules.cards import RAINBOW_LENGTH, SHAPE_COUNT, colour_card, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.rules import turns_to_come
from rainbowcards.games.rainbow.rules.state import PublicState, Verb
from rainbowcards.parts.bots.network import Inputs
from rainbowcards.parts.bots.ratings import Floats

LAST_TURNS = 4  # a seat's last turns before a sunset, in which bots play for the nearest rainbow and not a whole one


class Evaluation(Inputs):
    have: Annotated[Floats, SHAPE_COUNT]  # different cards in the hand; 0 for a shape that the deck cannot complete
    kinds: Annotated[Floats, SHAPE_COUNT]  # different cards in the deck
    possible: Annotated[Floats, SHAPE_COUNT]  # 1 if those are enough for the viewer's goal, or the last turns have come

    # With memory. First, where the cards are that the hand lacks:
    unseen: Annotated[Floats, SHAPE_COUNT]  # in the deck, or drawn by another seat
    discarded: Annotated[Floats, SHAPE_COUNT]  # in the discard pile
    certain: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # with each seat
    last_with: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # in some hand; with the viewer, if no holder was seen
    # Then what the others are up to:
    known: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # each seat's likely share of the cards that are in hands
    expected: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # the same, and its likely share of the unseen ones
    collects: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # the chance that this is its shape
    progress: Annotated[Floats, MAX_PLAYERS, SHAPE_COUNT]  # the cards that it would hold, if this is its shape
    # And the viewer's shapes, as they would be after some move:
    have_after: Annotated[Floats, SHAPE_COUNT]
    discarded_after: Annotated[Floats, SHAPE_COUNT]
    rank: Annotated[Floats, SHAPE_COUNT]


@jit
def is_in_last_turns(knowledge: Knowledge) -> bool:
    return knowledge.sunset > 0 and turns_to_come(knowledge, knowledge.viewer) < LAST_TURNS


@jit
def read_hand(knowledge: Knowledge, evaluation: Evaluation) -> int:
    """Count the hand by shape, and return the shape with the most cards; of equals, the simplest."""
    fewest = 1 if is_in_last_turns(knowledge) else knowledge.goals[knowledge.viewer]
    for shape in range(SHAPE_COUNT):
        kinds = 0
        for index in range(RAINBOW_LENGTH):
            kinds += knowledge.copies[colour_card(shape, index)] > 0
        evaluation.have[shape], evaluation.kinds[shape] = 0.0, kinds
        evaluation.possible[shape] = kinds >= fewest
    best, previous = 0, NO_CARD
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        card = knowledge.hand[index]
        if card != previous and is_colour_card(card):
            shape = shape_of(card)
            evaluation.have[shape] += evaluation.possible[shape]
            if evaluation.have[shape] > evaluation.have[best]:
                best = shape
        previous = card
    return best


@jit
def copies_in_hand(knowledge: Knowledge, card: int) -> int:
    copies = 0
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        copies += knowledge.hand[index] == card
    return copies


@jit
def is_new_colour(knowledge: Knowledge, evaluation: Evaluation, card: int) -> bool:
    """Whether a card would bring one of the hand's rainbows nearer."""
    return is_colour_card(card) and evaluation.possible[shape_of(card)] > 0 and copies_in_hand(knowledge, card) == 0


@jit
def is_only_colour(knowledge: Knowledge, evaluation: Evaluation, card: int) -> bool:
    """Whether losing a card would set one of the hand's rainbows back."""
    return is_colour_card(card) and evaluation.possible[shape_of(card)] > 0 and copies_in_hand(knowledge, card) == 1


@jit
def lack(knowledge: Knowledge, evaluation: Evaluation, shape: int) -> int:
    """How many more cards of a shape the viewer needs."""
    return int(knowledge.goals[knowledge.viewer]) - int(evaluation.have[shape])


@jit
def wins_at_once(knowledge: Knowledge, evaluation: Evaluation, best: int, verb: int, operand: int) -> bool:
    """Whether a move completes the rainbow, or leaves a complete one in the hand."""
    lacking = lack(knowledge, evaluation, best)
    if lacking > 1:
        return False
    if verb == Verb.TAKE:
        top = top_discard(knowledge)
        return shape_of(top) == best and is_new_colour(knowledge, evaluation, top)
    if verb in (Verb.GIVE, Verb.DISCARD):
        return lacking + (shape_of(operand) == best and is_only_colour(knowledge, evaluation, operand)) <= 0
    return False


@jit
def top_discard(knowledge: Knowledge) -> int:
    return int(knowledge.discards[knowledge.discard_size - 1])


@jit
def rounds(public: PublicState) -> float:
    return public.turns / public.players
