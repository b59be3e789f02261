"""Who sees what in Jellyfish, what each viewer makes of it, and the dealing of a game that fits."""

from typing import Annotated, Any

from numpy.typing import NDArray

from rainbowcards.engine.compiling import jit
from rainbowcards.engine.generator import Generator, below
from rainbowcards.engine.limits import MAX_PLAYERS
from rainbowcards.engine.memory import (
    EVERYONE,
    ONLOOKER,
    AnyKnowledge,
    card_as_seen,
    deal_afresh,
    look_at_table,
    note_gain,
    note_handover,
    note_laid_down,
    only,
)
from rainbowcards.engine.state import AUDIENCE, KIND, NO_CARD, SEAT, TARGET
from rainbowcards.engine.structs import Ints
from rainbowcards.games.jellyfish.rules.cards import COLOUR_COUNT, COLOURS_OF, KINDS, TENTACLE_KINDS
from rainbowcards.games.jellyfish.rules.rules import take_spare_tip
from rainbowcards.games.jellyfish.rules.runs import has_run_for_tip, longest_run
from rainbowcards.games.jellyfish.rules.state import EventKind, Phase, PublicState, State

ATTEMPTS = 200


class Knowledge(PublicState, AnyKnowledge):
    tip: int  # the viewer's own, or NO_CARD
    received: int  # 1 + the card that was last passed to the viewer, or 0
    not_on_tip: Annotated[Ints, MAX_PLAYERS, COLOUR_COUNT]  # a finished run in that colour went unrevealed


@jit
def audience(kind: int, seat: int, target: int) -> int:
    """Who sees an event's card. That the event happened is always public."""
    if kind in (EventKind.TIP, EventKind.DEAL, EventKind.DRAW):
        return only(seat)
    if kind == EventKind.PASS:
        return only(seat) | only(target)
    return EVERYONE


@jit
def remember(knowledge: Knowledge, public: PublicState, kind: int, seat: int, target: int, card: int) -> None:
    """Learn from one event. `card` is NO_CARD if the viewer did not see it."""
    knowledge.last_card = card
    if kind in (EventKind.DEAL, EventKind.DRAW):
        note_gain(knowledge, seat, card)
    elif kind == EventKind.TIP and card != NO_CARD:
        knowledge.tip = card
    elif kind in (EventKind.PLACE, EventKind.DISCARD):
        note_laid_down(knowledge, seat, card)
    elif kind == EventKind.PASS:
        note_handover(knowledge, seat, target, card)
        knowledge.received = 1 + card if target == knowledge.viewer else knowledge.received
    elif kind == EventKind.TURN and public.professor and public.row_sizes[seat] >= public.goals[seat]:
        for colour in range(COLOUR_COUNT):
            if longest_run(public, seat, colour) >= public.goals[seat]:
                knowledge.not_on_tip[seat, colour] = 1


@jit
def witness(state: State, viewers: NDArray[Any]) -> int:
    for event in range(state.event_count):
        kind, seat, target = state.events[event, KIND], state.events[event, SEAT], state.events[event, TARGET]
        state.events[event, AUDIENCE] = audience(kind, seat, target)
        for index in range(len(viewers)):
            knowledge = viewers[index]
            remember(knowledge, state, kind, seat, target, card_as_seen(state, event, knowledge.viewer))
    return state.event_count


@jit
def look(state: State, knowledge: Knowledge) -> None:
    look_at_table(state, knowledge)
    knowledge.tip = NO_CARD if knowledge.viewer == ONLOOKER else state.tips[knowledge.viewer]


@jit
def sample_state(knowledge: Knowledge, generator: Generator, state: State) -> None:
    deal_afresh(knowledge, TENTACLE_KINDS, generator, state)
    for seat in range(MAX_PLAYERS):
        state.tips[seat] = NO_CARD
    if knowledge.professor:
        for _ in range(ATTEMPTS):
            if _deal_tips(knowledge, generator, state):
                break


@jit
def _deal_tips(knowledge: Knowledge, generator: Generator, state: State) -> bool:
    """Give tips at random to the other seats that have one, and say whether they fit what has happened."""
    state.spare_tip_count = 0
    for tip in range(TENTACLE_KINDS, KINDS):
        for _ in range(knowledge.copies[tip] - (tip == knowledge.tip)):
            state.spare_tips[state.spare_tip_count] = tip
            state.spare_tip_count += 1
    fits = True
    for order in range(knowledge.players):
        seat = (knowledge.first + order) % knowledge.players
        if seat == knowledge.viewer or (knowledge.phase == Phase.DEAL_TIP and order >= knowledge.tips_dealt):
            state.tips[seat] = knowledge.tip if seat == knowledge.viewer else NO_CARD
            continue
        tip = take_spare_tip(state, below(generator, state.spare_tip_count))
        state.tips[seat] = tip
        if knowledge.not_on_tip[seat, COLOURS_OF[tip, 0]] or knowledge.not_on_tip[seat, COLOURS_OF[tip, 1]]:
            fits = False
        if knowledge.phase == Phase.FINISH and seat == knowledge.turn and not has_run_for_tip(knowledge, seat, tip):
            fits = False
    return fits
