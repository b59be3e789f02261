"""The training of `expert`."""

import numpy as np
import pytest

from rainbowcards.bots.levels import Level
from rainbowcards.bots.network import POSITION_INPUTS, Inputs, rate_by_network
from rainbowcards.lab.training.league import Training
from rainbowcards.lab.training.learning import Learner, fresh_weights
from rainbowcards.lab.training.self_play import Choices


def test_the_gradient_is_that_of_the_network_that_plays():
    random, choices, inputs = np.random.default_rng(1), Choices.room_for(1), Inputs.scratch()[0]
    weights = fresh_weights(random) * 2
    inputs.position[:], inputs.moves[:3] = random.random(POSITION_INPUTS), random.random(inputs.moves[:3].shape)
    choices.moves[:3], choices.starts[1], choices.chosen[0] = inputs.moves[:3], 3, 1

    def log_chance(weights):
        inputs.ratings[:] = 0
        rate_by_network(weights, inputs, 3)
        return inputs.ratings[1] - np.log(np.exp(inputs.ratings[:3]).sum())

    gradient = Learner(weights, random)._gradient(choices, np.array([0]), inputs.position[None], np.ones(1), 0, True)
    step = (1e-3 * gradient / np.linalg.norm(gradient)).astype(np.float32)
    assert log_chance(weights + step) - log_chance(weights - step) == pytest.approx(2 * gradient @ step, rel=0.02)


@pytest.mark.slow
def test_a_moment_of_training_changes_the_weights_and_reports_the_games(monkeypatch):
    """Uncompiled, as a few games take less time than the compiler."""
    monkeypatch.setattr("rainbowcards.engine.compiling._has_numba", False)
    monkeypatch.setattr("rainbowcards.lab.training.league.CHOICES_A_BATCH", 20)
    lines, start = [], fresh_weights(np.random.default_rng(1))
    weights = Training("jellyfish", 0.01, 1, against=Level.MEDIUM).run(lambda line, _: lines.append(line))
    assert np.isfinite(weights).all()
    assert not np.array_equal(weights, start)
    assert "1 medium" in lines[0]
