"""Stars, a tiny game: each is dealt three cards and shows two, in turn. The most stars win."""

from dataclasses import dataclass
from enum import IntEnum, auto
from pathlib import Path
from typing import Annotated

from rainbowcards.engine import memory
from rainbowcards.engine import state as engine
from rainbowcards.engine.compiled_rules import JitRules
from rainbowcards.engine.compiling import jit
from rainbowcards.engine.errors import DeckError
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.notation import Notation
from rainbowcards.engine.ruleset import Ruleset
from rainbowcards.engine.state import AUDIENCE, CHANCE, KIND, NO_CARD, NOBODY, OVER, SEAT, VERB
from rainbowcards.engine.structs import Ints

NAMES = ("stars-1", "stars-2", "stars-3")
KINDS = len(NAMES)
DEALT, SHOWN = 3, 2


class Phase(IntEnum):
    DEAL = auto()
    SHOW = auto()
    OVER = auto()


class Verb(IntEnum):
    SHOW = auto()


class EventKind(IntEnum):
    DEAL = auto()
    SHOW = auto()
    WIN = auto()


class Public(engine.Public):
    stars: Annotated[Ints, MAX_PLAYERS]


class State(Public, engine.AnyState):
    pass


class Knowledge(Public, memory.AnyKnowledge):
    pass


@dataclass(frozen=True)
class Board:
    stars: tuple[int, ...]


@jit
def begin_turn(state, seat):
    state.turn = seat
    state.turns += 1
    engine.ask(state, seat, Phase.SHOW)


@jit
def pool(state):
    return state.deck[: state.deck_size]


@jit
def apply_chance(state, index):
    state.event_count = 0
    card, seat = engine.take_from_deck(state, index), state.turn
    engine.add_to_hand(state, seat, card)
    engine.emit(state, EventKind.DEAL, seat, NOBODY, card)
    state.turn = engine.next_seat(state, seat)
    if state.hand_sizes[state.turn] == DEALT:
        begin_turn(state, state.first)


@jit
def legal_moves(state, moves):
    return engine.offer_cards(state, moves, 0, Verb.SHOW, NO_CARD, KINDS) if state.phase == Phase.SHOW else 0


@jit
def apply_move(state, move):
    state.event_count = 0
    engine.remove_from_hand(state, state.turn, move % VERB)
    state.stars[state.turn] += move % VERB + 1
    engine.emit(state, EventKind.SHOW, state.turn, NOBODY, move % VERB)
    if state.turns < SHOWN * state.players:
        begin_turn(state, engine.next_seat(state, state.turn))
        return
    for seat in range(state.players):
        if state.stars[seat] == state.stars.max():
            state.winners[seat] = 1
            engine.emit(state, EventKind.WIN, seat, NOBODY, NO_CARD)
    engine.ask(state, OVER, Phase.OVER)


@jit
def witness(state, viewers):
    for event in range(state.event_count):
        kind, seat = state.events[event, KIND], state.events[event, SEAT]
        state.events[event, AUDIENCE] = memory.only(seat) if kind == EventKind.DEAL else memory.EVERYONE
        for index in range(len(viewers)):
            card = memory.card_as_seen(state, event, viewers[index].viewer)
            if kind == EventKind.DEAL:
                memory.note_gain(viewers[index], seat, card)
            elif kind == EventKind.SHOW:
                memory.note_laid_down(viewers[index], seat, card)
    return state.event_count


@jit
def sample_state(knowledge, generator, state):
    memory.deal_afresh(knowledge, KINDS, generator, state)


def prepare(state, options, deck):
    cards = [card for card, name in enumerate(NAMES) for _ in range(deck.get(name, 0))]
    if not DEALT * options["players"] <= len(cards) <= len(state.deck):
        raise DeckError("the deck has too few cards, or too many")
    state.copies[:KINDS] = [deck.get(name, 0) for name in NAMES]
    state.deck[: len(cards)], state.deck_size = cards, len(cards)
    engine.ask(state, CHANCE, Phase.DEAL)


RULES = Ruleset(
    name="stars",
    options=(),
    has_championship=False,
    deck_file=Path(__file__).with_name("deck.csv"),
    deck_names=NAMES,
    notation=Notation(NAMES, {Verb.SHOW: range(KINDS)}, Phase, EventKind),
    state=State,
    knowledge=Knowledge,
    jit=JitRules(legal_moves, apply_move, pool, apply_chance, witness, memory.look_at_table, sample_state),
    check_options=lambda options: None,
    complete_deck=lambda deck: deck,
    prepare=prepare,
    describe=lambda knowledge: Board(tuple(knowledge.stars[: knowledge.players].tolist())),
)
