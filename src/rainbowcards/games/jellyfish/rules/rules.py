"""The rules of Rainbow Jellyfish, in the order of play: set-up, a turn, encounters, the end, and together."""

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_CARDS
from rainbowcards.engine.state import (
    CHANCE,
    NO_CARD,
    NOBODY,
    OVER,
    VERB,
    add_to_hand,
    ask,
    emit,
    hand_over,
    next_seat,
    offer,
    offer_cards,
    remove_from_hand,
    take_from_deck,
)
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules.cards import ENCOUNTER_OF, KINDS, TENTACLE_KINDS, Encounter
from rainbowcards.games.jellyfish.rules.runs import completes_run, has_run_for_tip, run_less_goal
from rainbowcards.games.jellyfish.rules.state import TENTACLES_TO_FINISH, EventKind, Phase, PublicState, State, Verb

# A run of so many cards of one colour wins.
GOAL = 5
GOAL_FOR_TWO = 6
HOUSE_GOALS = range(3, 9)

GOAL_TOGETHER = 4
USUAL_AIR = 22
AIRS = range(8, 58)


# Set-up


def goal_for(players: int) -> int:
    return GOAL_FOR_TWO if players == 2 else GOAL


@jit
def take_spare_tip(state: State, index: int) -> int:
    tip: int = state.spare_tips[index]
    state.spare_tip_count -= 1
    state.spare_tips[index] = state.spare_tips[state.spare_tip_count]
    return tip


@jit
def deal_tip(state: State, tip: int) -> None:
    """In the Professor variant, each player gets a secret tip."""
    seat = (state.first + state.tips_dealt) % state.players
    state.tips[seat] = tip
    emit(state, EventKind.TIP, seat, NOBODY, tip)
    state.tips_dealt += 1
    if state.tips_dealt == state.players:
        ask(state, CHANCE, Phase.DEAL)


@jit
def deal(state: State, card: int) -> None:
    """One card each, and a second for the starting player."""
    seat = (state.first + state.cards_dealt) % state.players
    add_to_hand(state, seat, card)
    emit(state, EventKind.DEAL, seat, NOBODY, card)
    state.cards_dealt += 1
    if state.cards_dealt > state.players:
        begin_turn(state, state.first)


# A turn


@jit
def begin_turn(state: State, seat: int) -> None:
    state.turn = seat
    state.target = NOBODY
    if state.together and (state.turns == state.air or state.deck_size == 0):
        surface(state)
    elif state.deck_size == 0:
        end_with_empty_deck(state)
    elif can_reveal_tip(state, seat):
        ask(state, seat, Phase.FINISH)
    else:
        state.turns += 1
        emit(state, EventKind.TURN, seat, NOBODY, NO_CARD)
        ask(state, CHANCE, Phase.DRAW)


@jit
def draw(state: State, seat: int, card: int) -> None:
    add_to_hand(state, seat, card)
    emit(state, EventKind.DRAW, seat, NOBODY, card)


@jit
def place(state: State, card: int) -> None:
    """Add a card to the mover's row, then meet whatever swims on it."""
    seat = state.turn
    remove_from_hand(state, seat, card)
    state.rows[seat, state.row_sizes[seat]] = card
    state.row_sizes[seat] += 1
    emit(state, EventKind.PLACE, seat, NOBODY, card)

    encounter = ENCOUNTER_OF[card]
    if not state.professor and completes_run(state, seat, card):
        ask(state, seat, Phase.FINISH)
    elif encounter == Encounter.SHARK and not state.together and has_prey(state):
        ask(state, seat, Phase.SHARK)
    elif encounter == Encounter.SCHOOL and not state.together and state.deck_size > 0:
        ask(state, seat, Phase.SCHOOL)
    elif encounter == Encounter.RARE and state.deck_size > 0:
        ask(state, CHANCE, Phase.DRAW)
    else:
        ask_for_pass(state)


@jit
def ask_for_pass(state: State) -> None:
    state.target = next_seat(state, state.turn)
    ask(state, state.turn, Phase.PASS)


@jit
def pass_on(state: State, card: int) -> None:
    hand_over(state, state.turn, state.target, card)
    emit(state, EventKind.PASS, state.turn, state.target, card)
    begin_turn(state, state.target)


# Encounters


@jit
def is_prey(public: PublicState, seat: int) -> bool:
    return seat != public.turn and public.row_sizes[seat] > 0


@jit
def has_prey(public: PublicState) -> bool:
    prey = 0
    for seat in range(public.players):
        prey += is_prey(public, seat)
    return prey > 0


@jit
def shark(state: State, victim: int) -> None:
    """The last card of an opponent's row leaves the game."""
    state.row_sizes[victim] -= 1
    emit(state, EventKind.SHARK, state.turn, victim, state.rows[victim, state.row_sizes[victim]])
    ask_for_pass(state)


@jit
def school(state: State, seat: int) -> None:
    """A player swaps a card for a new one. An opponent holds only one, so has no choice to make."""
    state.target = seat
    emit(state, EventKind.SCHOOL, state.turn, seat, NO_CARD)
    if seat == state.turn:
        ask(state, seat, Phase.DISCARD)
    else:
        discard(state, state.hands[seat, 0])


@jit
def discard(state: State, card: int) -> None:
    remove_from_hand(state, state.target, card)
    emit(state, EventKind.DISCARD, state.target, NOBODY, card)
    ask(state, CHANCE, Phase.REPLACE)


# The end


@jit
def can_reveal_tip(state: State, seat: int) -> bool:
    return state.professor != 0 and has_run_for_tip(state, seat, state.tips[seat])


