"""Master's way of choosing, with networks that are still in training, for numba to compile."""

from typing import NamedTuple

import numpy as np
from numba import njit

from ginrummy.tools.train.compiler import flatten_into
from ginrummy.tools.train.learner import Layers
from ginrummy.tools.train.lessons import Floats
from ginrummy.walter.features import Features, features
from ginrummy.walter.habits import worth_a_thought
from ginrummy.walter.masks import each
from ginrummy.walter.master import PLAINNESS
from ginrummy.walter.outlook import Outlook, survey
from ginrummy.walter.position import Position
from ginrummy.walter.reading import clues, share_out


class Pupil(NamedTuple):
    reading: Layers
    play: Layers
    knock: Layers
    draw: Layers


class Choice(NamedTuple):
    card: int
    knocks: bool
    value: float


class Turn(NamedTuple):
    """Eleven cards, weighed."""

    position: Position
    outlook: Outlook
    just_taken: int
    best: Choice
    best_throw: Choice


def look_around(pupil: Pupil, position: Position) -> Outlook:
    inputs = np.empty(pupil.reading.weights.shape[1], np.float32)
    evidence: list[float] = []
    for card in each(position.unseen):
        flatten_into(inputs, clues(position, card))
        evidence.append(float(_output(pupil.reading, inputs)))
    return survey(position, share_out(position, evidence))


def weigh(pupil: Pupil, position: Position, outlook: Outlook, just_taken: int) -> Turn:
    throw = knock = Choice(0, False, 0.0)
    throw_appeal = knock_appeal = -np.inf
    for card in each(worth_a_thought(position.hand, just_taken)):
        seen = features(position, outlook, card)
        oddness = PLAINNESS * seen.hand.deadwood
        if seen.hand.is_gin:
            gin = Choice(card, True, value(pupil.knock, seen) + position.terms.gin_bonus)
            return Turn(position, outlook, just_taken, gin, gin)
        points = value(pupil.play, seen) if position.spare_stock else 0.0
        if points - oddness > throw_appeal:
            throw, throw_appeal = Choice(card, False, points), points - oddness
        points = value(pupil.knock, seen) if seen.hand.can_knock else -np.inf
        if points - oddness > knock_appeal:
            knock, knock_appeal = Choice(card, True, points), points - oddness
    best = knock if knock_appeal >= throw_appeal else throw
    return Turn(position, outlook, just_taken, best, throw)


def value(layers: Layers, seen: Features) -> float:
    inputs = np.empty(layers.weights.shape[1], np.float32)
    flatten_into(inputs, seen)
    return float(_output(layers, inputs))


@njit(fastmath=True)
def _output(layers: Layers, inputs: Floats) -> np.float64:
    total = layers.output_bias[0]
    for unit in range(len(layers.biases)):
        activation = layers.biases[unit]
        for index in range(len(inputs)):
            activation += layers.weights[unit, index] * inputs[index]
        total += layers.output_weights[unit] * max(activation, np.float32(0))
    return np.float64(total)
