"""One seeded suite for every registered game, with all its options, and with random decks."""

import json
from collections import Counter
from random import Random

import pytest

import rainbowcards as rc
from rainbowcards.games.catalog import NAMES, setup
from tests.games import properties
from tests.games.profiles import all_options, random_deck

STEPS = 160

pytestmark = pytest.mark.parametrize("name", NAMES)


def setups(name, random, count=None):
    """Each set of options, or `count` of them, once with the built-in deck and once with a random one."""
    every = list(all_options(name))
    for options in every if count is None else random.choices(every, k=count):
        yield setup(name, options)
        yield setup(name, options, random_deck(name, options, random))


def played(start, random, moves):
    game = rc.Game(start, random.getrandbits(64))
    while game.seat is not None and len(game.steps) < moves:
        game.play(random.choice(game.legal_moves()))
    return game


@pytest.mark.slow
def test_no_card_is_lost_or_doubled(name):
    random = Random(1)
    for start in setups(name, random, 25):
        for position in properties.wander(start, random, STEPS):
            properties.check_no_card_is_lost_or_doubled(position)


@pytest.mark.slow
def test_what_a_viewer_remembers_is_true(name):
    random = Random(2)
    for start in setups(name, random, 12):
        for position in properties.wander(start, random, STEPS):
            properties.check_memories_are_true(position)


def test_each_card_is_seen_by_those_whom_the_rules_name(name):
    random = Random(3)
    for start in setups(name, random, 25):
        *_, position = properties.wander(start, random, STEPS)
        properties.check_who_saw_what(position)


@pytest.mark.slow
def test_changing_cards_that_a_viewer_never_saw_changes_nothing_that_it_knows(name):
    random = Random(4)
    differed = [
        properties.compare_with_a_twin(start, random.choice([*range(start.players), None]), random, STEPS)
        for start in setups(name, random, 20)
    ]
    assert sum(differed) > 1000


@pytest.mark.slow
def test_a_game_dealt_afresh_looks_the_same_to_the_viewer(name):
    random = Random(5)
    for start in setups(name, random, 12):
        for seed, position in enumerate(properties.wander(start, random, STEPS)):
            properties.check_a_sampled_state_fits(position, random.randrange(start.players), seed)


@pytest.mark.slow
def test_records_round_trip_with_every_option(name):
    random = Random(6)
    for start in setups(name, random):
        game = played(start, random, random.randrange(80))
        again = rc.replay(rc.Record.from_json(json.dumps(game.record().to_dict())))
        assert (again.record(), again.steps, again.winners) == (game.record(), game.steps, game.winners)
        viewer = random.randrange(game.players)
        assert again.view(viewer) == game.view(viewer)


@pytest.mark.slow
def test_exactly_one_seat_has_moves_until_the_end_and_none_is_listed_twice(name):
    random = Random(7)
    for start in setups(name, random, 10):
        game = rc.Game(start, 7)
        while game.seat is not None and len(game.steps) < STEPS:
            moves = game.legal_moves()
            assert set(Counter(map(str, moves)).values()) == {1}
            offered = {seat: game.view(seat).legal_moves() for seat in (*range(game.players), None)}
            assert {seat: own for seat, own in offered.items() if own} == {game.seat: moves}
            assert game.winners == []
            game.play(random.choice(moves))
        assert bool(game.winners) == (game.seat is None) or (start.is_cooperative and game.winners == [])


def test_a_view_is_ready_for_json_and_never_changes(name):
    game = played(setup(name, {"players": 3}), Random(8), 5)
    view = game.view(0)
    before = view.to_dict()
    assert json.loads(json.dumps(before)) == before
    for _ in range(5):
        game.play(game.legal_moves()[0])
        assert game.view(0) != view
    assert view.to_dict() == before


def test_a_seed_repeats_a_game_and_another_seed_does_not(name):
    deals = [rc.new_game(name, seed=seed).record() for seed in (1, 1, 2)]
    assert deals[0] == deals[1] != deals[2]


def test_a_copy_goes_its_own_way(name):
    game = rc.new_game(name, seed=9)
    twin, before = game.copy(), (game.record(), game.view(0))
    twin.play(twin.legal_moves()[0])
    assert (game.record(), game.view(0)) == before
    game.play(game.legal_moves()[0])
    assert (game.record(), game.view(0)) == (twin.record(), twin.view(0))
