"""The loss that the swarm, backpropagation and the blend all minimise, and its error signals."""

import math
from typing import NamedTuple

from psobp_engine.network.lanes import Lanes, at_least, at_most, like
from psobp_engine.network.nodes import SIGMOID_GAIN, KernelShape, activate, slope
from psobp_engine.network.outcomes import OutcomeLanes
from psobp_engine.runtime.compiling import inlined

_LOGISTIC_VARIANCE = math.pi**2 / 3  # at a scale of 1
_MAX_LOG_SCALE = 7.0  # the scale comes from a sigmoid, and further out float32 blurs 1 - sigmoid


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
    """The negative log-likelihood of a right-censored logistic target, centred on the output.

    With `z = (target - output) / scale`, a censored row costs `-log S = softplus(z)` and a seen
    onset `-log f = 2 softplus(z) - z + log(scale)`. Where the target is a log time, this is the
    log-logistic accelerated failure time model. It assumes that censoring says nothing more about
    the onset than the inputs do.

    The signals are the negative gradients times the logistic's variance (at most 1). That gives
    them the size of the squared error's, so that one learning rate and one penalty serve both.
    """
    seen = outcome.seen
    bounded_log_scale = at_most(_MAX_LOG_SCALE, at_least(-_MAX_LOG_SCALE, log_scale))
    share = activate(bounded_log_scale, SIGMOID_GAIN)
    scale = share / (1.0 - share)  # the odds of a sigmoid are the exponential

    z = (outcome.target - output) / scale
    sigmoid = activate(z, SIGMOID_GAIN)
    loss_by_z = (1.0 + seen) * sigmoid - seen
    loss = (1.0 + seen) * _softplus(z, sigmoid) + seen * (log_scale - z)

    variance = at_most(1.0, _LOGISTIC_VARIANCE * scale * scale)
    output_signal = loss_by_z * output_slope * (variance / scale)
    scale_signal = (loss_by_z * z - seen) * variance
    return OutputError(loss, output_signal, scale_signal)


@inlined
def _softplus(z: Lanes, sigmoid: Lanes) -> Lanes:
    """`log(1 + exp(z))`, given `sigmoid(z)`, as `max(z, 0) - log(sigmoid(|z|))`.

    The logarithm is the series of `-log(y) = 2 atanh(s)`, where `s = (1 - y) / (1 + y)`.
    """
    y = at_least(1.0 - sigmoid, sigmoid)
    s = (1.0 - y) / (1.0 + y)
    s2 = s * s
    series = 1.0 + s2 * (1 / 3 + s2 * (1 / 5 + s2 * (1 / 7 + s2 * (1 / 9 + s2 * (1 / 11)))))
    return at_least(0.0, z) + 2.0 * s * series
