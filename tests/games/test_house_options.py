"""The options that are there only if they are given: `goal`, and Rainbow's `colours`."""

import numpy as np
import pytest

import rainbowcards as rc
from rainbowcards.envs import Encoding
from rainbowcards.games.rainbow.rules.cards import COLOURS
from tests.games.positions import rainbow


@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_a_goal_is_kept_as_it_was_given_and_only_then(name):
    assert "goal" not in rc.new_game(name).record().options
    assert "goals" not in str(rc.new_game(name))
    for given, goals in ((5, (5, 5)), ([4, 6], (4, 6))):
        game = rc.replay(rc.new_game(name, goal=given).record())
        assert game.options["goal"] == given
        assert [game.view(seat).board.goal for seat in (0, 1, None)] == [*goals, goals[0]]
        assert game.view(1).board.goals == goals


@pytest.mark.parametrize("name", ["jellyfish", "rainbow"])
def test_an_observation_ends_with_the_goals_counted_from_its_seat(name):
    usual, encoding = Encoding(name, 3), Encoding(name, 3, goal=[4, 5, 6])
    assert list(encoding.axes) == [*usual.axes, "goals"]
    assert encoding.observe(rc.new_game(name, 3, goal=np.array([4, 5, 6])).view(1))[-3:].tolist() == [5, 6, 4]


@pytest.mark.parametrize("goal", [2, 9, True, "5", None, 5.0, [5], [5, 5, 5], [5, None], [[5], [5]], {"0": 5}])
def test_a_goal_that_is_none_of_the_games_is_refused(goal):
    with pytest.raises(rc.OptionError, match='option "goal"'):
        rc.new_game("jellyfish", goal=goal)


def test_a_deck_must_allow_every_seats_goal():
    decks = {
        "jellyfish": {"red-blue": 5, "yellow-green": 5},
        "rainbow": {f"circle-{number}": 4 for number in range(1, 6)},
    }
    for name, deck in decks.items():
        assert rc.new_game(name, goal=5, deck=deck).deck
        with pytest.raises(rc.DeckError, match="a seat could not win"):
            rc.new_game(name, goal=[5, 6], deck=deck)


def test_copies_of_one_card_count_once_towards_a_goal():
    deck = {f"{shape}-{number}": 2 for shape in ("circle", "square", "octagon") for number in range(1, 8)}
    assert rainbow(["circle:11223 square:12", "square:345 octagon:1234"], goal=4, deck=deck).seat == 1


def test_colours_change_no_deal_and_travel_in_the_record():
    colours = {"circle": list(reversed(COLOURS))}
    game = rc.new_game("rainbow", seed=1, colours=colours)
    assert game.record().chance == rc.new_game("rainbow", seed=1).record().chance
    assert rc.replay(game.record().to_dict()).options["colours"] == colours


@pytest.mark.parametrize(
    "colours", [None, [], {"ring": COLOURS}, {"circle": "red"}, {"circle": COLOURS[1:]}, {"circle": [["red"]] * 7}]
)
def test_colours_that_are_no_order_of_the_seven_are_refused(colours):
    with pytest.raises(rc.OptionError, match='option "colours"'):
        rc.new_game("rainbow", colours=colours)
