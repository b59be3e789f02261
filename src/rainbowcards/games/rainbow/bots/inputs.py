"""The position after a Rainbow move, as the network of `expert` is shown it. Its weights depend on this order."""

from enum import IntEnum, auto

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import NO_CARD, NOBODY, VERB
from rainbowcards.engine.structs import Ints, Singles
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_new_colour,
    is_only_colour,
    read_hand,
    rounds,
    top_discard,
    wins_at_once,
)
from rainbowcards.games.rainbow.bots.habits import ALWAYS, MOST_LIKING, Knowledge, handovers_running
from rainbowcards.games.rainbow.bots.inference import chance_of_holding, locate_cards, read_others
from rainbowcards.games.rainbow.bots.silly_moves import looks_silly
from rainbowcards.games.rainbow.bots.stalling import is_repetitive, lateness, most_handovers, rounds_that_press
from rainbowcards.games.rainbow.rules.cards import (
    NO_SHAPE,
    RAIN,
    RAINBOW_LENGTH,
    SHAPE_COUNT,
    SUN,
    shape_of,
)
from rainbowcards.games.rainbow.rules.rules import turns_to_come
from rainbowcards.games.rainbow.rules.state import HAND_SIZE, Phase, Verb
from rainbowcards.parts.bots.network import UNRATED, put, put_one_of, side_of_table
from rainbowcards.parts.bots.ratings import NEVER, WIN

SHAPES_SHOWN = 3
SHAPE_INPUTS, SEAT_INPUTS = 30, 32
HARD_TO_GET = 0.15  # what each card that is not in the deck takes from a shape's rank, in cards
SUNSET_IN_SIGHT = 40  # turns


class Next(IntEnum):
    """What follows a move."""

    NEXT_TURN = 0
    DRAW = auto()
    DISCARD = auto()
    PICK = auto()
    RAIN = auto()
    RAIN_GIFT = auto()
    THIEFS_GIFT = auto()
    THIEFS_SUN = auto()
    REFILL = auto()


NEXT_COUNT = len(Next)


@jit
def sees_the_sunset(knowledge: Knowledge) -> bool:
    """Waiting has an end then, so two players have a network of their own, which is shown the turns that are left."""
    is_near = knowledge.sunset > 0 and turns_to_come(knowledge, knowledge.viewer) <= SUNSET_IN_SIGHT
    return knowledge.players == 2 and is_near


