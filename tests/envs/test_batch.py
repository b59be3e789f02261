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
        ("jellyfish", {"players": 3, "variant": "together", "air": 26, "goal": 3}),
        ("rainbow", {"players": 3, "rainbows": 4, "goal": [4, 5, 5]}),
        ("rainbow", {"players": 3, "rainbows": 4, "goal": 5, "sunset": 8}),
    ],
)
def test_each_game_is_the_one_that_python_plays_with_the_same_luck(name, options):
    batch, random, ended = Batch(name, size=5, seed=1, max_moves=60, **options), np.random.default_rng(1), [0, 0]
    encoding, seen = batch.encoding, batch.reset()
    games = [batch.game(number) for number in range(5)]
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
            assert seen.rewards[number].tolist() == pytest.approx(rewards(position_of(game)))
            if is_over or is_capped:
                finals = [encoding.observe(game.view(seat)) for seat in range(3)]
                assert np.array_equal(batch.final_observations[number], finals)
                games[number], ended[is_capped] = batch.game(number), ended[is_capped] + 1
                assert not games[number].steps
    assert [batch.game(number).record() for number in range(5)] == [game.record() for game in games]
    assert ended[0]
    assert ended[1] or options.get("variant") == "together"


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


def test_a_reset_mask_deals_only_the_games_that_it_marks():
    vector, twin = (gymnasium.make_vec("rainbowcards/JellyfishBatch-v0", 4) for _ in range(2))
    marks = np.array([True, False, False, True])
    with pytest.raises(rc.GameError, match="reset"):
        vector.reset(options={"reset_mask": marks})
    for each in (vector, twin):
        first, info = each.reset(seed=1)
        for _ in range(3):
            before, *_, info = each.step(info["action_mask"].argmax(axis=1))
    after, info = vector.reset(seed=1, options={"reset_mask": marks})
    assert np.array_equal(after, np.where(marks[:, None], first, before))
    assert np.array_equal(info["action_mask"][~marks], twin.action_masks()[~marks])
    ours, theirs = (each.step(each.action_masks().argmax(axis=1))[0] for each in (vector, twin))
    assert np.array_equal(ours[~marks], theirs[~marks])


@pytest.mark.parametrize("options", [{"players": 3}, {"reset_mask": [True] * 4}, {"reset_mask": np.ones(3, bool)}])
def test_an_option_that_reset_does_not_honour_is_refused(options):
    for environment in (
        gymnasium.make_vec("rainbowcards/JellyfishBatch-v0", 4),
        gymnasium.make("rainbowcards/Jellyfish-v0"),
    ):
        with pytest.raises(rc.OptionError, match=next(iter(options))):
            environment.reset(options=options)


@pytest.mark.parametrize("number", [-1, 3, 0.5, True])
def test_a_game_that_is_not_in_the_batch_is_refused(number):
    batch = Batch("jellyfish", size=3)
    batch.reset()
    with pytest.raises(rc.OptionError, match="use 0 to 2"):
        batch.game(number)
