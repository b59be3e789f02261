"""A whole position that fits what one seat knows, and holds nothing else of the true one."""

import numpy as np

from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.memory import ONLOOKER
from rainbowcards.engine.position import Position
from rainbowcards.engine.state import NO_CARD


def resampled(position: Position, seat: int, seed: int) -> Position:
    """The seat keeps its memory. Each of the others remembers what was public, and knows its own new hand."""
    world = Position(position.setup, knowledge=position.knowledge)
    position.rules.compiled.sample_state(position.look(seat)[0], new_generator(seed), world.state)
    world.log = [
        [kind, actor, target, card if audience >> seat & 1 else NO_CARD, audience]
        for kind, actor, target, card, audience in position.log
    ]
    *_, last_card, witnesses = world.log[-1]
    if last_card == NO_CARD:  # where the next move hangs on a card that the seat did not see, the rules have dealt one
        last_card = position.rules.pending_card(world.state)
    for other in range(position.setup.players):
        if other != seat:
            world.knowledge[other] = position.knowledge[ONLOOKER]
            knowledge = world.knowledge[other]
            hand = np.bincount(world.state.hands[other, : world.state.hand_sizes[other]], minlength=len(knowledge.gone))
            found = hand - knowledge.held[other]
            knowledge.viewer, knowledge.held[other] = other, hand
            knowledge.in_some_hand[:] = np.maximum(knowledge.in_some_hand - found, 0)
            if witnesses >> other & 1:
                knowledge.last_card = last_card
    return world
