"""The loss that the swarm, backpropagation and the blend all minimise, and its error signals."""

import math
from typing import NamedTuple

from psobp_engine.network.lanes import Lanes, at_least, at_most, like
from psobp_engine.network.logarithm import log
from psobp_engine.network.nodes import SIGMOID_GAIN, TANH_GAIN, KernelShape, activate, slope
from psobp_engine.network.outcomes import OutcomeLanes
from psobp_engine.runtime.compiling import inlined

_LOGISTIC_VARIANCE = math.pi**2 / 3  # at a scale of 1
_MAX_LOG_SCALE = 7.0  # the scale comes from a sigmoid, and further out float32 blurs 1 - sigmoid
_NARROWEST = 1e-9  # an exact target is the interval of this width that ends at it


class OutputError(NamedTuple):
    """A loss and its error signals, the paper's δ. Each signal points the way that lowers it."""

    loss: Lanes
    output_signal: Lanes  # for the output node's sum
    scale_signal: Lanes  # for the log scale


@inlined
def output_error(
    shape: KernelShape, output_sum: Lanes, log_scale: Lanes, outcome: OutcomeLanes
) -> OutputError:
    """The error of the output node, given its weighted sum.

    Without censoring the loss is the squared error, and the signal is the paper's delta rule,
    `δ = (target - output) f'`, which is half the loss's negative gradient.
    """
    output = output_sum
    output_slope = like(output_sum, 1.0)
    if shape.sigmoid_output:
        output = activate(output_sum, SIGMOID_GAIN)
        output_slope = slope(output, SIGMOID_GAIN)
    if shape.censored:
        return _censored_error(output, output_slope, log_scale, outcome)
    error = outcome.target - output
    return OutputError(error * error, error * output_slope, like(error, 0.0))


@inlined
def _censored_error(
    output: Lanes, output_slope: Lanes, log_scale: Lanes, outcome: OutcomeLanes
) -> OutputError:
    """The negative log-likelihood of a logistic target, centred on the output, between two bounds.

    With `z = (bound - output) / scale` and σ the sigmoid, the chance of the interval is

        σ(z_upper) - σ(z_lower) = σ(-z_lower) σ(z_upper) (1 - exp(-width / scale))

    A row without an onset keeps only the first factor. The chance of a narrow interval is divided
    by its width, so an exact date, in the limit, has its density. Where the target is a log time,
    this is the log-logistic accelerated failure time model. It assumes that visits and censoring
    say nothing more about the onset than the inputs do.

    The signals are the negative gradients times the logistic's variance (at most 1). That gives
    them the size of the squared error's, so that one learning rate and one penalty serve both.
    """
    seen = outcome.seen
    bounded_log_scale = at_most(_MAX_LOG_SCALE, at_least(-_MAX_LOG_SCALE, log_scale))
    share = activate(bounded_log_scale, SIGMOID_GAIN)
    scale = share / (1.0 - share)  # the odds of a sigmoid are the exponential

    width = at_least(_NARROWEST, outcome.width)
    gap = width / scale
    z_upper = (outcome.target - output) / scale
    z_lower = z_upper - gap
    by_lower = activate(z_lower, SIGMOID_GAIN)  # the chance of an onset by the lower bound
    by_upper = activate(z_upper, SIGMOID_GAIN)
    tanh = activate(0.5 * gap, TANH_GAIN)
    within = 2.0 * tanh / (1.0 + tanh)  # 1 - exp(-gap), still exact for a tiny gap

    # -log σ(z) is max(-z, 0) - log σ(|z|), which stays exact far from the output.
    of_onset = _larger_side(by_upper) * within / at_most(1.0, width)
    logged = _larger_side(by_lower) * ((1.0 - seen) + seen * of_onset)
    loss = at_least(0.0, z_lower) + seen * at_least(0.0, 0.0 - z_upper) - log(logged)

    after_upper = seen * (1.0 - by_upper)
    by_gap = seen * gap * (1.0 - within) / within
    variance = at_most(1.0, _LOGISTIC_VARIANCE * scale * scale)
    output_signal = (by_lower - after_upper) * output_slope * (variance / scale)
    scale_signal = (by_lower * z_lower - after_upper * z_upper - by_gap) * variance
    return OutputError(loss, output_signal, scale_signal)


@inlined
def _larger_side(sigmoid: Lanes) -> Lanes:
    """`σ(|z|)`, given `σ(z)`."""
    return at_least(1.0 - sigmoid, sigmoid)
