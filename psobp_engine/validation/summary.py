"""Held-out figures with 95% confidence intervals, from a bootstrap over people."""

from collections.abc import Sequence

import numpy as np

from psobp_engine.model.figures import LINEAR, MODEL, NO_ATTRIBUTES, Estimate, Validation
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.bootstrap import ANY_VALUE, estimate, resampled_weights
from psobp_engine.validation.held_out import HeldOut

_SHARE = (0.0, 1.0)
_NOT_NEGATIVE = (0.0, np.inf)
_BOUNDS = {
    "coverage": _SHARE,
    "c_index": _SHARE,
    "auc": _SHARE,
    "brier": _SHARE,
    "r2": (-np.inf, 1.0),
}

_Figures = dict[str, dict[str, float]]  # by contender, then by metric


def summarise(held: HeldOut, attributes: Sequence[str] = ()) -> Validation:
    """The intervals show the luck of who was held out, not that of refitting."""
    measures = {
        name: held.scoring.metrics(forecasts, held.outcome, ranks_people=name != NO_ATTRIBUTES)
        for name, forecasts in held.forecasts.items()
    }
    losses_of = held.scoring.losses(held.outcome)
    losses = {name: losses_of(forecasts) for name, forecasts in held.forecasts.items()}
    sampled = ~np.isnan(held.shuffled).any(axis=1)
    rises = held.shuffled[sampled].T
    sampled_losses = losses[MODEL][sampled]

    figures: list[_Figures] = []
    totals: dict[str, list[float]] = {name: [] for name in losses}
    importance = []
    with np.errstate(divide="ignore", invalid="ignore"):  # a figure that a group lacks is left out
        for weights in resampled_weights(held.person):
            figures.append({name: measure(weights) for name, measure in measures.items()})
            for name, loss in losses.items():
                totals[name].append(float(loss @ weights))
            importance.append(rises @ weights[sampled] / (sampled_losses @ weights[sampled]))
        gain_over_none = _gain(totals[MODEL], totals[NO_ATTRIBUTES])
        gain_over_linear = _gain(totals[MODEL], totals[LINEAR])
    by_attribute = zip(attributes, np.array(importance).T, strict=False)
    return Validation(
        rows=len(held.rows),
        horizon=held.scoring.horizon,
        figures=_estimates(figures),
        gain_over_none=gain_over_none,
        gain_over_linear=gain_over_linear,
        importance={name: estimate(values, ANY_VALUE) for name, values in by_attribute},
    )


def _gain(own: list[float], baseline: list[float]) -> Estimate:
    return estimate(1 - np.array(own) / np.array(baseline), ANY_VALUE)


def _estimates(resamples: list[_Figures]) -> dict[str, dict[str, Estimate]]:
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


def _values(resamples: list[_Figures], contender: str, metric: str) -> Floats:
    return np.array([figures[contender][metric] for figures in resamples])
