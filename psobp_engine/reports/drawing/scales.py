"""The range and the ticks of a chart's axes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from psobp_engine.reports.parts import Chart, Mark, Series
from psobp_engine.runtime.arrays import Floats

_MOST_STEPS = 7
_ROUND_STEPS = (1, 2, 5, 10)
_SLACK = 0.04  # of the data's range, so that no mark sits on the frame
_ROUNDING = 1e-9


@dataclass(frozen=True)
class AxisScale:
    low: float
    high: float
    ticks: dict[float, str]

    def share(self, values: Floats | float) -> Floats:
        """0 at the low end, and 1 at the high."""
        return (np.asarray(values, np.float64) - self.low) / (self.high - self.low)


def has_level_intervals(chart: Chart, series: Series) -> bool:
    return series.mark is Mark.BARS or bool(chart.y_names)


def x_scale(chart: Chart, names: Sequence[str]) -> AxisScale:
    values = [series.x for series in chart.series]
    for series in chart.series:
        if has_level_intervals(chart, series):
            values.extend(_bounds(series))
        if series.mark is Mark.BARS:
            values.append(np.zeros(1))
    return _scale(values, chart.x_range, names)


def y_scale(chart: Chart, names: Sequence[str]) -> AxisScale:
    values = [series.y for series in chart.series]
    for series in chart.series:
        if not has_level_intervals(chart, series):
            values.extend(_bounds(series))
    return _scale(values, chart.y_range, names)


def _bounds(series: Series) -> list[Floats]:
    return [bound for bound in (series.low, series.high) if bound is not None]


def _scale(
    values: list[Floats], given: tuple[float, float] | None, names: Sequence[str]
) -> AxisScale:
    if names:
        return AxisScale(-0.5, len(names) - 0.5, dict(enumerate(names)))
    low, high = given or _range_of(values)
    if not (math.isfinite(high - low) and high > low):
        low, high = _range_of(values)
    return AxisScale(low, high, _round_ticks(low, high))


def _range_of(values: list[Floats]) -> tuple[float, float]:
    joined = np.concatenate([np.zeros(0), *values])
    finite = joined[np.isfinite(joined)]
    if not len(finite):
        return 0, 1
    slack = _SLACK * float(np.ptp(finite)) or 1
    return float(finite.min()) - slack, float(finite.max()) + slack


def _round_ticks(low: float, high: float) -> dict[float, str]:
    least = (high - low) / _MOST_STEPS
    power = 10.0 ** math.floor(math.log10(least))
    step = next((each * power for each in _ROUND_STEPS if each * power >= least), least)
    first = math.ceil(low / step - _ROUNDING)
    last = math.floor(high / step + _ROUNDING)
    return {count * step: f"{count * step:z,.10g}" for count in range(first, last + 1)}
