import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import rainbowcards as rc
from rainbowcards.envs.gymnasium import Environment
from tests.envs.variants import VARIANTS

pytestmark = pytest.mark.filterwarnings("error")


class Last:
    def choose(self, view):
        return view.legal_moves()[-1]


class Fails:
    def choose(self, view):
        raise RuntimeError("no idea")


def make(game, **options):
    return gymnasium.make(f"rainbowcards/{game.title()}-v0", **options)


def play(env, seed):
    """Let `medium` take the learner's seat for an episode, and give the last step's reward and flags."""
    inner, bot = env.unwrapped, rc.make_bot("medium", 1)
    observation, info = env.reset(seed=seed)
    while True:
        view = inner.game.view(info["seat"])
        assert (observation == inner.encoding.observe(view)).all()
        masks = env.get_wrapper_attr("action_masks")()
        assert masks.dtype == bool
        assert masks.tolist() == info["action_mask"].tolist() == inner.encoding.mask(view).tolist()
        observation, reward, terminated, truncated, info = env.step(inner.encoding.action(view, bot.choose(view)))
        if terminated or truncated:
            return reward, terminated, truncated
        assert reward == 0


@pytest.mark.parametrize(("game", "options"), VARIANTS)
def test_gymnasiums_own_check_passes(game, options):
    check_env(make(game, **options).unwrapped, skip_render_check=True)


@pytest.mark.parametrize("game", ["jellyfish", "rainbow"])
@pytest.mark.slow
def test_gymnasiums_own_check_passes_in_every_render_mode(game):
    check_env(make(game).unwrapped)


def test_the_reward_is_the_learners_in_whichever_seat_it_draws():
    env, seats, rewards = make("jellyfish", players=3), set(), set()
    for seed in range(12):
        reward, terminated, truncated = play(env, seed)
        seat, winners = env.unwrapped.seat, env.unwrapped.game.winners
        assert (reward > 0, terminated, truncated) == (seat in winners, True, False)
        seats.add(seat)
        rewards.add(reward)
    assert seats == {0, 1, 2}
    assert rewards >= {1, -0.5}


@pytest.mark.parametrize("opponents", ["easy", rc.make_bot("easy", 1), Last])
def test_a_seed_repeats_the_game_and_keeps_the_options(opponents):
    env, records = make("rainbow", rainbows=3, opponents=opponents, seat=1, max_moves=200), []
    for seed in (3, 4, 3):
        play(env, seed)
        records.append(env.unwrapped.game.record())
    assert records[0] == records[2] != records[1]
    assert (records[2].options["rainbows"], env.unwrapped.seat) == (3, 1)


def test_opponents_sit_from_the_next_seat_on():
    env = make("jellyfish", players=3, seat=1, opponents=["random", Last()])
    play(env, 1)
    record = env.unwrapped.game.record()
    again, agreed = rc.new_game("jellyfish", 3, chance=record.chance), {0: set(), 1: set(), 2: set()}
    for move in record.moves:
        agreed[again.seat].add(move == str(again.legal_moves()[-1]))
        again.play(move)
    assert (agreed[0], agreed[2]) == ({True}, {True, False})


def test_the_cap_truncates():
    env = make("rainbow", max_moves=11)
    assert play(env, 1) == (0, False, True)
    assert len(env.unwrapped.game.steps) == 11
    with pytest.raises(rc.GameError, match="call reset"):
        env.step(0)


def test_a_masked_action_loses_and_one_outside_the_space_is_refused():
    env = make("jellyfish", players=3)
    _, info = env.reset(seed=1)
    with pytest.raises(rc.IllegalMoveError, match="from 0 to"):
        env.unwrapped.step(env.action_space.n)
    _, reward, terminated, truncated, info = env.step(info["action_mask"].argmin())
    assert (reward, terminated, truncated, info["illegal"]) == (-0.5, True, False, True)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"opponents": "medum"}, 'did you mean "medium"'),
        ({"opponents": ["easy", "easy"]}, "the list has 2"),
        ({"opponents": 3}, "3 is not a bot"),
        ({"opponents": "nowhere:Bot"}, "there is no module"),
        ({"opponents": Fails(), "seat": 1}, 'bot "Fails" failed.*no idea'),
        ({"seat": 2}, '"seat" cannot be 2'),
        ({"seat": 1, "max_moves": 1}, "before the learner's first move"),
    ],
)
def test_mistakes_are_explained(options, message):
    with pytest.raises(rc.GameError, match=message):
        Environment("jellyfish", **options).reset(seed=1)


def test_a_vector_of_environments_runs_through_many_episodes():
    envs, random = gymnasium.make_vec("rainbowcards/Jellyfish-v0", 3, opponents="random"), np.random.default_rng(1)
    envs.reset(seed=1)
    ends = 0
    for _ in range(100):
        masks = np.array(envs.call("action_masks"))
        _, _, terminated, _, info = envs.step((masks * random.uniform(1, 2, masks.shape)).argmax(axis=1))
        assert not np.any(info.get("illegal"))
        ends += terminated.sum()
    assert ends >= 3
