"""What a bot makes of the events that its seat sees: who likes which shape, who steals, and which cards go to and fro.

It is kept up with a seat's knowledge, event by event, so that no bot has to read a game's history.
"""

from dataclasses import replace
from typing import Annotated, Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.memory import card_as_seen
from rainbowcards.engine.state import KIND, NO_CARD, SEAT
from rainbowcards.engine.structs import Ints
from rainbowcards.games.rainbow.rules import ruleset, visibility
from rainbowcards.games.rainbow.rules.cards import KINDS, SHAPE_COUNT, is_colour_card, shape_of
from rainbowcards.games.rainbow.rules.state import EventKind, Phase, PublicState, State

# What a seat's choices show of its liking for a shape. Old signs fade, because players change shape.
TAKEN, LET_GO, LEFT_LYING = 8, -6, -3
MOST_LIKING, LEAST_LIKING = 16, -12

ALWAYS = 800
TURN_CYCLE = 30_000
ROUNDS_OF_REST = 2  # after which a card's handovers are no longer running


class Knowledge(visibility.Knowledge):
    liking: Annotated[Ints, MAX_PLAYERS, SHAPE_COUNT]  # above 0 if the seat seems to collect the shape
    drawn: Annotated[Ints, MAX_PLAYERS]  # how many cards each seat has had from the deck since it was shuffled
    stealing: Annotated[Ints, MAX_PLAYERS]  # how often each seat has stolen of late, up to ALWAYS
    steals: Annotated[Ints, MAX_PLAYERS]  # how many each seat has made in the whole game, up to ALWAYS
    takes: Annotated[Ints, MAX_PLAYERS]
    handovers: Annotated[Ints, KINDS]  # how many times running each card was seen to change hands
    handed_over_at: Annotated[Ints, KINDS]  # the turn of its last handover, modulo TURN_CYCLE


@jit
def witness(state: State, viewers: NDArray[Any]) -> int:
    events = visibility.witness(state, viewers)
    for event in range(events):
        kind, seat = state.events[event, KIND], state.events[event, SEAT]
        for index in range(len(viewers)):
            knowledge = viewers[index]
            card = card_as_seen(state, event, knowledge.viewer)
            _note_liking(knowledge, state, kind, seat, card)
            _count(knowledge, state, kind, seat, card)
    return events


@jit
def handovers_running(knowledge: Knowledge, public: PublicState, card: int) -> int:
    rested = (public.turns - int(knowledge.handed_over_at[card])) % TURN_CYCLE
    return int(knowledge.handovers[card]) if rested <= ROUNDS_OF_REST * public.players else 0


@jit
def _count(knowledge: Knowledge, public: PublicState, kind: int, seat: int, card: int) -> None:
    if kind == EventKind.TURN:
        knowledge.stealing[seat] -= knowledge.stealing[seat] // 8
    elif kind == EventKind.STEAL:
        knowledge.stealing[seat] += ALWAYS // 8
        knowledge.steals[seat] = min(knowledge.steals[seat] + 1, ALWAYS)
    elif kind == EventKind.TAKE:
        knowledge.takes[seat] = min(knowledge.takes[seat] + 1, ALWAYS)
    elif kind in (EventKind.DEAL, EventKind.DRAW):
        knowledge.drawn[seat] += 1
    elif kind == EventKind.RESHUFFLE:
        knowledge.drawn[:] = 0
    if kind in (EventKind.TAKE, EventKind.YIELD, EventKind.GIVE, EventKind.GRAB) and card != NO_CARD:
        knowledge.handovers[card] = min(handovers_running(knowledge, public, card) + 1, TURN_CYCLE)
        knowledge.handed_over_at[card] = public.turns % TURN_CYCLE


@jit
def _note_liking(knowledge: Knowledge, public: PublicState, kind: int, seat: int, card: int) -> None:
    if kind == EventKind.TAKE:
        sign = TAKEN
    elif kind in (EventKind.DISCARD, EventKind.GIVE):
        sign = LET_GO
    elif public.open_discard and (
        kind == EventKind.STEAL or (kind == EventKind.DRAW and public.phase == Phase.DISCARD)
    ):
        sign, card = LEFT_LYING, public.discards[public.discard_size - 1]
    else:
        return
    if is_colour_card(card):
        liking = knowledge.liking[seat, shape_of(card)]
        liking = liking if liking * sign > 0 else liking // 4
        knowledge.liking[seat, shape_of(card)] = min(max(liking + sign, LEAST_LIKING), MOST_LIKING)


RULES = replace(ruleset.RULES, knowledge=Knowledge, jit=replace(ruleset.RULES.jit, witness=witness))
"""The rules, with these habits in each viewer's knowledge."""
