"""The largest, smallest and most lopsided decks fit the fixed-size state."""

from random import Random

import pytest

from rainbowcards.games.catalog import setup
from rainbowcards.lab.experiment import experiment
from rainbowcards.lab.playing import StopFlag, play, play_in_python
from tests.games import properties
from tests.games.profiles import PROFILES, all_options

DECKS = [
    pytest.param(name, deck, id=f"{name}-{number}")
    for name, profile in PROFILES.items()
    for number, deck in enumerate(profile.extreme_decks)
]


@pytest.mark.parametrize(("name", "deck"), DECKS)
@pytest.mark.slow
def test_an_extreme_deck_plays_soundly(name, deck):
    random = Random(1)
    every = list(all_options(name))
    for options in [*random.sample(every, 3), every[-1]]:
        for number, position in enumerate(properties.wander(setup(name, options, deck), random, 3000)):
            if number % 100 == 0:
                properties.check_a_sampled_state_fits(position, 0, number)
        properties.check_no_card_is_lost_or_doubled(position)
        properties.check_memories_are_true(position)
        properties.check_card_counts(position)


@pytest.mark.parametrize(("name", "deck"), [*DECKS, *(pytest.param(name, None, id=name) for name in PROFILES)])
def test_the_labs_loop_plays_it_as_the_python_interface_does(name, deck):
    options = list(all_options(name))[-1]
    bots = ["hard", "easy", "medium", "random"][: options["players"]]
    plan = experiment(name, options, deck=deck, bots=bots, rotate=True, seed=1, max_moves=300)
    outcomes = play(plan, 0, 3, StopFlag())
    assert outcomes.T.tolist() == [list(play_in_python(plan, number, StopFlag())[1]) for number in range(3)]
