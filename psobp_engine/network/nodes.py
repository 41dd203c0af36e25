"""What a node computes, over lanes, and the network's shape as the kernels read it."""

from typing import NamedTuple

from psobp_engine.network.architecture import Architecture
from psobp_engine.network.lanes import Lanes, at_least, at_most
from psobp_engine.runtime.compiling import inlined

# One formula gives both activations, so that no kernel branches on which it is: see `activate`.
SIGMOID_GAIN = 0.5
TANH_GAIN = 1.0

# tanh(x) is x P(x²) / Q(x²): a minimax fit on [-8.5, 8.5] that is as exact as float32.
_TANH_RANGE = 8.5
_P1 = 1.341250246e-1
_P2 = 3.533147028e-3
_P3 = 2.123683878e-5
_P4 = 1.425008810e-8
_Q1 = 4.674582621e-1
_Q2 = 2.601939046e-2
_Q3 = 3.347437142e-4
_Q4 = 8.137175362e-7


class KernelShape(NamedTuple):
    """An `Architecture` in plain numbers."""

    inputs: int  # counts the constant 1 that feeds the hidden biases, which comes last
    hidden: int
    gain: float  # of the hidden nodes
    sigmoid_output: bool
    censored: bool


def kernel_shape(shape: Architecture) -> KernelShape:
    return KernelShape(
        inputs=shape.inputs + 1,
        hidden=shape.hidden,
        gain=SIGMOID_GAIN if shape.activation == "sigmoid" else TANH_GAIN,
        sigmoid_output=shape.output == "sigmoid",
        censored=shape.censored,
    )


@inlined
def activate(x: Lanes, gain: float) -> Lanes:
    """`1 - gain + gain tanh(gain x)`: the sigmoid at gain 0.5, and tanh at gain 1."""
    x = at_most(_TANH_RANGE / gain, at_least(-_TANH_RANGE / gain, x))
    x2 = x * x
    x4 = x2 * x2
    # Powers of the gain join the coefficients, where the compiler lifts them out of any loop.
    g2 = gain * gain
    g4 = g2 * g2
    # Each polynomial is in two halves, which the processor works on at once.
    p_low = g2 + _P1 * g4 * x2
    p_high = (_P2 * g4 * g2 + _P3 * g4 * g4 * x2) + _P4 * g4 * g4 * g2 * x4
    numerator = p_low + x4 * p_high
    q_low = 1.0 + _Q1 * g2 * x2
    q_high = (_Q2 * g4 + _Q3 * g4 * g2 * x2) + _Q4 * g4 * g4 * x4
    denominator = q_low + x4 * q_high
    return x * (numerator / denominator) + (1.0 - gain)


@inlined
def slope(activation: Lanes, gain: float) -> Lanes:
    """The derivative of `activate`, from its value: `y (1 - y)`, or `1 - y²` for tanh."""
    centred = activation - (1.0 - gain)
    return gain * gain - centred * centred
