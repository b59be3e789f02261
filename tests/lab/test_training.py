"""The training of `expert`."""

import numpy as np
import pytest

from rainbowcards.games import catalog
from rainbowcards.lab.training.__main__ import main
from rainbowcards.lab.training.learning import Learner, fresh_weights, gradient
from rainbowcards.lab.training.self_play import TRACE_DECAY, Samples, _set_targets
from rainbowcards.parts.bots.network import INPUTS, TABLE_SIZES, Inputs, load_weights, rate_by_network


def rated(weights, rows):
    evaluation = Inputs.scratch()[0]
    evaluation.inputs[: len(rows)] = rows
    rate_by_network(weights, evaluation, len(rows))
    return evaluation.ratings[: len(rows)]


def test_the_gradient_is_that_of_the_network_that_plays():
    random = np.random.default_rng(1)
    weights, rows, targets = fresh_weights(random), random.random((3, INPUTS), np.float32), np.array([0.0, 0.9, 1.0])

    def log_likelihood(weights):
        ratings = rated(weights, rows)
        return (targets * ratings - np.log1p(np.exp(ratings))).sum()

    slope = gradient(weights, rows, targets)
    step = (1e-3 * slope / np.linalg.norm(slope)).astype(np.float32)
    assert log_likelihood(weights + step) - log_likelihood(weights - step) == pytest.approx(2 * slope @ step, rel=0.02)


def test_ratings_come_to_be_the_odds_of_their_targets():
    random = np.random.default_rng(1)
    weights, rows = fresh_weights(random), (random.random((2, INPUTS)) < 0.2).astype(np.float32)
    Learner(weights).learn(rows, np.array([0.2, 0.9], np.float32), np.arange(60_000) % 2, 1e-3)
    assert np.exp(rated(weights, rows)) == pytest.approx([1 / 4, 9], rel=0.1)


def test_a_random_move_is_not_held_against_the_moves_before_it_and_a_cost_is():
    samples = Samples.room_for(3)
    samples.seats[:], samples.discounts[:] = [0, 1, 0], [0.5, 1, 1]
    samples.best[2], samples.predicted[2] = 0.8, 0.1
    _set_targets(samples, 0, 3, 0, 0.0)
    assert samples.targets == pytest.approx([0.5 * (0.8 - TRACE_DECAY * 0.1), 0, 0])


@pytest.mark.parametrize("name", catalog.NAMES)
def test_each_network_learns_from_tables_of_its_own_sizes(name):
    leagues = catalog.parts(name).tactics().policy.leagues
    sizes = [{catalog.setup(name, options).players for options in leagues[size].options} for size in TABLE_SIZES]
    assert sizes == [{2}, {3, 4}]


@pytest.mark.slow
@pytest.mark.parametrize(("flags", "said"), [(["--against", "medium"], "vs 1 medium"), (["--players", "3-4"], "100%")])
def test_a_moment_of_training_changes_the_weights(monkeypatch, tmp_path, capsys, flags, said):
    """Uncompiled, as a few games take less time than the compiler."""
    monkeypatch.setattr("rainbowcards.engine.compiling._has_numba", False)
    monkeypatch.setattr("rainbowcards.lab.training.league.SAMPLES_A_BATCH", 20)
    monkeypatch.chdir(tmp_path)
    np.save("start.npy", start := fresh_weights(np.random.default_rng(1)))
    main(["jellyfish", "--minutes", "0.0002", "--start", "start.npy", "--out", "out.npy", *flags])
    weights = load_weights(tmp_path / "out.npy")
    assert np.isfinite(weights).all()
    assert not np.array_equal(weights, start)
    assert said in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--out nowhere/out.npy", "a folder that can be written to"),
        ("--out out", "a .npy file"),
        ("--start gone.npy", "gone.npy"),
        ("--start empty.npy", "is not a .npy file"),
        ("--start text.npy", "is not a .npy file"),
        ("--start short.npy", "does not hold"),
        ("--minutes 0", "above 0"),
        ("--minutes nan", "above 0"),
        ("--seed -1", "0 or more"),
        ("--players 2-sunset", "one of 2, 3-4"),
        ("--against expert --players 3-4", "two players"),
    ],
)
def test_a_mistake_is_refused_before_any_training(monkeypatch, tmp_path, capsys, flags, said):
    monkeypatch.chdir(tmp_path)
    np.save("short.npy", np.zeros(3, np.float32))
    (tmp_path / "empty.npy").touch()
    (tmp_path / "text.npy").write_text("weights")
    with pytest.raises(SystemExit):
        main(["jellyfish", "--out", "out.npy", *flags.split()])
    assert said in capsys.readouterr().err
