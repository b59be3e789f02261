"""The rules of Rainbow Society, in the order of play: set-up, a turn, stealing, rain, the end, and sunset."""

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
    emit,
    hand_over,
    holds,
    next_seat,
    offer,
    offer_cards,
    previous_seat,
    remove_from_hand,
    take_from_deck,
)
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.rules.cards import (
    COLOUR_KINDS,
    KINDS,
    NO_SHAPE,
    RAIN,
    RAINBOW_LENGTH,
    SHAPE_COUNT,
    SUN,
    is_colour_card,
    shape_of,
)
from rainbowcards.games.rainbow.rules.state import HAND_SIZE, EventKind, Phase, PublicState, State, Verb

CARDS_TO_WIN = 7  # different ones of one shape, which is a complete rainbow
HOUSE_GOALS = range(4, 8)
SUNSETS = range(1, 1000)


# Set-up


@jit
def deal(state: State, card: int) -> None:
    """Seven cards each, one at a time round the table."""
    seat = (state.first + state.cards_dealt) % state.players
    add_to_hand(state, seat, card)
    emit(state, EventKind.DEAL, seat, NOBODY, card)
    state.cards_dealt += 1
    if state.cards_dealt == HAND_SIZE * state.players:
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
    state.gained = NO_CARD
    claimant = seat_with_simplest_rainbow(state)
    if claimant != NOBODY:
        state.turn = claimant
        ask(state, claimant, Phase.CLAIM)
    elif state.sunset and state.turns == state.sunset * state.players:
        end_at_sunset(state)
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
        for index in range(top):
            add_to_deck(state, state.discards[index])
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
    """The top discard replaces a card that was held before."""
    state.discard_size -= 1
    state.gained = state.discards[state.discard_size]
    add_to_hand(state, state.turn, state.gained)
    emit(state, EventKind.TAKE, state.turn, NOBODY, state.gained)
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
    if has_victim(state):
        await_draw(state, Phase.REFILL)
    else:
        end_turn(state)


@jit
def give(state: State, card: int) -> None:
    hand_over(state, state.turn, state.target, card)
    emit(state, EventKind.GIVE, state.turn, state.target, card)


# Stealing


@jit
def has_victim(state: State) -> bool:
    return state.target != NOBODY


@jit
def steal(state: State, victim: int) -> None:
    state.target = victim
    emit(state, EventKind.STEAL, state.turn, victim, NO_CARD)
    ask(state, CHANCE, Phase.PICK)


@jit
def pick(state: State, card: int) -> None:
    """A sun cannot be stopped. For any other card the victim is asked, whether or not they could shield it."""
    if card == SUN:
        gain_from_victim(state, SUN)
        emit(state, EventKind.SNATCH, state.turn, state.target, SUN)
        ask(state, state.turn, Phase.DISCARD_COLOUR)
    else:
        state.picked = card
        emit(state, EventKind.PICK, state.turn, state.target, card)
        ask(state, state.target, Phase.ANSWER)


@jit
def gain_from_victim(state: State, card: int) -> None:
    hand_over(state, state.target, state.turn, card)
    state.picked, state.gained = NO_CARD, card


@jit
def can_shield(state: State) -> bool:
    return is_colour_card(state.picked) and holds(state, state.target, SUN)


@jit
def yield_card(state: State) -> None:
    """The thief has the picked card, and gives one back."""
    gain_from_victim(state, state.picked)
    emit(state, EventKind.YIELD, state.target, state.turn, state.gained)
    ask(state, state.turn, Phase.GIVE_BACK)


@jit
def shield(state: State) -> None:
    """The thief has a sun instead, and either gives a card for it or discards it."""
    gain_from_victim(state, SUN)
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
def is_target_on_the_right(public: PublicState) -> bool:
    return public.target == previous_seat(public, public.turn)


@jit
def grab(state: State, card: int) -> None:
    """Suns do not stop rain."""
    hand_over(state, state.target, state.turn, card)
    emit(state, EventKind.GRAB, state.turn, state.target, card)


