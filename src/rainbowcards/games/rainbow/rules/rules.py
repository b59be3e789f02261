"""The rules of Rainbow Society, in the order of play: set-up, a turn, stealing, rain, the end."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.state import (
    CHANCE,
    NO_CARD,
    NOBODY,
    OVER,
    VERB,
    add_to_deck,
    add_to_hand,
    ask,
    count_in_hand,
    emit,
    hand_over,
    next_seat,
    offer,
    offer_cards,
    previous_seat,
    remove_from_hand,
    take_from_deck,
)
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.rules.cards import COLOUR_KINDS, KINDS, NO_SHAPE, PLACES, RAIN, SHAPE_COUNT, SUN
from rainbowcards.games.rainbow.rules.state import EventKind, Phase, State, Verb

# Set-up


@jit
def deal(state: State, card: int) -> None:
    """Seven cards each, one at a time round the table."""
    seat = (state.first + state.dealt) % state.players
    add_to_hand(state, seat, card)
    emit(state, EventKind.DEAL, seat, NOBODY, card)
    state.dealt += 1
    if state.dealt == PLACES * state.players:
        ask(state, CHANCE, Phase.TURN_UP)


@jit
def turn_up(state: State, card: int) -> None:
    add_to_discards(state, card)
    emit(state, EventKind.TURN_UP, NOBODY, NOBODY, card)
    begin_turn(state, state.first)


# A turn


@jit
def begin_turn(state: State, seat: int) -> None:
    """Hands are checked before every turn, so a complete rainbow is claimed instead."""
    state.target = NOBODY
    state.in_question = NO_CARD
    claimant = seat_with_simplest_rainbow(state)
    if claimant != NOBODY:
        state.turn = claimant
        ask(state, claimant, Phase.CLAIM)
    else:
        state.turn = seat
        state.turns += 1
        emit(state, EventKind.TURN, seat, NOBODY, NO_CARD)
        ask(state, seat, Phase.CHOOSE)


@jit
def end_turn(state: State) -> None:
    begin_turn(state, next_seat(state, state.turn))


@jit
def await_draw(state: State, phase: int) -> None:
    """When the deck is empty, all discards but the top one become the deck."""
    if state.deck_size == 0:
        top = state.discard_size - 1
        for place in range(top):
            add_to_deck(state, state.discards[place])
        state.discards[0] = state.discards[top]
        state.discard_size = 1
        emit(state, EventKind.RESHUFFLE, NOBODY, NOBODY, state.discards[0])
    ask(state, CHANCE, phase)


@jit
def draw(state: State, seat: int, card: int) -> None:
    add_to_hand(state, seat, card)
    emit(state, EventKind.DRAW, seat, NOBODY, card)


@jit
def take(state: State) -> None:
    state.discard_size -= 1
    state.in_question = state.discards[state.discard_size]
    add_to_hand(state, state.turn, state.in_question)
    emit(state, EventKind.TAKE, state.turn, NOBODY, state.in_question)
    ask(state, state.turn, Phase.DISCARD_OLD)


@jit
def add_to_discards(state: State, card: int) -> None:
    state.discards[state.discard_size] = card
    state.discard_size += 1


@jit
def discard(state: State, card: int) -> None:
    """A discard ends the turn, once a victim who got no card back has drawn one."""
    remove_from_hand(state, state.turn, card)
    add_to_discards(state, card)
    emit(state, EventKind.DISCARD, state.turn, NOBODY, card)
    if state.target != NOBODY:
        await_draw(state, Phase.REFILL)
    else:
        end_turn(state)


@jit
def give(state: State, card: int) -> None:
    hand_over(state, state.turn, state.target, card)
    emit(state, EventKind.GIVE, state.turn, state.target, card)


# Stealing


@jit
def steal(state: State, victim: int) -> None:
    state.target = victim
    emit(state, EventKind.STEAL, state.turn, victim, NO_CARD)
    ask(state, CHANCE, Phase.PICK)


@jit
def pick(state: State, card: int) -> None:
    """A sun cannot be stopped. For any other card the victim is asked, whether or not they could shield it."""
    state.in_question = card
    if card == SUN:
        hand_over(state, state.target, state.turn, SUN)
        emit(state, EventKind.SNATCH, state.turn, state.target, SUN)
        ask(state, state.turn, Phase.DISCARD_COLOUR)
    else:
        emit(state, EventKind.PICK, state.turn, state.target, card)
        ask(state, state.target, Phase.ANSWER)


@jit
def can_shield(state: State) -> bool:
    return state.in_question < COLOUR_KINDS and count_in_hand(state, state.target, SUN) > 0


@jit
def yield_card(state: State) -> None:
    hand_over(state, state.target, state.turn, state.in_question)
    emit(state, EventKind.YIELD, state.target, state.turn, state.in_question)
    ask(state, state.turn, Phase.GIVE_BACK)


@jit
def shield(state: State) -> None:
    state.in_question = SUN
    hand_over(state, state.target, state.turn, SUN)
    emit(state, EventKind.SHIELD, state.target, state.turn, SUN)
    ask(state, state.turn, Phase.KEEP_SUN)


# Rain


@jit
def begin_rain(state: State) -> None:
    """The rain card is set aside, and its replacement drawn first."""
    remove_from_hand(state, state.turn, RAIN)
    emit(state, EventKind.RAIN, state.turn, NOBODY, RAIN)
    state.target = previous_seat(state, state.turn) if state.hard_rain else next_seat(state, state.turn)
    await_draw(state, Phase.RAIN_DRAW)


@jit
def rain_pick(state: State, card: int) -> None:
    """Easy rain takes from everyone before it gives. Hard rain gives the offered card once it has taken one."""
    hand_over(state, state.target, state.turn, card)
    emit(state, EventKind.GRAB, state.turn, state.target, card)
    if state.in_question != NO_CARD:
        give(state, state.in_question)
        state.in_question = NO_CARD

    if state.target == previous_seat(state, state.turn):
        state.target = next_seat(state, state.turn)
        ask(state, state.turn, Phase.RAIN_GIVE)
    elif state.hard_rain:
        state.target = next_seat(state, state.target)
        ask(state, state.turn, Phase.RAIN_GIVE)
    else:
        state.target = next_seat(state, state.target)


@jit
def rain_give(state: State, card: int) -> None:
    """The player on the right is served last, and then the rain card is discarded."""
    if state.target == previous_seat(state, state.turn):
        give(state, card)
        add_to_discards(state, RAIN)
        emit(state, EventKind.RAIN_OVER, state.turn, NOBODY, RAIN)
        end_turn(state)
    elif state.hard_rain:
        state.in_question = card
        ask(state, CHANCE, Phase.RAIN_PICK)
    else:
        give(state, card)
        state.target = next_seat(state, state.target)


# The end


@jit
def complete_shape(state: State, seat: int) -> int:
    """The shape of which a hand of seven is every card, or NO_SHAPE. Hands are sorted."""
    lowest: int = state.hands[seat, 0]
    if state.hands[seat, PLACES - 1] != lowest + PLACES - 1 or lowest % PLACES != 0:
        return NO_SHAPE
    for place in range(PLACES):
        if state.hands[seat, place] != lowest + place:
            return NO_SHAPE
    return lowest // PLACES


@jit
def seat_with_simplest_rainbow(state: State) -> int:
    """With several copies of a rainbow two seats can tie. The first in turn order, from this turn's, claims."""
    claimant, simplest, seat = NOBODY, SHAPE_COUNT, state.turn
    for _ in range(state.players):
        shape = complete_shape(state, seat)
        if shape != NO_SHAPE and shape < simplest:
            claimant, simplest = seat, shape
        seat = next_seat(state, seat)
    return claimant


