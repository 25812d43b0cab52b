"""The small neural networks behind Master, and the file that holds their weights."""

import json
import pkgutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from operator import mul
from pathlib import Path
from typing import NamedTuple

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Network:
    """One hidden layer of rectified units, and one output."""

    weights: list[list[float]]  # by hidden unit, then by input
    biases: list[float]
    output_weights: list[float]
    output_bias: float

    def __call__(self, inputs: Sequence[float]) -> float:
        if len(inputs) != len(self.weights[0]):
            raise ValueError("The weights were trained on other features. Run `make train`.")
        floats = list(map(float, inputs))  # Python multiplies like types faster
        total = self.output_bias
        for weights, bias, share in zip(
            self.weights, self.biases, self.output_weights, strict=True
        ):
            activation = sum(map(mul, weights, floats), bias)
            if activation > 0:
                total += share * activation
        return total


class Networks(NamedTuple):
    reading: Network  # how much likelier than the average they are to hold a card, in log odds
    play: Network  # the hand's points after throwing a card
    knock: Network  # the points of a knock, without the bonus for Gin
    draw: Network  # the hand's points before drawing from the stock


@cache
def shipped() -> Networks:
    # The browser keeps the package zipped, where a path can't reach.
    return load(pkgutil.get_data(__name__, WEIGHTS.name) or b"")


def load(weights: bytes) -> Networks:
    stored = json.loads(weights)
    return Networks(**{name: Network(**fields) for name, fields in stored.items()})


def save(networks: Networks, path: Path) -> None:
    stored = {name: asdict(network) for name, network in networks._asdict().items()}
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n")
