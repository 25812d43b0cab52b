"""A network in training: gradient descent with Adam."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ginrummy.tools.train.lessons import Floats, Lessons
from ginrummy.walter.network import Network

BATCH = 256
MOMENTUM, SMOOTHING = 0.9, 0.999
LEAST_SPREAD = 0.01
DIGITS = 5


class Layers(NamedTuple):
    """A `Network` as arrays."""

    weights: Floats
    biases: Floats
    output_weights: Floats
    output_bias: Floats

    def rounded(self) -> Network:
        shorten = np.vectorize(lambda weight: float(f"{weight:.{DIGITS}g}"))
        weights, biases, output_weights, (output_bias,) = (shorten(part).tolist() for part in self)
        return Network(weights, biases, output_weights, output_bias)


def as_points(outputs: Floats) -> Floats:
    """To be learned by squared error."""
    return outputs


def as_chances(log_odds: Floats) -> Floats:
    """To be learned by log loss."""
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


class Learner:
    """Learns on standardised inputs, and gives out layers that take them as they come."""

    def __init__(
        self,
        inputs: int,
        units: int,
        scale: float,
        predict: Callable[[Floats], Floats],
        rng: np.random.Generator,
    ) -> None:
        self._scale, self._predict, self._rng = scale, predict, rng
        self._mean, self._spread = np.zeros(inputs, np.float32), np.ones(inputs, np.float32)
        self._steps = 0
        # With no output weights he starts without opinions, and so plays for the least deadwood.
        weights = rng.normal(0, 0.5 / inputs**0.5, (units, inputs))
        parts = weights, np.zeros(units), np.zeros(units), np.zeros(1)
        self._layers = Layers(*(part.astype(np.float32) for part in parts))
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self._layers]

    @property
    def layers(self) -> Layers:
        weights, biases, output_weights, output_bias = self._layers
        weights = weights / self._spread
        biases = biases - weights @ self._mean
        return Layers(weights, biases, output_weights * self._scale, output_bias * self._scale)

    def learn(self, lessons: Lessons, rate: float) -> None:
        """One shuffled pass. The first lessons fix how the inputs are standardised."""
        inputs = lessons.inputs[: lessons.filled[0]]
        if not self._steps:
            self._mean, self._spread = inputs.mean(axis=0), inputs.std(axis=0) + LEAST_SPREAD
        standard = (inputs - self._mean) / self._spread
        for rows in np.array_split(self._rng.permutation(len(inputs)), len(inputs) // BATCH + 1):
            gradient = self._gradient(standard[rows], lessons.targets[rows], lessons.priors[rows])
            self._step(gradient, rate)

    def _gradient(self, inputs: Floats, targets: Floats, priors: Floats) -> Layers:
        weights, biases, output_weights, output_bias = self._layers
        hidden = np.maximum(inputs @ weights.T + biases, 0)
        outputs = priors + (hidden @ output_weights + output_bias) * self._scale
        error = (self._predict(outputs) - targets) / (self._scale * BATCH)
        blame = np.outer(error, output_weights) * (hidden > 0)
        return Layers(blame.T @ inputs, blame.sum(axis=0), error @ hidden, error.sum(keepdims=True))

    def _step(self, gradient: Layers, rate: float) -> None:
        self._steps += 1
        rate *= (1 - SMOOTHING**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for part, slope, (mean, square) in zip(self._layers, gradient, self._moments, strict=True):
            mean += (1 - MOMENTUM) * (slope - mean)
            square += (1 - SMOOTHING) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)
