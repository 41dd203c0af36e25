"""Held-out figures with 95% confidence intervals, from a bootstrap over people."""

from collections.abc import Sequence

import numpy as np

from psobp_engine.cohort.roles import Study
from psobp_engine.model.model import Estimate, Validation
from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.held_out import HeldOut, known_status, losses
from psobp_engine.validation.metrics import case_metrics, censored_metrics

_RESAMPLES = 200
_RESAMPLED_ROWS = 2_000_000
_SHARES = {"coverage", "c_index", "auc", "brier"}


def summarise(held: HeldOut, attributes: Sequence[str] = ()) -> Validation:
    outcome = held.outcome
    onset, known = status = known_status(outcome, held.horizons)
    measures = {
        name: case_metrics(each, outcome.end)
        if outcome.study == Study.CASES
        else censored_metrics(
            each[:, 0], name != "none", outcome, held.horizons[0], onset[:, 0], known[:, 0]
        )
        for name, each in held.forecasts.items()
    }
    loss = np.array(
        [losses(held.forecasts[name], outcome, status) for name in ("model", "none", "linear")]
    )
    sampled = ~np.isnan(held.shuffled).any(axis=1)
    rises = held.shuffled[sampled].T
    person = np.unique(held.person, return_inverse=True)[1]
    people, rng = int(person.max()) + 1, np.random.default_rng(0)
    figures, gains, importance = [], [], []
    with np.errstate(divide="ignore", invalid="ignore"):  # a figure that a group lacks is left out
        for resample in range(1 + min(max(_RESAMPLED_ROWS // len(person), 40), _RESAMPLES)):
            drawn = rng.integers(people, size=people) if resample else np.arange(people)
            weights = np.bincount(drawn, minlength=people)[person].astype(np.float64)
            figures.append({name: measure(weights) for name, measure in measures.items()})
            own, *others = loss @ weights
            gains.append(1 - own / np.array(others))
            importance.append(rises @ weights[sampled] / (loss[0, sampled] @ weights[sampled]))
    table = {
        metric: {
            name: _estimate(np.array([each[name][metric] for each in figures]), metric)
            for name in measures
        }
        for metric in figures[0]["model"]
        if all(np.isfinite(each[metric]) for each in figures[0].values())
    }
    return Validation(
        rows=len(person),
        horizon=held.horizons[0] if len(held.horizons) else None,
        figures=table,
        gain_over_none=_estimate(np.array(gains)[:, 0]),
        gain_over_linear=_estimate(np.array(gains)[:, 1]),
        importance=dict(zip(attributes, map(_estimate, np.array(importance).T), strict=False)),
    )


def _estimate(values: Floats, metric: str = "") -> Estimate:
    """The first value, ± 1.96 standard deviations of the resamples that follow it."""
    value = float(values[0]) if np.isfinite(values[0]) else 0.0
    finite = values[np.isfinite(values)]
    margin = 1.96 * float(finite.std()) if len(finite) else 0.0
    floor = -np.inf if metric in ("", "r2") else 0.0
    ceiling = 1.0 if metric in _SHARES or metric == "r2" else np.inf
    return Estimate(value=value, low=max(value - margin, floor), high=min(value + margin, ceiling))
