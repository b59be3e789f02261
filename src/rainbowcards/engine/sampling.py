"""A whole position that fits a view. It is made from the view alone, so it cannot depend on a hidden card."""

import numpy as np

from rainbowcards.engine.generator import Generator
from rainbowcards.engine.position import Position
from rainbowcards.engine.state import NO_CARD
from rainbowcards.engine.view import View, numbers_of


def sample_position(view: View, generator: Generator) -> Position:
    """The viewer keeps its memory. Each of the others remembers what was public, and knows its own new hand."""
    numbers = numbers_of(view)
    world = Position(numbers.setup)
    world.rules.compiled.sample_state(numbers.knowledge, generator, world.state)
    world.knowledge[:] = np.frombuffer(numbers.public, world.knowledge.dtype)
    world.knowledge["viewer"] = range(len(world.knowledge))
    pending = world.rules.pending_card(world.state)
    for seat in range(view.players):
        if seat == view.seat:
            world.knowledge[seat : seat + 1] = numbers.known
            continue
        knowledge = world.knowledge[seat]
        hand = np.bincount(world.state.hands[seat, : world.state.hand_sizes[seat]], minlength=len(knowledge.gone))
        knowledge.in_some_hand[:] = np.maximum(knowledge.in_some_hand - (hand - knowledge.held[seat]), 0)
        knowledge.held[seat] = hand
        if seat == view.to_move and pending != NO_CARD:
            knowledge.last_card = pending
    return world
