import pickle
import subprocess
import sys
from copy import deepcopy
from xml.etree import ElementTree

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import rainbowcards as rc
from rainbowcards.engine.game import position_of
from rainbowcards.engine.state import OVER
from rainbowcards.envs.ending import rewards
from rainbowcards.envs.pettingzoo import env
from tests.envs.variants import SAMPLE, VARIANTS


def play(environment, bot):
    """Play to the end, and give what each agent was told last."""
    endings = {}
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            assert not observation["action_mask"].any()
            endings[agent] = (reward, terminated, truncated)
            environment.step(None)
        else:
            view = environment.game.view(environment.game.seat)
            assert (reward, agent) == (0, f"player_{view.seat}")
            assert (observation["observation"] == environment.encoding.observe(view)).all()
            environment.step(np.int32(environment.encoding.action(view, bot.choose(view))))
    return [endings[agent] for agent in environment.possible_agents]


@pytest.mark.filterwarnings("ignore:Observation space for each agent probably", "ignore:Action mask numpy array is all")
@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(env(game, max_moves=100, **options), num_cycles=120)
    seed_test(lambda: env(game, **options), num_cycles=15)


@pytest.mark.parametrize(("game", "options"), SAMPLE[:3])
def test_rewards_come_at_the_end_and_sum_to_zero(game, options):
    environment = env(game, **options)
    environment.reset(seed=2)
    endings = play(environment, rc.make_bot("medium", 1))
    winners = rc.replay(environment.game.record()).winners
    assert winners
    assert [seat for seat, (reward, *_) in enumerate(endings) if reward > 0] == winners
    assert sum(reward for reward, *_ in endings) == pytest.approx(0)
    assert {ending[1:] for ending in endings} == {(True, False)}
    with pytest.raises(rc.GameError, match="call reset"):
        environment.step(None)


@pytest.mark.parametrize(
    ("winners", "expected"), [([0, 1, 0], [-0.5, 1, -0.5]), ([1, 0, 1], [0.25, -0.5, 0.25]), ([1, 1], [0, 0])]
)
def test_a_shared_win_is_split(winners, expected):
    position = position_of(rc.new_game("jellyfish", len(winners)))
    position.state.seat, position.state.winners[: len(winners)] = OVER, winners
    assert rewards(position) == expected


def test_the_cap_truncates():
    environment = env("rainbow", 3, max_moves=9)
    environment.reset(seed=1)
    assert play(environment, rc.make_bot("random", 1)) == [(0, False, True)] * 3
    assert len(environment.game.steps) == 9


def test_a_seed_repeats_the_games_and_keeps_the_options():
    environment = env("jellyfish", 3, variant="professor", first=1)

    def two_games():
        environment.reset(seed=np.int64(7), options={"players": 4, "unknown": 1})
        first = environment.game.record()
        environment.reset()
        return first, environment.game.record()

    first, second = two_games()
    assert first == rc.new_game("jellyfish", 3, variant="professor", first=1, seed=7).record() != second
    assert two_games() == (first, second)


def test_only_the_mover_has_a_mask():
    environment = env("rainbow", 3, first=1)
    environment.reset(seed=1)
    masks = [environment.observe(agent)["action_mask"] for agent in environment.agents]
    assert [(mask.any(), mask.dtype) for mask in masks] == [(False, np.int8), (True, np.int8), (False, np.int8)]


@pytest.mark.parametrize("action", [-1, 10**6, None, 1.0, True, "draw", np.zeros(2, int), 7])
def test_a_wrong_action_changes_nothing(action):
    environment = env("rainbow")
    environment.reset(seed=1)
    before = environment.game.record()
    with pytest.raises(rc.IllegalMoveError, match=r"from 0 to|can take: 0 \(draw\)"):
        environment.step(action)
    assert (environment.game.record(), environment.agent_selection) == (before, "player_0")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"max_moves": 0}, "max_moves is a whole number"),
        ({"render_mode": "rgb"}, "not a render mode"),
        ({"varient": "professor"}, 'did you mean "variant"'),
        ({"players": 5}, "players"),
    ],
)
def test_wrong_options_are_explained(options, message):
    with pytest.raises(rc.OptionError, match=message):
        env("jellyfish", **options)


def test_stepping_before_a_reset_is_explained():
    with pytest.raises(rc.GameError, match="call reset"):
        env("jellyfish").step(0)


@pytest.mark.parametrize("twin_of", [deepcopy, lambda original: pickle.loads(pickle.dumps(original))])
def test_a_copy_plays_on_by_itself(twin_of):
    environment = env("jellyfish")
    environment.reset(seed=5)
    twin = twin_of(environment)
    play(twin, rc.make_bot("random", 1))
    assert not environment.game.steps
    play(environment, rc.make_bot("random", 1))
    assert twin.game.record() == environment.game.record()


@pytest.mark.parametrize("game", ["jellyfish", "rainbow"])
@pytest.mark.slow
def test_rendering_shows_the_onlookers_view(game, capsys):
    def rendered(mode):
        environment = env(game, render_mode=mode)
        environment.reset(seed=1)
        return environment.render()

    onlooker = rc.new_game(game, seed=1).view(None)
    assert rendered("ansi") == str(onlooker)
    assert rendered("human") is None
    assert str(onlooker) in capsys.readouterr().out
    assert ElementTree.fromstring(rendered("svg")).tag.endswith("svg")
    frame = rendered("rgb_array")
    assert (frame.shape, frame.dtype) == ((608, 800, 3), np.uint8)
    assert len(np.unique(frame[::8, ::8].reshape(-1, 3), axis=0)) > 20


@pytest.mark.slow
def test_a_missing_library_says_what_to_install():
    script = (
        "import sys, importlib\n"
        "sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)\n"
        "from rainbowcards.envs import Encoding\n"
        "for name in ('pettingzoo', 'gymnasium', 'openspiel'):\n"
        "    try: importlib.import_module(f'rainbowcards.envs.{name}')\n"
        "    except ImportError as error: print(error)\n"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert printed.count('the extra "rl"') == printed.count('"pettingzoo>=') == 3