@jit
def claim(state: State) -> None:
    """Every complete rainbow is shown and scores, but only the claimant wins."""
    emit(state, EventKind.CLAIM, state.turn, NOBODY, NO_CARD)
    for seat in range(state.players):
        state.shown[seat] = complete_shape(state, seat)
        if state.shown[seat] != NO_SHAPE:
            state.points[seat] = 1
            emit(state, EventKind.SHOW, seat, NOBODY, state.hands[seat, 0])
    state.winners[state.turn] = 1
    emit(state, EventKind.WIN, state.turn, NOBODY, NO_CARD)
    ask(state, OVER, Phase.OVER)


# What the engine calls


@jit
def offer_turns(state: State, moves: Ints) -> int:
    count = offer(moves, 0, Verb.DRAW, 0)
    if state.open_discard:
        count = offer(moves, count, Verb.TAKE, 0)
    for seat in range(state.players):
        if seat != state.turn:
            count = offer(moves, count, Verb.STEAL, seat)
    if count_in_hand(state, state.turn, RAIN) > 0:
        count = offer(moves, count, Verb.RAIN, 0)
    return count


@jit
def legal_moves(state: State, moves: Ints) -> int:
    """Leaving out the card in question leaves those that were held before the turn."""
    phase, count = state.phase, 0
    if phase == Phase.CHOOSE:
        count = offer_turns(state, moves)
    elif phase in (Phase.DISCARD, Phase.DISCARD_OLD):
        count = offer_cards(state, moves, count, Verb.DISCARD, state.in_question, KINDS)
    elif phase == Phase.ANSWER:
        count = offer(moves, count, Verb.YIELD, 0)
        if can_shield(state):
            count = offer(moves, count, Verb.SHIELD, 0)
    elif phase in (Phase.GIVE_BACK, Phase.KEEP_SUN, Phase.RAIN_GIVE):
        count = offer_cards(state, moves, count, Verb.GIVE, state.in_question, KINDS)
        if phase == Phase.KEEP_SUN:
            count = offer(moves, count, Verb.DISCARD, SUN)
    elif phase == Phase.DISCARD_COLOUR:
        count = offer_cards(state, moves, count, Verb.DISCARD, SUN, COLOUR_KINDS)
        if count == 0:
            count = offer_cards(state, moves, count, Verb.DISCARD, SUN, KINDS)
    elif phase == Phase.CLAIM:
        count = offer(moves, count, Verb.CLAIM, 0)
    return count


