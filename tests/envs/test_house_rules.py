"""`together` and `sunset` in the environments."""

import gymnasium
import pyspiel
import pytest

import rainbowcards as rc
import rainbowcards.envs.gymnasium
import rainbowcards.envs.openspiel
from rainbowcards.envs import Encoding
from rainbowcards.envs.pettingzoo import env


@pytest.mark.parametrize(("options", "reward"), [({"air": 57}, 1), ({"air": 8}, -1), ({"max_moves": 5}, 0)])
def test_all_seats_of_a_dive_get_one_reward(options, reward):
    table, bot, rewards = env("jellyfish", 3, variant="together", **options), rc.make_bot("medium", 1), []
    table.reset(seed=1)
    for _ in table.agent_iter():
        _, got, terminated, truncated, _ = table.last()
        if terminated or truncated:
            assert terminated == bool(reward)
            rewards.append(got)
            table.step(None)
        else:
            view = table.game.view(table.game.seat)
            table.step(table.encoding.action(view, bot.choose(view)))
    assert rewards == [reward] * 3


def test_a_masked_action_loses_a_dive():
    seat = gymnasium.make("rainbowcards/Jellyfish-v0", players=3, variant="together")
    assert seat.step(seat.reset(seed=1)[1]["action_mask"].argmin())[1] == -1


def test_openspiel_has_a_dive_as_a_game_of_identical_utilities():
    game = pyspiel.load_game("rainbowcards_jellyfish(variant=together,air=8)")
    state = pyspiel.load_game(str(game)).new_initial_state()
    while not state.is_terminal():
        state.apply_action(state.legal_actions()[0])
    assert (game.get_type().utility, state.returns()) == (pyspiel.GameType.Utility.IDENTICAL, [-1, -1])
    assert pyspiel.load_game("rainbowcards_jellyfish").get_type().utility == pyspiel.GameType.Utility.ZERO_SUM


@pytest.mark.parametrize(("game", "option"), [("jellyfish(air=20)", "air"), ("rainbow(sunset=0)", "sunset")])
def test_openspiel_refuses_a_house_rule_by_name(game, option):
    with pytest.raises(rc.OptionError, match=option):
        pyspiel.load_game(f"rainbowcards_{game}")


def test_an_observation_shows_the_air_and_the_turns_that_are_left():
    dive, evening = {"variant": "together", "air": 12}, {"players": 3, "sunset": 5}
    encoding = Encoding("jellyfish", **dive)
    seen = encoding.split(encoding.observe(rc.new_game("jellyfish", seed=1, **dive).view(0)))
    assert (seen["air"], seen["finished"]) == (11, 0)
    encoding = Encoding("rainbow", **evening)
    seen = encoding.split(encoding.observe(rc.new_game("rainbow", seed=1, **evening).view(1)))
    assert seen["turns_left"].tolist() == [5, 5, 4]
