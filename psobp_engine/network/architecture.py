"""The shape of a three-layer network, and its forward pass in plain numpy."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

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
        """The network's output for each row of `inputs`, worked out in their precision."""
        flat: NDArray[np.floating] = weights.astype(inputs.dtype)
        hidden_layer = flat[: self.first_output_weight].reshape(self.inputs + 1, self.hidden)
        input_weights = hidden_layer[:-1]
        hidden_biases = hidden_layer[-1]
        output_weights = flat[self.first_output_weight : self.output_bias]

        # [node, row], changed in place: this array is most of the time that scoring takes.
        is_sigmoid = self.activation == "sigmoid"
        gain = 0.5 if is_sigmoid else 1.0  # sigmoid(x) = (1 + tanh(x / 2)) / 2
        hidden = (gain * input_weights.T) @ inputs.T
        hidden += gain * hidden_biases[:, None]
        np.tanh(hidden, out=hidden)
        output_sums: Floats = ((gain * output_weights) @ hidden).astype(np.float64)
        output_sums += flat[self.output_bias] + (1 - gain) * output_weights.sum()
        return _sigmoid(output_sums) if self.output == "sigmoid" else output_sums


def _sigmoid(x: Floats) -> Floats:
    """By way of tanh, which cannot overflow."""
    return 0.5 + 0.5 * np.tanh(0.5 * x)
