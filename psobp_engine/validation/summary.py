"""Held-out figures with 95% confidence intervals, from a bootstrap over people."""

from collections.abc import Mapping, Sequence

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
from psobp_engine.validation.bootstrap import ANY_VALUE, estimate, resampled_weights
from psobp_engine.validation.calibration import calibration_slope
from psobp_engine.validation.held_out import HeldOut
from psobp_engine.validation.metrics import Metrics, horizon_metrics, ranking_metrics
from psobp_engine.validation.scoring import ranked_risks
from psobp_engine.validation.status import status_among_alike, status_at
from psobp_engine.validation.verdict import allowing_for_few_onsets, is_calibrated

_SHARE = (0.0, 1.0)
_NOT_NEGATIVE = (0.0, np.inf)
_BOUNDS = {
    "coverage": _SHARE,
    "c_index": _SHARE,
    "auc": _SHARE,
    "brier": _SHARE,
    "r2": (-np.inf, 1.0),
}

_Resample = dict[str, dict[str, float]]  # by contender, then by metric


def summarise(held: HeldOut, attributes: Sequence[str] = ()) -> Validation:
    """The intervals show the luck of who was held out, not that of refitting."""
    metric_sets = held.scoring.metrics(held.forecasts, held.outcome)
    losses_of = held.scoring.losses(held.outcome)
    losses = {name: losses_of(forecasts) for name, forecasts in held.forecasts.items()}
    sampled = ~np.isnan(held.shuffled).any(axis=1)
    rises = held.shuffled[sampled].T
    sampled_losses = losses[MODEL][sampled]

    figure_sets: list[list[_Resample]] = [[] for _ in metric_sets]
    totals: dict[str, list[float]] = {name: [] for name in losses}
    importance = []
    with np.errstate(divide="ignore", invalid="ignore"):  # a figure that a group lacks is left out
        for weights in resampled_weights(held.person):
            for figures, metrics in zip(figure_sets, metric_sets, strict=True):
                figures.append({name: measure(weights) for name, measure in metrics.items()})
            for name, loss in losses.items():
                totals[name].append(float(loss @ weights))
            importance.append(rises @ weights[sampled] / (sampled_losses @ weights[sampled]))
        gain_over_none = _gain(totals[MODEL], totals[NO_ATTRIBUTES])
        gain_over_linear = _gain(totals[MODEL], totals[LINEAR])
    by_attribute = zip(attributes, np.array(importance).T, strict=False)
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
        gain_over_none=gain_over_none,
        gain_over_linear=gain_over_linear,
        importance={name: estimate(values, ANY_VALUE) for name, values in by_attribute},
    )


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
        resamples = [
            {name: measure(weights) for name, measure in metrics.items()}
            for weights in resampled_weights(person)
        ]
    return _estimates(resamples)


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


def _gain(own: list[float], baseline: list[float]) -> Estimate:
    return estimate(1 - np.array(own) / np.array(baseline), ANY_VALUE)


def _estimates(resamples: list[_Resample]) -> Figures:
    """By metric, then by contender. A metric that any contender lacks is left out."""
    actual = resamples[0]
    table = {}
    for metric in actual[MODEL]:
        if all(np.isfinite(figures[metric]) for figures in actual.values()):
            bounds = _BOUNDS.get(metric, _NOT_NEGATIVE)
            table[metric] = {
                name: estimate(_values(resamples, name, metric), bounds) for name in actual
            }
    return table


def _values(resamples: list[_Resample], contender: str, metric: str) -> Floats:
    return np.array([figures[contender][metric] for figures in resamples])
