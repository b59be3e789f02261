"""The rule of thumb with memory. A card is worth its hope of a rainbow, and what it keeps from the others.

`aggression` scales the second part. It is 1 for a fresh `expert`, and below 0 for a bot that wants to help.
"""

from math import exp

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import next_seat
from rainbowcards.games.rainbow.bots import weights
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_new_colour,
    is_only_colour,
    top_discard,
)
from rainbowcards.games.rainbow.bots.inference import chance_of_holding, locate_cards, read_others, weigh_shapes
from rainbowcards.games.rainbow.rules.cards import RAIN, SHAPE_COUNT, SUN, is_weather_card, shape_of
from rainbowcards.games.rainbow.rules.rules import HAND_SIZE
from rainbowcards.games.rainbow.rules.state import Phase, Verb
from rainbowcards.games.rainbow.rules.visibility import Knowledge


@jit
def consider(knowledge: Knowledge, aggression: float, evaluation: Evaluation) -> None:
    """Work out what a card of each shape is worth now, and what one more would be."""
    locate_cards(knowledge, evaluation)
    read_others(knowledge, evaluation)
    weigh_shapes(knowledge, evaluation)
    is_gift = knowledge.phase in (Phase.GIVE_BACK, Phase.KEEP_SUN, Phase.RAIN_GIVE)
    receiver = knowledge.target if is_gift else next_seat(knowledge, knowledge.viewer)
    if knowledge.phase == Phase.ANSWER:
        receiver = knowledge.turn
    at_once = weights.BLOCK_GIFT if is_gift else 1.0 if knowledge.open_discard else weights.BLOCK_AFAR
    scale = aggression * weights.BLOCK * (1.0 if knowledge.players == 2 else weights.BLOCK_AT_BIG_TABLE)
    boost = exp(weights.FOCUS)
    for shape in range(SHAPE_COUNT):
        block, hope = 0.0, evaluation.hope[shape]
        for seat in range(knowledge.players):
            if seat != knowledge.viewer:
                block += scale * evaluation.threat[seat, shape] * (at_once if seat == receiver else weights.BLOCK_AFAR)
        for _ in range(int(evaluation.have[shape]) - 1):
            block *= weights.BLOCK_AGAIN
        evaluation.block[shape] = block
        further_block = block * weights.BLOCK_AGAIN if evaluation.have[shape] else block
        evaluation.gain[shape] = hope * boost / (hope * boost + 1 - hope) + weights.TAKE_BLOCK * further_block


@jit
def weather_worth(evaluation: Evaluation, best: int, card: int, copies: int) -> float:
    worth = weights.SUN + weights.SUN_PER_CARD * evaluation.have[best] if card == SUN else weights.RAIN
    return float(worth if copies == 1 else worth * weights.SECOND_WEATHER)


@jit
def worth_in_hand(knowledge: Knowledge, evaluation: Evaluation, best: int, card: int) -> float:
    if is_weather_card(card):
        return weather_worth(evaluation, best, card, copies_in_hand(knowledge, card))
    if not is_only_colour(knowledge, evaluation, card):
        return 0.0
    return float(evaluation.hope[shape_of(card)] + evaluation.block[shape_of(card)])


@jit
def least_worth(knowledge: Knowledge, evaluation: Evaluation, best: int) -> float:
    """What the card is worth that would make room for a new one."""
    least = 1.0
    for index in range(knowledge.hand_sizes[knowledge.viewer]):
        least = min(least, worth_in_hand(knowledge, evaluation, best, knowledge.hand[index]))
    return max(least, 0.0)


@jit
def gain_of_drawing(knowledge: Knowledge, evaluation: Evaluation, spare: float) -> float:
    gain, patience = 0.0, weights.DRAW
    for shape in range(SHAPE_COUNT):
        in_deck = evaluation.unseen[shape] + (evaluation.discarded[shape] if knowledge.deck_size == 0 else 0.0)
        for seat in range(knowledge.players):
            if seat != knowledge.viewer:
                in_deck -= evaluation.expected[seat, shape] - evaluation.known[seat, shape]
        gain += max(in_deck, 0.0) * max(evaluation.gain[shape] - spare, 0.0)
        patience += weights.DRAW_PER_DISCARDED * evaluation.discarded[shape] * evaluation.hope[shape]
    return gain / max(knowledge.deck_size or knowledge.discard_size, 1) + patience


@jit
def gain_of_picking(evaluation: Evaluation, aggression: float, spare: float, victim: int) -> float:
    gain = 0.0
    for shape in range(SHAPE_COUNT):
        harm = aggression * weights.STEAL_HARM * evaluation.threat[victim, shape]
        gain += evaluation.expected[victim, shape] * (weights.STEAL * max(evaluation.gain[shape] - spare, 0.0) + harm)
    return gain / HAND_SIZE


@jit
def rate_carefully(
    knowledge: Knowledge, evaluation: Evaluation, best: int, aggression: float, spare: float, verb: int, operand: int
) -> float:
    if verb in (Verb.GIVE, Verb.DISCARD, Verb.YIELD):
        return -worth_in_hand(knowledge, evaluation, best, knowledge.last_card if verb == Verb.YIELD else operand)
    if verb == Verb.SHIELD:
        return -weights.SHIELD * worth_in_hand(knowledge, evaluation, best, SUN)
    if verb == Verb.TAKE:
        top = top_discard(knowledge)
        if is_weather_card(top):
            gain = weather_worth(evaluation, best, top, copies_in_hand(knowledge, top) + 1)
        else:
            gain = evaluation.gain[shape_of(top)] if is_new_colour(knowledge, evaluation, top) else 0.0
        return weights.TAKE * (gain - spare) if gain > spare else -1.0
    if verb == Verb.STEAL:
        unshielded = 1 - chance_of_holding(knowledge, operand, SUN) * (1 - weights.STEAL_PAST_SUN)
        return unshielded * gain_of_picking(evaluation, aggression, spare, operand) - weights.STEAL_COST
    rating = gain_of_drawing(knowledge, evaluation, spare)
    if verb == Verb.RAIN:
        rating += weights.RAIN_HASTE - weights.RAIN_HELD * worth_in_hand(knowledge, evaluation, best, RAIN)
        for seat in range(knowledge.players):
            if seat != knowledge.viewer:
                rating += gain_of_picking(evaluation, aggression, spare, seat)
    return rating
