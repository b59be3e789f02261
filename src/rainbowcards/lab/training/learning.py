"""Proximal policy optimisation in NumPy. A second network, the critic, judges positions and may see every hand."""

import numpy as np

from rainbowcards.bots.network import HIDDEN_END, POSITION_INPUTS, WEIGHT_COUNT, layers
from rainbowcards.engine.structs import Singles
from rainbowcards.lab.training.self_play import SECRET_INPUTS, Choices, Indices, advantages

CRITIC_LAYERS = ((POSITION_INPUTS + SECRET_INPUTS, 96), (96, 32), (32, 1))
CHOICES_A_STEP = 1024
CLIP = 0.2


class Adam:
    def __init__(self, weights: Singles) -> None:
        self.weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)

    def climb(self, gradient: Singles, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.001 * (gradient * gradient - self._square)
        unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights += rate * unbiased * self._mean / (np.sqrt(self._square) + 1e-8)


class Learner:
    def __init__(self, weights: Singles, random: np.random.Generator) -> None:
        """`weights` is changed in place."""
        self._random = random
        self._policy = Adam(weights)
        self._critic = [Adam(random.normal(0, shape[0] ** -0.5, shape).astype(np.float32)) for shape in CRITIC_LAYERS]

    def learn(
        self,
        choices: Choices,
        count: int,
        *,
        rate: float,
        entropy: float,
        foresight: float,
        imitates: bool,
        only_judge: bool,
    ) -> None:
        """`entropy` is what variety is worth, in wins. With `imitates`, every choice is taken to have been right."""
        values = self._judge(choices.positions[:count])[-1][:, 0]
        gains = advantages(choices, values, foresight)
        targets = values + gains
        gains = np.ones_like(gains) if imitates else gains - gains.mean()
        for some in np.array_split(self._random.permutation(count), max(count // CHOICES_A_STEP, 1)):
            positions = choices.positions[some]
            self._improve_critic(positions, targets[some], rate)
            if only_judge:
                continue
            gradient = self._gradient(choices, some, positions[:, :POSITION_INPUTS], gains[some], entropy, imitates)
            self._policy.climb(gradient, rate)

    def _judge(self, positions: Singles) -> list[Singles]:
        """The critic's input, and each of its layers."""
        found = [positions]
        for layer in self._critic[:-1]:
            found.append(np.maximum(found[-1] @ layer.weights, 0))
        return [*found, found[-1] @ self._critic[-1].weights]

    def _improve_critic(self, positions: Singles, targets: Singles, rate: float) -> None:
        *inputs, values = self._judge(positions)
        error = (targets[:, None] - values) / len(targets)
        for layer, below in zip(reversed(self._critic), reversed(inputs), strict=True):
            gradient = below.T @ error
            if below is not positions:
                error = (error @ layer.weights.T) * (below > 0)
            layer.climb(gradient, rate)

    def _gradient(
        self, choices: Choices, some: Indices, positions: Singles, gains: Singles, entropy: float, imitates: bool
    ) -> Singles:
        sizes = choices.starts[some + 1] - choices.starts[some]
        starts = np.cumsum(sizes) - sizes
        owners = np.repeat(np.arange(len(some)), sizes)
        moves = choices.moves[(choices.starts[some] - starts)[owners] + np.arange(len(owners))]
        chosen = starts + choices.chosen[some]

        from_position, from_move, from_first, from_second = layers(self._policy.weights)
        first = np.maximum((positions @ from_position)[owners] + moves @ from_move, 0)
        second = np.maximum(first @ from_first, 0)
        ratings = second @ from_second
        ratings -= np.maximum.reduceat(ratings, starts)[owners]
        log_chances = ratings - np.log(np.add.reduceat(np.exp(ratings), starts))[owners]
        chances = np.exp(log_chances)

        if not imitates:
            ratios = np.exp(np.minimum(log_chances[chosen] - choices.log_chances[some], 1))
            gains = gains * ratios * ((ratios - 1) * np.sign(gains) < CLIP)
        variety = np.add.reduceat(-chances * log_chances, starts)
        by_rating = -chances * (gains[owners] + entropy * (log_chances + variety[owners]))
        by_rating[chosen] += gains
        by_second = np.outer(by_rating, from_second) * (second > 0)
        by_first = (by_second @ from_first.T) * (first > 0)
        by_position = np.zeros((len(some), by_first.shape[1]), np.float32)
        for offset in range(sizes.max()):  # many times quicker than `reduceat` on rows
            having = np.flatnonzero(sizes > offset)
            by_position[having] += by_first[starts[having] + offset]
        parts = (positions.T @ by_position, moves.T @ by_first, first.T @ by_second, by_rating @ second)
        gradient: Singles = np.concatenate([part.ravel() for part in parts]) / len(some)
        return gradient


def fresh_weights(random: np.random.Generator) -> Singles:
    weights = random.normal(0, 0.15, WEIGHT_COUNT).astype(np.float32)
    weights[HIDDEN_END:] /= 10
    return weights
