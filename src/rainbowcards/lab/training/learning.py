"""Moving the network's ratings towards their target values: gradient descent by Adam, in NumPy."""

import numpy as np
from numpy.typing import NDArray

from rainbowcards.engine.structs import Singles
from rainbowcards.parts.bots.network import SECOND_END, WEIGHT_COUNT, layers

ROWS_A_STEP = 512
AVERAGED_STEPS = 400


class Learner:
    def __init__(self, weights: Singles) -> None:
        """`weights` is changed in place, to a running average of the steps, which plays better than any one of them."""
        self._average, self._weights, self._steps = weights, weights.copy(), 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def learn(self, inputs: Singles, targets: Singles, order: NDArray[np.int64], rate: float) -> None:
        """From the rows that `order` lists."""
        for start in range(0, len(order), ROWS_A_STEP):
            some = order[start : start + ROWS_A_STEP]
            slope = gradient(self._weights, inputs[some], targets[some]) / ROWS_A_STEP
            self._steps += 1
            self._mean += 0.1 * (slope - self._mean)
            self._square += 0.001 * (slope * slope - self._square)
            unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
            self._weights += rate * unbiased * self._mean / (np.sqrt(self._square) + 1e-8)
            self._average += (self._weights - self._average) / min(1 + self._steps / 10, AVERAGED_STEPS)
        self._mean[np.abs(self._mean) < 1e-20] = 0  # numbers much smaller are very slow to work with


def gradient(weights: Singles, inputs: Singles, targets: Singles) -> Singles:
    """Of the log-likelihood of the targets, which are from 0 to 1."""
    to_first, to_second, to_rating = layers(weights)
    first = np.maximum(inputs @ to_first, 0)
    second = np.maximum(first @ to_second, 0)
    errors = targets - (1 + np.tanh(second @ to_rating / 2)) / 2
    by_second = np.outer(errors, to_rating) * (second > 0)
    by_first = (by_second @ to_second.T) * (first > 0)
    parts = (inputs.T @ by_first, first.T @ by_second, errors @ second)
    return np.concatenate([part.ravel() for part in parts])


def fresh_weights(random: np.random.Generator) -> Singles:
    weights = random.normal(0, 0.1, WEIGHT_COUNT).astype(np.float32)
    weights[SECOND_END:] /= 2
    return weights