@jit
def apply_move(state: State, move: int) -> None:
    state.event_count = 0
    verb, operand = move // VERB, move % VERB
    if verb == Verb.DRAW:
        await_draw(state, Phase.DRAW)
    elif verb == Verb.TAKE:
        take(state)
    elif verb == Verb.DISCARD:
        discard(state, operand)
    elif verb == Verb.STEAL:
        steal(state, operand)
    elif verb == Verb.YIELD:
        yield_card(state)
    elif verb == Verb.SHIELD:
        shield(state)
    elif verb == Verb.RAIN:
        begin_rain(state)
    elif verb == Verb.GIVE and state.phase == Phase.RAIN_GIVE:
        rain_give(state, operand)
    elif verb == Verb.GIVE:
        give(state, operand)
        end_turn(state)
    else:
        claim(state)


@jit
def pool(state: State) -> Ints:
    if state.phase in (Phase.PICK, Phase.RAIN_PICK):
        return state.hands[state.target, : state.hand_sizes[state.target]]
    return state.deck[: state.deck_size]


@jit
def apply_chance(state: State, place_in_pool: int) -> None:
    state.event_count = 0
    phase = state.phase
    if phase == Phase.PICK:
        pick(state, state.hands[state.target, place_in_pool])
    elif phase == Phase.RAIN_PICK:
        rain_pick(state, state.hands[state.target, place_in_pool])
    elif phase == Phase.DRAW:
        draw(state, state.turn, take_from_deck(state, place_in_pool))
        ask(state, state.turn, Phase.DISCARD)
    elif phase == Phase.REFILL:
        draw(state, state.target, take_from_deck(state, place_in_pool))
        end_turn(state)
    elif phase == Phase.RAIN_DRAW:
        draw(state, state.turn, take_from_deck(state, place_in_pool))
        ask(state, CHANCE, Phase.RAIN_PICK)
    elif phase == Phase.DEAL:
        deal(state, take_from_deck(state, place_in_pool))
    else:
        turn_up(state, take_from_deck(state, place_in_pool))
