"""Held-out figures with 95% confidence intervals, from a bootstrap over people."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from psobp_engine.model.figures import (
    LINEAR,
    MODEL,
    NO_ATTRIBUTES,
    SLOPE,
    Estimate,
    Figures,
    HorizonFigures,
    Validation,
)
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.validation.bootstrap import ANY_VALUE, estimate, resampled_batches
from psobp_engine.validation.calibration import calibration_slope
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.metrics import Metrics, horizon_metrics, ranking_metrics
from psobp_engine.validation.scoring import ranked_risks
from psobp_engine.validation.status import status_among_alike, status_at
from psobp_engine.validation.verdict import allowing_for_few_onsets, is_calibrated

_BATCHES_AT_ONCE = 4  # each holds several copies of its weights, so this bounds memory

_SHARE = (0.0, 1.0)
_NOT_NEGATIVE = (0.0, np.inf)
_BOUNDS = {
    "coverage": _SHARE,
    "c_index": _SHARE,
    "auc": _SHARE,
    "brier": _SHARE,
    "r2": (-np.inf, 1.0),
}

_Batch = dict[str, dict[str, Floats]]  # some resamples' figures: by contender, then by metric


class _Measured(NamedTuple):
    """All that is measured in some resamples. Each array's last axis runs over them."""

    figure_sets: list[_Batch]  # one for each reported horizon
    total_losses: dict[str, Floats]  # by contender
    importance: Floats  # [attribute, resample]


def summarise(
    held: HeldOut, attributes: Sequence[str] = (), pool: Executor | None = None
) -> Validation:
    """The intervals show the luck of who was held out, not that of refitting."""
    batches = _bootstrap(held, pool)
    importance = np.hstack([each.importance for each in batches])
    by_attribute = zip(attributes, importance, strict=False)
    figure_sets = zip(*(each.figure_sets for each in batches), strict=True)
    main, *others = (
        _allowing_for_few(_estimates(each), _column(held, at))
        for at, each in enumerate(figure_sets)
    )
    other_horizons = zip(held.scoring.horizons[1:], others, strict=False)
    return Validation(
        rows=len(held.rows),
        horizon=held.scoring.horizon,
        figures=main | _slope(held),
        other_horizons=tuple(
            HorizonFigures(horizon=time, figures=each) for time, each in other_horizons
        ),
        calibrated=is_calibrated(held, (main, *others)),
        gain_over_none=_gain_over(NO_ATTRIBUTES, batches),
        gain_over_linear=_gain_over(LINEAR, batches),
        importance={name: estimate(values, ANY_VALUE) for name, values in by_attribute},
    )


def _bootstrap(held: HeldOut, pool: Executor | None) -> list[_Measured]:
    metric_sets = held.scoring.metrics(held.forecasts, held.outcome)
    losses_of = held.scoring.losses(held.outcome)
    losses = {name: losses_of(forecasts) for name, forecasts in held.forecasts.items()}
    sampled = ~np.isnan(held.shuffled).any(axis=1)
    rises = held.shuffled[sampled].T
    sampled_losses = losses[MODEL][sampled]

    @np.errstate(divide="ignore", invalid="ignore")  # a figure that a group lacks is left out
    def measure(weights: Floats) -> _Measured:
        of_sampled = weights[sampled]
        return _Measured(
            figure_sets=[_measured(metrics, weights) for metrics in metric_sets],
            total_losses={name: loss @ weights for name, loss in losses.items()},
            importance=rises @ of_sampled / (sampled_losses @ of_sampled),
        )

    batches = resampled_batches(held.person)
    if pool is None:
        return list(map(measure, batches))
    return list(pool.map(measure, batches, buffersize=_BATCHES_AT_ONCE))


def _measured(metrics: Mapping[str, Metrics], weights: Floats) -> _Batch:
    return {name: measure(weights) for name, measure in metrics.items()}


def figures_at(held: HeldOut, horizon: float, risks: Mapping[str, Floats]) -> Figures:
    """The AUC, Brier score and observed/expected of any contenders' risks for these rows."""
    status = status_at(held.outcome, horizon)
    metrics = {
        name: horizon_metrics(risk, ranked_risks(name, risk), status.onset, status.healthy)
        for name, risk in risks.items()
    }
    return _allowing_for_few(_resampled(metrics, held.person), risks)


def ranking_figures(held: HeldOut, risks: Mapping[str, Floats]) -> Figures:
    """The C index of any contenders' risks for these rows."""
    metrics = {name: ranking_metrics(risk, held.outcome) for name, risk in risks.items()}
    return _resampled(metrics, held.person)


def _resampled(metrics: Mapping[str, Metrics], person: Ints) -> Figures:
    with np.errstate(divide="ignore", invalid="ignore"):  # a figure that the rows lack is left out
        batches = [_measured(metrics, weights) for weights in resampled_batches(person)]
    return _estimates(batches)


def _slope(held: HeldOut) -> Figures:
    """The model's calibration slope at the main horizon, for the verdict."""
    horizon = held.scoring.horizon
    if horizon is None:
        return {}
    risk = held.risks(horizon)
    slope = calibration_slope(risk, status_among_alike(held.outcome, horizon, risk), held.person)
    return {SLOPE: {MODEL: slope}} if slope else {}


def _column(held: HeldOut, column: int) -> dict[str, Floats]:
    return {name: forecasts[:, column] for name, forecasts in held.forecasts.items()}


def _allowing_for_few(figures: Figures, risks: Mapping[str, Floats]) -> Figures:
    if "observed_expected" not in figures:
        return figures
    ratios = {
        name: allowing_for_few_onsets(ratio, float(risks[name].sum()))
        for name, ratio in figures["observed_expected"].items()
    }
    return figures | {"observed_expected": ratios}


def _gain_over(baseline: str, batches: list[_Measured]) -> Estimate:
    with np.errstate(divide="ignore", invalid="ignore"):  # such a resample is left out
        ratios = [each.total_losses[MODEL] / each.total_losses[baseline] for each in batches]
    return estimate(1 - np.concatenate(ratios), ANY_VALUE)


def _estimates(batches: Sequence[_Batch]) -> Figures:
    """By metric, then by contender. A metric that any contender lacks is left out."""
    table = {}
    for metric in batches[0][MODEL]:
        values = {name: _values(batches, name, metric) for name in batches[0]}
        if all(np.isfinite(each[0]) for each in values.values()):
            bounds = _BOUNDS.get(metric, _NOT_NEGATIVE)
            table[metric] = {name: estimate(each, bounds) for name, each in values.items()}
    return table


def _values(batches: Sequence[_Batch], contender: str, metric: str) -> Floats:
    """First in the data as they are, then in each resample."""
    return np.concatenate([figures[contender][metric] for figures in batches])