@jit
def ask_for_rain_gift(state: State, receiver: int) -> None:
    state.target = receiver
    ask(state, state.turn, Phase.RAIN_GIVE)


@jit
def end_rain(state: State, last_gift: int) -> None:
    """The player on the right is served last, and then the rain card is discarded."""
    give(state, last_gift)
    add_to_discards(state, RAIN)
    emit(state, EventKind.RAIN_OVER, state.turn, NOBODY, RAIN)
    end_turn(state)


# Easy rain: take a blind card from each other player in turn order, then give a card to each in the same order.


@jit
def pick_in_easy_rain(state: State, card: int) -> None:
    grab(state, card)
    if is_target_on_the_right(state):
        ask_for_rain_gift(state, next_seat(state, state.turn))
    else:
        state.target = next_seat(state, state.target)


@jit
def give_in_easy_rain(state: State, card: int) -> None:
    give(state, card)
    ask_for_rain_gift(state, next_seat(state, state.target))


# Hard rain: take a blind card from the player on the right, then swap a chosen card for a blind one with each other.


@jit
def pick_in_hard_rain(state: State, card: int) -> None:
    grab(state, card)
    if is_target_on_the_right(state):
        ask_for_rain_gift(state, next_seat(state, state.turn))
    else:
        give(state, state.offered)
        state.offered = NO_CARD
        ask_for_rain_gift(state, next_seat(state, state.target))


@jit
def give_in_hard_rain(state: State, card: int) -> None:
    """The blind card is picked before the given one joins that hand."""
    state.offered = card
    ask(state, CHANCE, Phase.RAIN_PICK)


# The end


@jit
def lowest_card_of(state: State, seat: int, shape: int) -> int:
    index = 0
    while shape_of(state.hands[seat, index]) != shape:
        index += 1
    return int(state.hands[seat, index])


@jit
def complete_shape(state: State, seat: int) -> int:
    """The shape of which a hand has as many different cards as its seat's goal, or NO_SHAPE.

    Hands are sorted and a goal is over half a hand, so two cards in the middle rule out nearly all.
    """
    goal = state.goals[seat]
    low, high = state.hands[seat, HAND_SIZE - goal], state.hands[seat, goal - 1]
    if high - low >= RAINBOW_LENGTH or not is_colour_card(high):
        return NO_SHAPE
    different, previous = 0, NO_CARD
    for index in range(HAND_SIZE):
        card = state.hands[seat, index]
        different += card != previous and shape_of(card) == shape_of(high)
        previous = card
    return int(shape_of(high)) if different >= goal else NO_SHAPE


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
            emit(state, EventKind.SHOW, seat, NOBODY, lowest_card_of(state, seat, state.shown[seat]))
    state.winners[state.turn] = 1
    emit(state, EventKind.WIN, state.turn, NOBODY, NO_CARD)
    ask(state, OVER, Phase.OVER)


# Sunset, a house rule: each seat gets so many turns, and then the nearest rainbow wins.


@jit
def turns_to_come(public: PublicState, seat: int) -> int:
    """How many of a seat's turns have not begun, in a game with a sunset."""
    order = (seat - public.first) % public.players
    return public.sunset - (public.turns - order + public.players - 1) // public.players


@jit
def nearest_rainbow(public: PublicState, seat: int) -> tuple[int, int]:
    """Of a shown hand: its gap, and the simplest of the shapes that it has most of. With no colour, SHAPE_COUNT."""
    most, best, different, previous = 0, SHAPE_COUNT, 0, NO_CARD
    for index in range(HAND_SIZE):
        card = int(public.shown_hands[seat, index])
        if is_colour_card(card) and card != previous:
            different = different + 1 if shape_of(card) == shape_of(previous) else 1
            if different > most:
                most, best = different, shape_of(card)
        previous = card
    return int(public.goals[seat]) - most, best


