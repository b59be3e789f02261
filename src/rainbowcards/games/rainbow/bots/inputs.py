"""A Rainbow position and its moves, as the network of `expert` is shown them. Its weights depend on this order."""

from rainbowcards.bots.network import POSITION_INPUTS, put, put_one_of
from rainbowcards.bots.ratings import NEVER, WIN
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import NO_CARD, VERB, holds, next_seat
from rainbowcards.engine.structs import Ints, Singles
from rainbowcards.games.rainbow.bots.evaluation import (
    Evaluation,
    copies_in_hand,
    is_only_colour,
    lack,
    read_hand,
    top_discard,
    wins_at_once,
)
from rainbowcards.games.rainbow.bots.inference import chance_of_holding, locate_cards, read_others
from rainbowcards.games.rainbow.bots.manners import is_tiresome, lateness
from rainbowcards.games.rainbow.rules.cards import (
    RAIN,
    RAINBOW_LENGTH,
    SHAPE_COUNT,
    SUN,
    is_colour_card,
    shape_of,
)
from rainbowcards.games.rainbow.rules.state import Phase, State, Verb
from rainbowcards.games.rainbow.rules.visibility import ALWAYS, MOST_LIKING, Knowledge, trips_running

SHAPE_INPUTS = 17
HARD_TO_GET = 0.4  # what each card that is not in the deck takes from a shape's rank, in cards


@jit
def describe(knowledge: Knowledge, moves: Ints, count: int, evaluation: Evaluation) -> None:
    longest = read_hand(knowledge, evaluation)
    locate_cards(knowledge, evaluation)
    read_others(knowledge, evaluation)
    best, second = leading_shapes(knowledge, evaluation)
    _describe_position(knowledge, evaluation, best, second)
    shape_before = NO_CARD
    for index in range(count):
        verb, operand = moves[index] // VERB, moves[index] % VERB
        is_plain = verb in (Verb.GIVE, Verb.DISCARD) and is_only_colour(knowledge, evaluation, operand)
        wins = wins_at_once(knowledge, evaluation, longest, verb, operand)
        is_like_the_last = is_plain and shape_of(operand) == shape_before
        if is_like_the_last or (is_tiresome(knowledge, verb, operand) and not wins):
            evaluation.ratings[index] = NEVER
        elif wins and (verb != Verb.GIVE or knowledge.phase == Phase.RAIN_GIVE):
            evaluation.ratings[index] = WIN
        else:  # also a gift that completes the rainbow, as it may complete a simpler one too
            evaluation.ratings[index] = 0.0
            shape_before = shape_of(operand) if is_plain else NO_CARD
            evaluation.moves[index][:] = 0
            _describe_move(knowledge, evaluation, best, second, verb, operand, evaluation.moves[index])


@jit
def leading_shapes(knowledge: Knowledge, evaluation: Evaluation) -> tuple[int, int]:
    """The two shapes of the hand that are furthest along, and of equals, those whose other cards are in the deck."""
    best, second, best_rank, second_rank = 0, 0, NEVER, NEVER
    for shape in range(SHAPE_COUNT):
        lacking = lack(knowledge, evaluation, shape)
        rank = -lacking - HARD_TO_GET * max(lacking - evaluation.unseen[shape], 0.0) + 10 * evaluation.possible[shape]
        if rank > best_rank:
            best, second, best_rank, second_rank = shape, best, rank, best_rank
        elif rank > second_rank:
            second, second_rank = shape, rank
    return best, second


