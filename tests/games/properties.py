"""What must hold at every step of any game, chance outcomes included."""

from collections import Counter
from copy import deepcopy

import numpy as np

from rainbowcards.engine.generator import new_generator
from rainbowcards.engine.position import Position
from rainbowcards.engine.state import CHANCE, OVER
from rainbowcards.engine.view import card_counts
from tests.games.profiles import PROFILES


def choices(position):
    """The cards that chance can take, or the legal moves, as numbers."""
    return position.pool().tolist() if position.seat == CHANCE else position.legal_moves()


def step(position, choice):
    if position.seat == CHANCE:
        position.apply_chance(choices(position).index(choice))
    else:
        position.apply_move(choice)


def wander(setup, random, steps):
    """One position, after each step of a random game."""
    position = Position(setup)
    while position.seat != OVER and steps:
        step(position, random.choice(choices(position)))
        steps -= 1
        yield position


def named(position, cards):
    return Counter(position.rules.notation.cards[card] for card in cards.tolist())


def hands(position):
    state = position.state
    return [named(position, state.hands[seat, : state.hand_sizes[seat]]) for seat in range(state.players)]


def hidden_cards(position):
    return sum(hands(position), named(position, position.state.deck[: position.state.deck_size]))


def viewers(position):
    return [*range(position.setup.players), None]


def check_no_card_is_lost_or_doubled(position):
    start = position.setup.state[0]
    found = hidden_cards(position) + Counter(PROFILES[position.rules.name].laid_out(position))
    assert found == named(position, start.deck[: start.deck_size])


def check_memories_are_true(position):
    truth = hands(position)
    for viewer in viewers(position):
        view = position.view(viewer)
        assert all(Counter(known) <= hand for known, hand in zip(view.remembered, truth, strict=True))
        if viewer is not None:
            assert Counter(view.hand) == Counter(view.remembered[viewer]) == truth[viewer]
        known = view._knowledge
        in_hands = np.repeat(np.arange(len(known.in_some_hand)), known.in_some_hand + known.held.sum(axis=0))
        assert named(position, in_hands) <= sum(truth, Counter())


def check_card_counts(position):
    hidden = hidden_cards(position)
    for viewer in viewers(position):
        remembered = position.view(viewer).remembered
        for card, counts in card_counts(position.view(viewer)).items():
            assert counts.held == tuple(cards.count(card) for cards in remembered)
            assert sum(counts.held) + counts.in_some_hand + counts.unseen == hidden[card]
            assert counts.unseen >= 0


def check_a_sampled_state_fits(position, viewer, seed):
    """A search deals the unseen cards afresh. The viewer must not be able to tell."""
    view = position.view(viewer)
    sampled = Position(position.setup, knowledge=position.knowledge)
    position.rules.compiled.sample_state(view._knowledge, new_generator(seed), sampled.state)
    assert hidden_cards(sampled) == hidden_cards(position)
    assert all(Counter(known) <= hand for known, hand in zip(view.remembered, hands(sampled), strict=True))
    assert sampled.view(viewer)._knowledge.tobytes() == view._knowledge.tobytes()
    assert sampled.view(viewer).legal_moves() == view.legal_moves()


def check_who_saw_what(position):
    private, cards = PROFILES[position.rules.name].private, position.rules.notation.cards
    for viewer in viewers(position):
        for event, (_, _, _, card, _) in zip(position.view(viewer).events, position.log, strict=True):
            sees = event.kind not in private or viewer in [getattr(event, role) for role in private[event.kind]]
            assert event.card == (cards[card] if sees and card >= 0 else None), (viewer, event)


def compare_with_a_twin(setup, viewer, random, steps):
    """Play a game beside a twin whose unseen cards differ, and count the steps at which the two really differed.

    Whenever the viewer witnesses a difference, the twin starts again as a copy.
    """
    position, twin, differed = Position(setup), Position(setup), 0
    moves = setup.rules.notation.moves
    while position.seat != OVER and steps:
        steps -= 1
        mover, before, choice = position.seat, len(position.log), random.choice(choices(position))
        step(position, choice)
        view = position.view(viewer)
        alike = choices(twin)
        if mover == viewer or any(event.card for event in view.events_since(before)):
            alike = [other for other in alike if other == choice]
        elif mover != CHANCE:
            meant = moves[choice].verb, moves[choice].target
            alike = [other for other in alike if (moves[other].verb, moves[other].target) == meant]
        if alike:
            step(twin, random.choice(alike))
        twins_view = twin.view(viewer)
        are_hands_shown = any(event.kind == "sunset" for event in view.events_since(before))
        if alike and not are_hands_shown and (twins_view.events, twins_view.to_move) == (view.events, view.to_move):
            assert twins_view.to_dict(since=before) == view.to_dict(since=before)
            assert twins_view._knowledge.tobytes() == view._knowledge.tobytes()
            differed += hands(twin) != hands(position)
        else:
            twin = deepcopy(position)
    return differed
