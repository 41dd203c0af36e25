"""The shape of a three-layer network, and its forward pass in plain numpy."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from psobp_engine.runtime.arrays import Floats, Singles


@dataclass(frozen=True)
class Architecture:
    """How to read a flat weight vector.

    It holds the hidden layer's weights (a row per input, then a row of biases), the output
    weights, the output bias and, for a censored outcome, the log of the logistic scale.
    """

    inputs: int
    hidden: int
    activation: Literal["sigmoid", "tanh"]
    output: Literal["sigmoid", "linear"]
    censored: bool

    @property
    def first_output_weight(self) -> int:
        return (self.inputs + 1) * self.hidden

    @property
    def output_bias(self) -> int:
        return self.first_output_weight + self.hidden

    @property
    def size(self) -> int:
        last_weight = self.output_bias + 1 if self.censored else self.output_bias
        return last_weight + 1

    def forward(self, weights: Floats | Singles, inputs: Floats | Singles) -> Floats:
        """The network's output for each row of `inputs`."""
        flat = weights.astype(np.float64)
        hidden_layer = flat[: self.first_output_weight].reshape(self.inputs + 1, self.hidden)
        input_weights = hidden_layer[:-1]
        hidden_biases = hidden_layer[-1]
        output_weights = flat[self.first_output_weight : self.output_bias]

        hidden_sums = inputs @ input_weights + hidden_biases
        hidden = _sigmoid(hidden_sums) if self.activation == "sigmoid" else np.tanh(hidden_sums)
        output_sums: Floats = hidden @ output_weights
        output_sums += flat[self.output_bias]
        return _sigmoid(output_sums) if self.output == "sigmoid" else output_sums


def _sigmoid(x: Floats) -> Floats:
    """By way of tanh, which cannot overflow."""
    return 0.5 + 0.5 * np.tanh(0.5 * x)
