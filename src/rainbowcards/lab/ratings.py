"""Ratings on Elo's scale, fitted to all results at once by maximum likelihood (the Bradley-Terry model)."""

from math import log
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from rainbowcards.lab.intervals import LEVEL

POINTS = 400 / log(10)  # for each unit of log odds
MAX_STEPS = 1000


def fitted(wins: NDArray[np.float64]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Ratings with a mean of 0, and how far each one's interval reaches. `wins[i, j]` are those of i against j.

    Every pair is given one more game, a shared win, so that a bot that always wins has a rating too.
    """
    wins = wins + (1 - np.eye(len(wins))) / 2
    games, strength = wins + wins.T, np.zeros(len(wins))
    for _ in range(MAX_STEPS):
        expected = 1 / (1 + np.exp(strength - strength[:, None]))
        weights = games * expected * expected.T
        # Ratings are known only against each other. Adding a constant fixes their mean, and is taken off again.
        covariance = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1) - 1 / len(wins) ** 2
        step = covariance @ (wins - games * expected).sum(axis=1)
        strength += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    reach = NormalDist().inv_cdf((1 + LEVEL) / 2) * np.sqrt(np.diag(covariance))
    return POINTS * (strength - strength.mean()), POINTS * reach
