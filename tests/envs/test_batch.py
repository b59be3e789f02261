"""`Batch`, and Gymnasium's vector interface on it."""

import gymnasium
import numpy as np
import pytest

import rainbowcards as rc
import rainbowcards.envs.gymnasium
from rainbowcards.engine.game import position_of
from rainbowcards.envs import Batch
from rainbowcards.envs.ending import rewards

pytestmark = pytest.mark.slow  # it compiles


def any_legal(masks, random):
    return (masks * random.random(masks.shape)).argmax(axis=1)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("jellyfish", {"players": 3, "variant": "professor"}),
        ("rainbow", {"players": 3, "rainbows": 4, "goal": [4, 5, 5]}),
    ],
)
def test_each_game_is_the_one_that_python_plays_with_the_same_luck(name, options):
    batch, random, ended = Batch(name, size=5, seed=1, max_moves=60, **options), np.random.default_rng(1), [0, 0]
    encoding, generators = batch.encoding, batch._games._games.generators.copy()

    def dealt(number):
        game = rc.new_game(name, **options)
        game._position, game._generator, game._chance = type(position_of(game))(game._setup), generators[number], []
        game._resolve_chance()
        return game

    seen, games = batch.reset(), [dealt(number) for number in range(5)]
    for _ in range(300):
        views = [game.view(game.seat) for game in games]
        assert seen.seats.tolist() == [view.seat for view in views]
        assert np.array_equal(seen.observations, [encoding.observe(view) for view in views])
        assert np.array_equal(seen.masks, [encoding.mask(view) for view in views])
        seen = batch.step(actions := any_legal(seen.masks, random))
        for number, game in enumerate(games):
            game.play(encoding.move(views[number], actions[number]))
            is_over, is_capped = game.seat is None, game.seat is not None and len(game.steps) == 60
            assert (seen.terminated[number], seen.truncated[number]) == (is_over, is_capped)
            assert seen.rewards[number].tolist() == pytest.approx(rewards(game.winners, 3))
            if is_over or is_capped:
                games[number], ended[is_capped] = dealt(number), ended[is_capped] + 1
    assert all(ended)


def test_a_seed_gives_each_game_the_same_luck_in_a_batch_of_any_size():
    small, large = (Batch("jellyfish", size=size, seed=3).reset().observations for size in (4, 50))
    assert np.array_equal(small, large[:4])
    assert len({row.tobytes() for row in large}) > 40


def test_a_wrong_action_raises_and_changes_nothing():
    batch, twin = Batch("jellyfish", size=3, seed=1), Batch("jellyfish", size=3, seed=1)
    with pytest.raises(rc.GameError, match="reset"):
        batch.step([0, 0, 0])
    seen, right = batch.reset(), twin.reset().masks.argmax(axis=1)
    masked = [*right[:2], seen.masks[2].argmin()]
    seen.masks[:], seen.seats[:] = 1, 99
    for wrong in (masked, [*right[:2], -1], [*right[:2], 999], right[:2], right * 1.0, None, [True] * 3):
        with pytest.raises(rc.IllegalMoveError):
            batch.step(wrong)
    assert np.array_equal(batch.step(right).observations, twin.step(right).observations)


@pytest.mark.parametrize("size", [0, -1, 1.5, True, 10**9])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(rc.OptionError, match="number of games"):
        Batch("jellyfish", size=size)


def test_a_vector_environment_plays_one_seat_against_bots_and_deals_in_the_step_after_an_end():
    vector = gymnasium.make_vec("rainbowcards/JellyfishBatch-v0", 32, players=3, opponents=["random", "medium"])
    recorded, random = gymnasium.wrappers.vector.RecordEpisodeStatistics(vector), np.random.default_rng(1)
    (observations, info), ended, returns = recorded.reset(seed=1), np.zeros(32, bool), []
    assert set(info["seat"]) == {0, 1, 2}
    for _ in range(200):
        assert observations in vector.observation_space
        assert np.array_equal(info["action_mask"].any(axis=1), ~ended)
        assert vector.encoding.split(observations)["to_move"][~ended, 0].all()
        observations, reward, terminated, truncated, info = recorded.step(any_legal(info["action_mask"], random))
        assert not (terminated | truncated)[ended].any()
        ended = terminated | truncated
        assert not reward[~ended].any()
        returns += reward[ended].tolist()
    assert {-0.5, 1} <= set(returns)
    assert np.mean(returns) < 0

    _, info = vector.reset(seed=2)
    actions = info["action_mask"].argmax(axis=1)
    actions[0] = info["action_mask"][0].argmin()
    _, reward, terminated, _, info = vector.step(actions)
    assert (reward[0], terminated[0], info["illegal"].sum()) == (-0.5, True, 1)
