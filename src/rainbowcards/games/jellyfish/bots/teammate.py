"""Jellyfish together. Every level from `easy` up plays like this: it builds its own run, and the next seat's too.

A rating is about how many turns a move saves the team.
"""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.jellyfish.bots.evaluation import Evaluation, others_in_hand, runs_with
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, ENCOUNTER_OF, SHOWS, Encounter
from rainbowcards.games.jellyfish.rules.state import Phase
from rainbowcards.games.jellyfish.rules.visibility import Knowledge

SECOND_COLOUR = 0.3  # what a card of the shorter run is worth, beside one of the longer
EXTRA_CARD = 1.1  # that a rare specimen brings
HELD = 0.35  # the share of its worth that a card has in a hand, since another might have come that does as well
GENEROSITY = 1.5  # the next seat may be a child, who needs more cards that fit than a bot does
OUT_OF_REACH = 0.1  # the share of its worth that a run keeps when its seat has too few turns left to finish it


@jit
def rate_for_the_team(knowledge: Knowledge, evaluation: Evaluation, card: int) -> float:
    """Of placing or passing a card. A placement counts with the better way to share out the two cards that are left."""
    me = knowledge.viewer
    one, other = others_in_hand(knowledge, card)
    if knowledge.phase == Phase.PASS:
        return _sharing(knowledge, evaluation, one, card)
    placing = _worth(knowledge, evaluation, me, card, turns_to_come(knowledge, me))
    _suppose_placed(knowledge, evaluation, card)
    sharing = max(_sharing(knowledge, evaluation, one, other), _sharing(knowledge, evaluation, other, one))
    for colour in range(COLOUR_COUNT):
        evaluation.runs[me, colour] = evaluation.runs_before[colour]
    return placing + sharing


@jit
def turns_to_come(knowledge: Knowledge, seat: int) -> int:
    """How many more turns the air gives a seat, after the present one."""
    wait = (seat - knowledge.turn - 1) % knowledge.players
    return (knowledge.air - knowledge.turns - wait + knowledge.players - 1) // knowledge.players


@jit
def _sharing(knowledge: Knowledge, evaluation: Evaluation, kept: int, passed: int) -> float:
    me, following = knowledge.viewer, next_seat(knowledge, knowledge.viewer)
    for_me = _worth(knowledge, evaluation, me, kept, turns_to_come(knowledge, me) - 1)
    for_them = _worth(knowledge, evaluation, following, passed, turns_to_come(knowledge, following) - 1)
    return HELD * (for_me + GENEROSITY * for_them)


@jit
def _worth(knowledge: Knowledge, evaluation: Evaluation, seat: int, card: int, turns_after: int) -> float:
    """Of a card at the end of a seat's row, with so many of its turns still to follow. Below 0, it has no turn."""
    if turns_after < 0:
        return 0.0
    longer, shorter = runs_with(evaluation, seat, card)
    goal = knowledge.goals[seat]
    if longer >= goal:
        return float(goal * (1 + SECOND_COLOUR) + EXTRA_CARD)
    is_rare = ENCOUNTER_OF[card] == Encounter.RARE and knowledge.deck_size > 0
    worth = longer + SECOND_COLOUR * shorter + EXTRA_CARD * is_rare
    return worth if longer + is_rare + turns_after >= goal else OUT_OF_REACH * worth


@jit
def _suppose_placed(knowledge: Knowledge, evaluation: Evaluation, card: int) -> None:
    """Bring the viewer's `runs` to what they would be, and keep the real ones in `runs_before`."""
    me = knowledge.viewer
    finishes = runs_with(evaluation, me, card)[0] >= knowledge.goals[me]
    for colour in range(COLOUR_COUNT):
        run = evaluation.runs_before[colour] = evaluation.runs[me, colour]
        evaluation.runs[me, colour] = run + 1 if SHOWS[card, colour] and not finishes else 0.0