@jit
def _describe_position(knowledge: Knowledge, evaluation: Evaluation, best: int, second: int) -> None:
    me, row = knowledge.viewer, evaluation.position
    row[:] = 0
    at = put(row, 0, 1.0)
    at = put_one_of(row, at, knowledge.phase - Phase.CHOOSE.value, 8)
    at = put_one_of(row, at, knowledge.players - 3, 2)
    at = put(row, at, 1 - knowledge.open_discard)
    at = put(row, at, knowledge.hard_rain)
    at = put(row, at, min(knowledge.deck_size / 25, 2.0))
    at = put(row, at, max(1 - knowledge.deck_size / (3 * knowledge.players), 0.0))
    at = put(row, at, min(knowledge.discard_size / 25, 2.0))
    at = put(row, at, (RAINBOW_LENGTH - knowledge.goals[me]) / 2)
    at = put(row, at, min(copies_in_hand(knowledge, SUN), 2))
    at = put(row, at, min(copies_in_hand(knowledge, RAIN), 2))
    following = rival = next_seat(knowledge, me)
    at = _put_shape(knowledge, evaluation, best, following, row, at)
    at = _put_shape(knowledge, evaluation, second, following, row, at)
    for distance in range(1, knowledge.players):
        seat = (me + distance) % knowledge.players
        if rival == following or _likely_lack(knowledge, evaluation, seat) < _likely_lack(knowledge, evaluation, rival):
            rival = seat
    at = _put_seat(knowledge, evaluation, following, best, second, row, at)
    if rival != following:
        _put_seat(knowledge, evaluation, rival, best, second, row, at)
    put(row, POSITION_INPUTS - 1, 3 * lateness(knowledge))


@jit
def _describe_move(
    knowledge: Knowledge, evaluation: Evaluation, best: int, second: int, verb: int, operand: int, row: Singles
) -> None:
    """Its verb, the card that is at stake, and the seat that would get that card or be robbed."""
    card, seat = NO_CARD, next_seat(knowledge, knowledge.viewer)
    if verb in (Verb.GIVE, Verb.DISCARD):
        card, seat = operand, knowledge.target if verb == Verb.GIVE else seat
    elif verb in (Verb.YIELD, Verb.SHIELD):
        card, seat = knowledge.last_card, knowledge.turn
    elif verb == Verb.TAKE:
        card = top_discard(knowledge)
    elif verb == Verb.STEAL:
        seat = operand

    at = put_one_of(row, 0, verb - 1, 8)
    if verb in (Verb.YIELD, Verb.DRAW, Verb.RAIN):
        return
    at = _put_seat(knowledge, evaluation, seat, best, second, row, at)
    if card != NO_CARD:
        at = put_one_of(row, at, card - SUN, 2)
        at = put(row, at, copies_in_hand(knowledge, card) > (verb != Verb.TAKE))
        at = put(row, at, min(trips_running(knowledge, knowledge, card), 3) / 2)
        at = put(row, at, min(knowledge.copies[card] - 1, 3) / 3)
    if is_colour_card(card):
        at = put(row, at, shape_of(card) == best)
        at = put(row, at, shape_of(card) == second)
        _put_shape(
            knowledge, evaluation, shape_of(card), seat, row, at + SHAPE_INPUTS * (verb in (Verb.TAKE, Verb.SHIELD))
        )


@jit
def _put_shape(knowledge: Knowledge, evaluation: Evaluation, shape: int, receiver: int, row: Singles, at: int) -> int:
    """How far the viewer is with a shape, where its other cards are, and who else seems to want it."""
    lacking, known, expected, threat = lack(knowledge, evaluation, shape), 0.0, 0.0, 0.0
    for seat in range(knowledge.players):
        if seat != knowledge.viewer:
            known += evaluation.known[seat, shape]
            expected += evaluation.expected[seat, shape]
            if seat != receiver:
                threat = max(threat, _threat(knowledge, evaluation, seat, shape))
    out_of_reach = lacking - evaluation.unseen[shape] - known
    at = put_one_of(row, at, max(lacking, 0), 4)
    at = put(row, at, evaluation.have[shape] / 3)
    at = put(row, at, evaluation.have[shape] == 1)
    at = put(row, at, 1 - evaluation.possible[shape])
    at = put(row, at, evaluation.unseen[shape] / 3)
    at = put(row, at, evaluation.discarded[shape] / 2)
    at = put(row, at, out_of_reach > 0.5)
    at = put(row, at, known / 2)
    at = put(row, at, (expected - known) / 2)
    at = put(row, at, evaluation.collects[receiver, shape])
    at = put(row, at, evaluation.known[receiver, shape] / 3)
    at = put(row, at, knowledge.liking[receiver, shape] / MOST_LIKING)
    at = put(row, at, _threat(knowledge, evaluation, receiver, shape))
    return put(row, at, threat)


