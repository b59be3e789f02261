"""The largest, smallest and most lopsided decks fit the fixed-size state."""

from random import Random

import pytest

from rainbowcards.games.catalog import setup
from tests.games import properties
from tests.games.profiles import PROFILES, all_options

DECKS = [
    pytest.param(name, deck, id=f"{name}-{number}")
    for name, profile in PROFILES.items()
    for number, deck in enumerate(profile.extreme_decks)
]


@pytest.mark.parametrize(("name", "deck"), DECKS)
def test_an_extreme_deck_plays_soundly(name, deck):
    random = Random(1)
    every = list(all_options(name))
    for options in [*random.sample(every, 3), every[-1]]:
        for number, position in enumerate(properties.wander(setup(name, options, deck), random, 3000)):
            if number % 100 == 0:
                properties.check_a_sampled_state_fits(position, 0, number)
        properties.check_no_card_is_lost_or_doubled(position)
        properties.check_memories_are_true(position)
