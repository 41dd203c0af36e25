"""Penalties on the weights, which backpropagation applies as a decay of each weight."""

import math
from typing import NamedTuple

from psobp_engine.network.lanes import WIDTH, at_least, at_most, fill, in_lane, load, store, total
from psobp_engine.network.pack import Pack
from psobp_engine.network.pack_access import input_weights_at, output_weights_at
from psobp_engine.runtime.compiling import inlined

_SMOOTHING = 0.02  # below this size a sparse penalty acts like decay, which keeps it smooth
_MAX_DECAY = 0.5  # of a weight in one update, so that a strong penalty cannot flip its sign


class Penalty(NamedTuple):
    """The strengths of three penalties on the summed loss: ridge, lasso and group lasso."""

    decay: float = 0.0  # on squared weights
    sparsity: float = 0.0  # on absolute input weights, so that a node reads few inputs
    selection: float = 0.0  # on the length of each input's weights, so that whole inputs drop out


@inlined
def set_decay(pack: Pack, penalty: Penalty, phase_in: float, rate: float) -> None:
    """Express the penalties as the share of itself that each weight loses in an update.

    The gradient of `|w|` is `w / |w|`, and that of a length is `w / length`: each is a decay,
    taken at the weights' present sizes. These two count for `phase_in` of their strength.
    Biases and the log scale are not penalised.
    """
    real_inputs = pack.shape.inputs - 1  # the last one feeds the biases
    for i in range(real_inputs):
        squares = fill(0.0)
        for nodes in range(0, pack.columns, WIDTH):
            weights = load(pack.weights, input_weights_at(pack, i, nodes))
            squares += weights * weights
        length = math.sqrt(in_lane(total(squares, WIDTH), 0))
        whole_input = penalty.decay + phase_in * penalty.selection / (length + _SMOOTHING)
        for nodes in range(0, pack.columns, WIDTH):
            at = input_weights_at(pack, i, nodes)
            weights = load(pack.weights, at)
            sizes = at_least(0.0 - weights, weights)
            each_weight = phase_in * penalty.sparsity / (sizes + _SMOOTHING)
            store(pack.decay, at, at_most(_MAX_DECAY, rate * (each_weight + whole_input)))
    output_decay = at_most(_MAX_DECAY, fill(rate * penalty.decay))
    for nodes in range(0, pack.columns, WIDTH):
        store(pack.decay, output_weights_at(pack, nodes), output_decay)