@jit
def _put_seat(
    knowledge: Knowledge, evaluation: Evaluation, seat: int, best: int, second: int, row: Singles, at: int
) -> int:
    """What another seat seems to collect, what it has of the viewer's shapes, and what the viewer has of its."""
    likeliest, is_simpler, known = 0, 0.0, 0.0
    for shape in range(SHAPE_COUNT):
        likeliest = shape if evaluation.collects[seat, shape] > evaluation.collects[seat, likeliest] else likeliest
        is_simpler += evaluation.collects[seat, shape] * (shape < best)
        known += evaluation.known[seat, shape]
    at = put(row, at, evaluation.collects[seat, likeliest])
    at = put(row, at, _threat(knowledge, evaluation, seat, likeliest))
    at = put(row, at, min(evaluation.have[likeliest], 3.0) / 2)
    at = put(row, at, min(evaluation.discarded[likeliest], 2.0))
    at = put(row, at, is_simpler)
    at = put(row, at, known / 4)
    at = put(row, at, evaluation.known[seat, best])
    at = put(row, at, evaluation.expected[seat, best] - evaluation.known[seat, best])
    at = put(row, at, evaluation.expected[seat, second] / 2)
    at = put(row, at, evaluation.collects[seat, best])
    at = put(row, at, chance_of_holding(knowledge, seat, SUN))
    at = put(row, at, 2 * knowledge.stealing[seat] / ALWAYS)
    return put(row, at, (RAINBOW_LENGTH - knowledge.goals[seat]) / 2)


@jit
def _threat(knowledge: Knowledge, evaluation: Evaluation, seat: int, shape: int) -> float:
    """2 if the seat surely collects the shape and lacks one card of it, and less the further it is from that."""
    return float(2 * evaluation.collects[seat, shape] / (knowledge.goals[seat] - evaluation.progress[seat, shape]))


@jit
def _likely_lack(knowledge: Knowledge, evaluation: Evaluation, seat: int) -> float:
    lacking = float(knowledge.goals[seat])
    for shape in range(SHAPE_COUNT):
        lacking -= evaluation.collects[seat, shape] * evaluation.progress[seat, shape]
    return lacking


@jit
def describe_secrets(state: State, seat: int, row: Singles) -> None:
    """For training only: for each seat from this one, what its best shape lacks, and where those cards really are."""
    at = 0
    for distance in range(state.players):
        holder = (seat + distance) % state.players
        best, most, run = 0, 0, 0
        for index in range(state.hand_sizes[holder]):
            card = state.hands[holder, index]
            run = run + 1 if index and shape_of(card) == shape_of(state.hands[holder, index - 1]) else 1
            if is_colour_card(card) and run > most:
                best, most = shape_of(card), run
        in_deck = with_seat = with_others = 0
        for index in range(state.deck_size):
            in_deck += shape_of(state.deck[index]) == best
        for other in range(state.players):
            for index in range(state.hand_sizes[other] if other != holder else 0):
                if shape_of(state.hands[other, index]) == best:
                    with_seat += other == seat
                    with_others += other != seat
        at = put_one_of(row, at, max(state.goals[holder] - most, 0), 4)
        at = put(row, at, in_deck / 2)
        at = put(row, at, min(with_seat, 3) / 2)
        at = put(row, at, min(with_others, 3) / 2)
        at = put(row, at, in_deck + with_seat + with_others + most < state.goals[holder])
        at = put(row, at, holds(state, holder, SUN))
        at = put(row, at, best / SHAPE_COUNT)