@jit
def describe(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    longest = read_hand(knowledge, evaluation)
    locate_cards(knowledge, evaluation)
    read_others(knowledge, evaluation)
    shape_before = NO_SHAPE
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        is_plain = verb in (Verb.GIVE, Verb.DISCARD) and is_only_colour(knowledge, evaluation, operand)
        wins = wins_at_once(knowledge, evaluation, longest, verb, operand)
        if is_plain and shape_of(operand) == shape_before:
            evaluation.ratings[index] = NEVER  # it is like the move before
        elif wins and (verb != Verb.GIVE or knowledge.phase == Phase.RAIN_GIVE):
            evaluation.ratings[index] = WIN
        elif not wins and is_repetitive(knowledge, verb, operand):
            evaluation.ratings[index] = 2 * NEVER
        elif looks_silly(knowledge, evaluation, verb, operand):
            evaluation.ratings[index] = NEVER
        else:  # also a gift that completes the rainbow, as it may complete a simpler one too
            evaluation.ratings[index] = UNRATED
            shape_before = shape_of(operand) if is_plain else NO_SHAPE
            _describe_move(knowledge, evaluation, verb, operand, evaluation.inputs[index])


@jit
def _describe_move(knowledge: Knowledge, evaluation: Evaluation, verb: int, operand: int, row: Singles) -> None:
    following, gained, lost, partner, top = _what_it_does(knowledge, verb, operand)
    _suppose(knowledge, evaluation, gained, lost, verb == Verb.DISCARD)
    given = NO_CARD if verb in (Verb.DISCARD, Verb.RAIN) else lost
    row[:] = 0
    at = _put_table(knowledge, row)
    at = put_one_of(row, at, following, NEXT_COUNT)
    at = put_one_of(row, at, min(copies_in_hand(knowledge, SUN) + (gained == SUN) - (lost == SUN), 4) - 1, 4)
    at = put_one_of(row, at, min(copies_in_hand(knowledge, RAIN) + (gained == RAIN) - (lost == RAIN), 3) - 1, 3)
    at = put_one_of(row, at, top - SUN, 2)
    at = put_one_of(row, at, given - SUN, 2)
    at = put(row, at, min(handovers_running(knowledge, knowledge, given), 3) / 2 if given != NO_CARD else 0.0)
    at = put(row, at, min(knowledge.deck_size, 1) if following in (Next.DRAW, Next.RAIN) else 0)

    for _ in range(SHAPES_SHOWN):
        shape = _take_leading_shape(evaluation)
        _put_shape(knowledge, evaluation, shape, following, partner, given, top, row, at)
        at += SHAPE_INPUTS
    if sees_the_sunset(knowledge):
        _put_sunset(knowledge, evaluation, row, at + SEAT_INPUTS)  # where a third seat would be
    for distance in range(1, knowledge.players):
        seat, start = (
            (knowledge.viewer + distance) % knowledge.players,
            at + SEAT_INPUTS * side_of_table(knowledge, distance),
        )
        start = put(row, start, seat == partner)
        _put_seat(knowledge, evaluation, seat, given if seat == partner else NO_CARD, top, row, start)
        if seat == partner:
            _put_seat(knowledge, evaluation, seat, given, top, row, at + 3 * SEAT_INPUTS)


@jit
def _what_it_does(knowledge: Knowledge, verb: int, operand: int) -> tuple[int, int, int, int, int]:
    """What follows, the card gained and the one lost, the seat that it involves, and the discard left on top."""
    top = top_discard(knowledge) if knowledge.open_discard else NO_CARD
    if verb == Verb.DRAW:
        return Next.DRAW.value, NO_CARD, NO_CARD, NOBODY, NO_CARD
    if verb == Verb.TAKE:
        return Next.DISCARD.value, top, NO_CARD, NOBODY, NO_CARD
    if verb == Verb.STEAL:
        return Next.PICK.value, NO_CARD, NO_CARD, operand, top
    if verb == Verb.RAIN:
        return Next.RAIN.value, NO_CARD, RAIN, NOBODY, NO_CARD
    if verb == Verb.YIELD:
        return Next.THIEFS_GIFT.value, NO_CARD, knowledge.last_card, knowledge.turn, top
    if verb == Verb.SHIELD:
        return Next.THIEFS_SUN.value, NO_CARD, SUN, knowledge.turn, top
    if verb == Verb.DISCARD:
        following = Next.NEXT_TURN if knowledge.target == NOBODY else Next.REFILL
        return following.value, NO_CARD, operand, knowledge.target, operand if knowledge.open_discard else NO_CARD
    in_rain = knowledge.phase == Phase.RAIN_GIVE
    is_last = not in_rain or (knowledge.target + 1) % knowledge.players == knowledge.viewer
    following = Next.NEXT_TURN if is_last else Next.RAIN_GIFT
    return following.value, NO_CARD, operand, knowledge.target, RAIN if in_rain and knowledge.open_discard else top


@jit
def _suppose(knowledge: Knowledge, evaluation: Evaluation, gained: int, lost: int, is_discarded: bool) -> None:
    """Count the hand and the discards as they would be, and rank the shapes."""
    have, discarded, rank = evaluation.have_after, evaluation.discarded_after, evaluation.rank
    for shape in range(SHAPE_COUNT):
        have[shape], discarded[shape] = evaluation.have[shape], evaluation.discarded[shape]
    if is_new_colour(knowledge, evaluation, gained):
        have[shape_of(gained)] += 1
        discarded[shape_of(gained)] -= 1
    if is_only_colour(knowledge, evaluation, lost):
        have[shape_of(lost)] -= 1
        discarded[shape_of(lost)] += is_discarded
    goal = knowledge.goals[knowledge.viewer]
    for shape in range(SHAPE_COUNT):
        rank[shape] = have[shape] - HARD_TO_GET * max(goal - have[shape] - evaluation.unseen[shape], 0.0)
        rank[shape] += 10 * evaluation.possible[shape] + 0.05 * discarded[shape]


@jit
def _take_leading_shape(evaluation: Evaluation) -> int:
    rank, leading = evaluation.rank, 0
    for shape in range(1, SHAPE_COUNT):
        leading = shape if rank[shape] > rank[leading] else leading
    rank[leading] = NEVER
    return leading


@jit
def _put_table(knowledge: Knowledge, row: Singles) -> int:
    at = put(row, 0, 1.0)
    at = put_one_of(row, at, knowledge.players - 3, 2)
    at = put(row, at, 1 - knowledge.open_discard)
    at = put(row, at, knowledge.hard_rain)
    at = put(row, at, min(knowledge.deck_size / 25, 2.0))
    at = put(row, at, max(1 - knowledge.deck_size / (3 * knowledge.players), 0.0))
    at = put(row, at, min(knowledge.discard_size / 25, 2.0))
    at = put(row, at, (RAINBOW_LENGTH - knowledge.goals[knowledge.viewer]) / 2)
    at = put(row, at, min(max(knowledge.copies[0] - 1, 0), 3) / 3)
    at = put(row, at, 2 * lateness(knowledge))
    at = put(row, at, min(rounds_that_press(knowledge) / 30, 1.0))
    at = put(row, at, min(rounds_that_press(knowledge) / 100, 1.5))
    at = put(row, at, 2 * knowledge.stealing[knowledge.viewer] / ALWAYS)
    return put_one_of(row, at, min(most_handovers(knowledge), 3) - 2, 2)


@jit
def _put_sunset(knowledge: Knowledge, evaluation: Evaluation, row: Singles, at: int) -> None:
    """How many turns are left, and who would win if the sun set now."""
    me, other, best = knowledge.viewer, 1 - knowledge.viewer, evaluation.have_after.argmax()
    left, lead, ahead = turns_to_come(knowledge, me), 0.0, 0.0
    for shape in range(SHAPE_COUNT):
        their_gap = knowledge.goals[other] - evaluation.progress[other, shape]
        margin = their_gap - (knowledge.goals[me] - evaluation.have_after[best]) + (0.5 if best <= shape else -0.5)
        lead += evaluation.collects[other, shape] * margin
        ahead += evaluation.collects[other, shape] * min(max(margin, -1.0), 1.0)
    at = put_one_of(row, at, left, 6)
    at = put(row, at, turns_to_come(knowledge, other) - left)
    at = put(row, at, 2 * left < knowledge.deck_size)  # so the discards will never come back
    for horizon in (3, 8, 16, SUNSET_IN_SIGHT + 1):
        nearness = max(1 - left / horizon, 0.0)
        at = put(row, at, nearness)
        at = put(row, at, nearness * lead / 2)
        at = put(row, at, nearness * ahead)


@jit
def _put_shape(
    knowledge: Knowledge,
    evaluation: Evaluation,
    shape: int,
    following: int,
    partner: int,
    given: int,
    top: int,
    row: Singles,
    at: int,
) -> None:
    """How far the viewer is with one of its shapes, where the other cards are, and who else seems to want them."""
    if not evaluation.possible[shape]:
        return
    me, discarded, in_deck = knowledge.viewer, evaluation.discarded_after[shape], evaluation.unseen[shape]
    is_given = shape_of(given) == shape
    in_hands = with_partner = rivalry = 0.0
    for distance in range(1, knowledge.players):
        seat, start = (me + distance) % knowledge.players, at + 3 * side_of_table(knowledge, distance)
        expected = evaluation.expected[seat, shape] + (is_given and seat == partner)
        start = put(row, start, min(expected, 1.0))
        start = put(row, start, evaluation.collects[seat, shape])
        put(row, start, knowledge.liking[seat, shape] / MOST_LIKING)
        in_deck -= evaluation.expected[seat, shape] - evaluation.known[seat, shape]
        in_hands, rivalry = in_hands + expected, rivalry + evaluation.collects[seat, shape]
        with_partner += expected * (seat == partner)
    by_draw = max(in_deck, 0.0) / knowledge.deck_size if knowledge.deck_size else discarded / knowledge.discard_size
    by_pick = (in_hands if following == Next.RAIN else with_partner if following == Next.PICK else 0.0) / HAND_SIZE
    at = put_one_of(row, at + 9, max(knowledge.goals[me] - int(evaluation.have_after[shape]), 0), 7)
    at = put(row, at, in_deck / 3)
    at = put(row, at, min(in_deck, 1.0))
    at = put(row, at, discarded / 3)
    at = put(row, at, min(discarded, 1.0))
    at = put(row, at, in_hands / 3)
    at = put(row, at, min(in_hands, 1.0))
    at = put(row, at, min(in_hands, 2.0) / 2)
    at = put(row, at, min(rivalry, 1.0))
    at = put(row, at, knowledge.liking[me, shape] / MOST_LIKING)
    at = put(row, at, shape_of(top) == shape)
    at = put(row, at, is_given)
    at = put(row, at, min(4 * by_draw, 2.0) if following in (Next.DRAW, Next.RAIN) else 0.0)
    at = put(row, at, 4 * by_pick)
    put(row, at, shape / SHAPE_COUNT)


@jit
def _put_seat(
    knowledge: Knowledge, evaluation: Evaluation, seat: int, given: int, top: int, row: Singles, at: int
) -> None:
    """How near another seat is, and where the rest of its shape is: each shape counts by the chance that it is that."""
    goal, surest = knowledge.goals[seat], 0.0
    for shape in range(SHAPE_COUNT):
        chance = evaluation.collects[seat, shape]
        if chance < 0.03:
            continue
        surest = max(surest, chance)
        is_given, is_on_top = shape_of(given) == shape, shape_of(top) == shape
        lacking = min(goal - evaluation.progress[seat, shape] - is_given, 5.0)
        threat, kept, discarded = (
            2 * chance / max(lacking, 0.5),
            evaluation.have_after[shape],
            evaluation.discarded_after[shape],
        )
        whole = int(lacking)
        row[at + whole] += chance * (1 + whole - lacking)
        row[at + whole + 1] += chance * (lacking - whole)
        row[at + 7 + min(int(kept), 3)] += chance
        row[at + 11 + min(int(kept), 2)] += threat
        row[at + 14] += chance * min(discarded - is_on_top, 1.0)
        row[at + 15] += threat * (kept + discarded - is_on_top == 0)
        row[at + 16] += chance * min(evaluation.unseen[shape], 3.0) / 2
        row[at + 17] += chance * is_given
        row[at + 18] += threat * is_given
        row[at + 19] += chance * is_on_top
        row[at + 20] += threat * is_on_top
        row[at + 21] += chance * knowledge.liking[seat, shape] / MOST_LIKING
        row[at + 22] += chance * evaluation.certain[seat, shape] / 4
    at = put(row, at + 23, surest)
    at = put(row, at, 1.0 if given == SUN else chance_of_holding(knowledge, seat, SUN))
    at = put(row, at, min(knowledge.held[seat, SUN] + (given == SUN), 4) / 2)
    at = put(row, at, 1.0 if given == RAIN else chance_of_holding(knowledge, seat, RAIN))
    at = put(row, at, 2 * knowledge.stealing[seat] / ALWAYS)
    at = put(row, at, (RAINBOW_LENGTH - goal) / 2)
    at = put(row, at, 4 * knowledge.steals[seat] / (rounds(knowledge) + 5) - 1)
    put(row, at, 4 * knowledge.takes[seat] / (rounds(knowledge) + 5) - 1)