@jit
def end_at_sunset(state: State) -> None:
    """All hands are shown. The smallest gap wins, then the simplest shape, and those still equal share."""
    state.has_sun_set = 1
    emit(state, EventKind.SUNSET, NOBODY, NOBODY, NO_CARD)
    best = CARDS_TO_WIN, SHAPE_COUNT
    for seat in range(state.players):
        for index in range(HAND_SIZE):
            state.shown_hands[seat, index] = state.hands[seat, index]
        if nearest_rainbow(state, seat) < best:
            best = nearest_rainbow(state, seat)
    for seat in range(state.players):
        if nearest_rainbow(state, seat) == best:
            state.winners[seat] = state.points[seat] = 1
            emit(state, EventKind.WIN, seat, NOBODY, NO_CARD)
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
    if holds(state, state.turn, RAIN):
        count = offer(moves, count, Verb.RAIN, 0)
    return count


@jit
def offer_cards_held_before(state: State, moves: Ints, verb: int) -> int:
    """With two of a kind, one old and one just gained, that kind is offered."""
    return offer_cards(state, moves, 0, verb, state.gained, KINDS)


@jit
def offer_colour_discards(state: State, moves: Ints) -> int:
    """With no colour card in hand, any that was held before will do."""
    count = offer_cards(state, moves, 0, Verb.DISCARD, NO_CARD, COLOUR_KINDS)
    return count if count > 0 else offer_cards_held_before(state, moves, Verb.DISCARD)


@jit
def legal_moves(state: State, moves: Ints) -> int:
    phase, count = state.phase, 0
    if phase == Phase.CHOOSE:
        count = offer_turns(state, moves)
    elif phase == Phase.DISCARD:
        count = offer_cards(state, moves, count, Verb.DISCARD, NO_CARD, KINDS)
    elif phase == Phase.DISCARD_OLD:
        count = offer_cards_held_before(state, moves, Verb.DISCARD)
    elif phase == Phase.DISCARD_COLOUR:
        count = offer_colour_discards(state, moves)
    elif phase == Phase.ANSWER:
        count = offer(moves, count, Verb.YIELD, 0)
        if can_shield(state):
            count = offer(moves, count, Verb.SHIELD, 0)
    elif phase == Phase.GIVE_BACK:
        count = offer_cards_held_before(state, moves, Verb.GIVE)
    elif phase == Phase.KEEP_SUN:
        count = offer_cards_held_before(state, moves, Verb.GIVE)
        count = offer(moves, count, Verb.DISCARD, SUN)
    elif phase == Phase.RAIN_GIVE:
        count = offer_cards(state, moves, count, Verb.GIVE, NO_CARD, KINDS)
    elif phase == Phase.CLAIM:
        count = offer(moves, count, Verb.CLAIM, 0)
    return count


@jit
def give_in_rain(state: State, card: int) -> None:
    if is_target_on_the_right(state):
        end_rain(state, card)
    elif state.hard_rain:
        give_in_hard_rain(state, card)
    else:
        give_in_easy_rain(state, card)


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
        give_in_rain(state, operand)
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
def apply_chance(state: State, index: int) -> None:
    state.event_count = 0
    phase = state.phase
    if phase == Phase.PICK:
        pick(state, state.hands[state.target, index])
    elif phase == Phase.RAIN_PICK and state.hard_rain:
        pick_in_hard_rain(state, state.hands[state.target, index])
    elif phase == Phase.RAIN_PICK:
        pick_in_easy_rain(state, state.hands[state.target, index])
    elif phase == Phase.DRAW:
        draw(state, state.turn, take_from_deck(state, index))
        ask(state, state.turn, Phase.DISCARD)
    elif phase == Phase.REFILL:
        draw(state, state.target, take_from_deck(state, index))
        end_turn(state)
    elif phase == Phase.RAIN_DRAW:
        draw(state, state.turn, take_from_deck(state, index))
        ask(state, CHANCE, Phase.RAIN_PICK)
    elif phase == Phase.DEAL:
        deal(state, take_from_deck(state, index))
    else:
        turn_up(state, take_from_deck(state, index))
