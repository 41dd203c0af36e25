"""Activations and losses over lanes, shared by the swarm and by backpropagation."""

import math
from typing import NamedTuple

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.lanes import Lanes, at_least, at_most, like
from psobp_engine.runtime.compiling import inlined


class Form(NamedTuple):
    """An `Architecture` as kernels read it. `inputs` counts the constant that feeds the biases."""

    inputs: int
    hidden: int
    gain: float
    sigmoid_output: bool
    censored: bool


def form_of(shape: Architecture) -> Form:
    gain = 0.5 if shape.activation == "sigmoid" else 1.0
    return Form(shape.inputs + 1, shape.hidden, gain, shape.output == "sigmoid", shape.censored)


@inlined
def activate(x: Lanes, gain: float) -> Lanes:
    """`1 - gain + gain tanh(gain x)`: the sigmoid at gain 0.5, and tanh at gain 1.

    tanh is a ratio of polynomials, a minimax fit on [-8.5, 8.5] that is as exact as float32.
    """
    x = at_most(8.5 / gain, at_least(-8.5 / gain, x))
    g = gain * gain  # powers of the gain join the coefficients, outside any loop
    u, gg = x * x, g * g
    uu = u * u
    above = (g + 1.341250246e-1 * gg * u) + uu * (
        (3.533147028e-3 * gg * g + 2.123683878e-5 * gg * gg * u) + 1.425008810e-8 * gg * gg * g * uu
    )
    below = (1.0 + 4.674582621e-1 * g * u) + uu * (
        (2.601939046e-2 * gg + 3.347437142e-4 * gg * g * u) + 8.137175362e-7 * gg * gg * uu
    )
    return x * (above / below) + (1.0 - gain)


@inlined
def slope(activation: Lanes, gain: float) -> Lanes:
    """The derivative of `activate`, from its value."""
    centred = activation - (1.0 - gain)
    return gain * gain - centred * centred


@inlined
def _softplus(z: Lanes, sigmoid: Lanes) -> Lanes:
    """`log(1 + exp(z))` as `max(z, 0) - log(sigmoid(|z|))`, the log by its atanh series."""
    upper = at_least(1.0 - sigmoid, sigmoid)
    s = (1.0 - upper) / (1.0 + upper)
    u = s * s
    series = 1.0 + u * (1 / 3 + u * (1 / 5 + u * (1 / 7 + u * (1 / 9 + u * (1 / 11)))))
    return at_least(0.0, z) + 2.0 * s * series


@inlined
def loss_and_gradients(
    form: Form, output_sum: Lanes, log_scale: Lanes, target: Lanes, seen: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    """Each row's loss, and its gradients by the output node's sum and by the log scale.

    The loss is the squared error, or else the negative log-likelihood of a logistic target that
    is censored where `seen` is 0. The first's gradient is halved, as in the paper's delta rule.
    The second's are multiplied by the logistic's variance (at most 1), which gives them the same
    size, so that one learning rate and one penalty serve both.
    """
    output, output_slope = output_sum, like(output_sum, 1.0)
    if form.sigmoid_output:
        output = activate(output_sum, 0.5)
        output_slope = slope(output, 0.5)
    error = output - target
    if not form.censored:
        return error * error, error * output_slope, like(error, 0.0)
    odds = activate(at_most(7.0, at_least(-7.0, log_scale)), 0.5)
    scale = odds / (1.0 - odds)  # exp(log_scale)
    z = (target - output) / scale
    sigmoid = activate(z, 0.5)
    by_z = (1.0 + seen) * sigmoid - seen
    loss = (1.0 + seen) * _softplus(z, sigmoid) + seen * (log_scale - z)
    variance = at_most(1.0, math.pi**2 / 3 * scale * scale)
    return loss, by_z * output_slope * (-1.0 * variance / scale), (seen - by_z * z) * variance
