"""The ranges of the live plots' axes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.training.trace import Trace

_STEPS_IN_A_RANGE = 8  # at least, so that rounding a range outwards wastes little of the plot
_NARROWEST_RANGE = 0.01  # a flat curve still needs an axis
_ROOM_FOR_PARTICLES = 1.0  # at most, above the curves, as a share of the height that they take
_ROOM_FOR_A_RISE = 1.0  # at most, above where a fit began, as a share of the error there


class AxisRange(NamedTuple):
    low: float
    high: float


def steady_range(low: float, high: float) -> AxisRange:
    """A range that changes seldom, since redrawing axes costs more than redrawing curves.

    Both ends move outwards to a multiple of a step that is a power of two.
    """
    if not np.isfinite(high - low):
        return AxisRange(0, 1)
    longest_step = max(high - low, _NARROWEST_RANGE) / _STEPS_IN_A_RANGE
    step = 2.0 ** np.floor(np.log2(longest_step))
    bottom = np.floor(low / step) * step
    top = (np.floor(high / step) + 1) * step
    return AxisRange(float(bottom), float(top))


def error_range(main: Trace, others: Iterable[Trace]) -> AxisRange:
    """One range for the swarm and for BP. An error that runs away is left to go over the top."""
    errors = np.concatenate([_errors_in_view(trace) for trace in (main, *others)])
    highest = errors.max()
    lowest = errors.min()
    most_room = highest + _ROOM_FOR_PARTICLES * (highest - lowest)
    return steady_range(lowest, max(highest, min(main.typical_worst, most_room)))


def _errors_in_view(trace: Trace) -> Floats:
    best = trace.best_fitness.astype(float)
    later = np.append(trace.training, trace.validation)
    ceiling = best.max()
    if trace.diverged_at is None:
        ceiling += _ROOM_FOR_A_RISE * abs(ceiling)
    return np.append(best, later[later <= ceiling])