@jit
def finish(state: State, tip: int) -> None:
    state.finishing_tip = tip
    emit(state, EventKind.FINISH, state.turn, NOBODY, tip)
    win(state, state.turn)


@jit
def end_with_empty_deck(state: State) -> None:
    """The first professor in turn order with a finished run reveals it. Otherwise the longest runs win."""
    emit(state, EventKind.EMPTY_DECK, NOBODY, NOBODY, NO_CARD)
    best = run_less_goal(state, state.turn)
    for distance in range(state.players):
        seat = (state.turn + distance) % state.players
        if can_reveal_tip(state, seat):
            state.turn = seat
            ask(state, seat, Phase.FINISH)
            return
        best = max(best, run_less_goal(state, seat))
    for seat in range(state.players):
        if run_less_goal(state, seat) == best:
            win(state, seat)


@jit
def win(state: State, seat: int) -> None:
    state.winners[seat] = state.points[seat] = 1
    emit(state, EventKind.WIN, seat, NOBODY, NO_CARD)
    ask(state, OVER, Phase.OVER)


# Together, a house rule: the seats finish four tentacles as one team, before their air runs out.


@jit
def spare_copies(public: PublicState, tip: int) -> int:
    """How many of a tip are not yet on a tentacle."""
    copies = int(public.copies[tip])
    for tentacle in range(public.finished):
        copies -= int(public.finished_tips[tentacle] == tip)
    return copies


@jit
def start_of_finished(public: PublicState, tentacle: int) -> int:
    """Where in its seat's `rows` a finished tentacle lies."""
    start = MAX_CARDS
    for earlier in range(tentacle + 1):
        if public.finishers[earlier] == public.finishers[tentacle]:
            start -= int(public.finished_sizes[earlier])
    return start


@jit
def set_row_aside(state: State, tip: int) -> None:
    seat, tentacle, size = state.turn, state.finished, state.row_sizes[state.turn]
    state.finishers[tentacle], state.finished_tips[tentacle], state.finished_sizes[tentacle] = seat, tip, size
    start = start_of_finished(state, tentacle)
    for index in range(size - 1, -1, -1):
        state.rows[seat, start + index] = state.rows[seat, index]
    state.row_sizes[seat] = 0
    state.finished += 1


@jit
def finish_together(state: State, tip: int) -> None:
    """The row is empty again, and the turn goes on. The fourth tentacle wins for every seat."""
    set_row_aside(state, tip)
    emit(state, EventKind.FINISH, state.turn, NOBODY, tip)
    if state.finished < TENTACLES_TO_FINISH:
        ask_for_pass(state)
    else:
        for seat in range(state.players):
            win(state, seat)


@jit
def surface(state: State) -> None:
    """The air or the deck has run out, and nobody wins."""
    if state.turns < state.air:
        emit(state, EventKind.EMPTY_DECK, NOBODY, NOBODY, NO_CARD)
    emit(state, EventKind.SURFACE, NOBODY, NOBODY, NO_CARD)
    ask(state, OVER, Phase.OVER)


# What the engine calls


@jit
def legal_moves(state: State, moves: Ints) -> int:
    phase, count = state.phase, 0
    if phase == Phase.PLACE:
        count = offer_cards(state, moves, count, Verb.PLACE, NO_CARD, KINDS)
    elif phase == Phase.PASS:
        count = offer_cards(state, moves, count, Verb.PASS, NO_CARD, KINDS)
    elif phase == Phase.DISCARD:
        count = offer_cards(state, moves, count, Verb.DISCARD, NO_CARD, KINDS)
    elif phase == Phase.SHARK:
        for seat in range(state.players):
            if is_prey(state, seat):
                count = offer(moves, count, Verb.SHARK, seat)
    elif phase == Phase.SCHOOL:
        for seat in range(state.players):
            count = offer(moves, count, Verb.SCHOOL, seat)
    elif phase == Phase.FINISH and state.professor:
        count = offer(moves, count, Verb.FINISH, state.tips[state.turn])
    elif phase == Phase.FINISH:
        for tip in range(TENTACLE_KINDS, KINDS):
            if spare_copies(state, tip) > 0:
                count = offer(moves, count, Verb.FINISH, tip)
    return count


@jit
def apply_move(state: State, move: int) -> None:
    state.event_count = 0
    verb, operand = move // VERB, move % VERB
    if verb == Verb.PLACE:
        place(state, operand)
    elif verb == Verb.PASS:
        pass_on(state, operand)
    elif verb == Verb.SHARK:
        shark(state, operand)
    elif verb == Verb.SCHOOL:
        school(state, operand)
    elif verb == Verb.DISCARD:
        discard(state, operand)
    elif state.together:
        finish_together(state, operand)
    else:
        finish(state, operand)


@jit
def pool(state: State) -> Ints:
    if state.phase == Phase.DEAL_TIP:
        return state.spare_tips[: state.spare_tip_count]
    return state.deck[: state.deck_size]


@jit
def apply_chance(state: State, index: int) -> None:
    state.event_count = 0
    if state.phase == Phase.DRAW:
        draw(state, state.turn, take_from_deck(state, index))
        ask(state, state.turn, Phase.PLACE)
    elif state.phase == Phase.REPLACE:
        draw(state, state.target, take_from_deck(state, index))
        ask_for_pass(state)
    elif state.phase == Phase.DEAL:
        deal(state, take_from_deck(state, index))
    else:
        deal_tip(state, take_spare_tip(state, index))
