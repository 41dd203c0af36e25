"""Take a trace of an ensemble as it stands."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.recipes import Recipe
from psobp_engine.training.scale import Scale
from psobp_engine.training.trace import Trace

_SCATTER_POINTS = 300
_NOTHING_YET = np.empty(0)


def trace_of(
    ensemble: Ensemble,
    recipes: list[Recipe],
    scale: Scale,
    outcome: Outcome,
    finished: bool = False,
) -> Trace:
    """The recipe that now does best on held-out rows, averaged over its splits."""
    if not ensemble.trainees:
        return _search_trace(ensemble, recipes[0], scale, finished)
    judged = [at for at, split in enumerate(ensemble.splits) if len(split.held)]
    if not judged:
        return _descent_trace(ensemble, recipes[0], scale, finished)
    curves = {
        recipe: _mean([ensemble.trainees[recipe, at].held_errors for at in judged])
        for recipe in recipes
    }
    best = min(recipes, key=lambda recipe: _latest(curves[recipe]))
    checked_epochs = ensemble.trainees[best, judged[0]].checked_epochs[: len(curves[best])]
    actual, predicted = _scatter(ensemble, best, scale, outcome, _SCATTER_POINTS // len(judged))
    return replace(
        _descent_trace(ensemble, best, scale, finished),
        checked_epochs=np.array(checked_epochs, np.float64),
        validation=scale.objective.readable(curves[best], scale.size),
        actual=actual,
        predicted=predicted,
    )


def _search_trace(ensemble: Ensemble, recipe: Recipe, scale: Scale, finished: bool) -> Trace:
    search = ensemble.search(recipe, 0)
    return Trace(
        finished=finished,
        censored=scale.objective.censored,
        iterations=ensemble.search_rules.iterations,
        epochs=ensemble.epochs,
        fitness=scale.objective.readable(search.fitness, scale.size).astype(np.float32),
        accelerations=search.accelerations[: search.iteration],
        training=_NOTHING_YET,
        checked_epochs=_NOTHING_YET,
        validation=_NOTHING_YET,
        kept_epoch=0,
        actual=_NOTHING_YET,
        predicted=_NOTHING_YET,
    )


def _descent_trace(ensemble: Ensemble, recipe: Recipe, scale: Scale, finished: bool) -> Trace:
    learners = [ensemble.trainees[recipe, at] for at in ensemble.learners]
    start_error = np.mean([learner.start_error for learner in learners])
    errors = np.append(start_error, _mean([learner.errors for learner in learners]))
    first = learners[0]
    keeps_last = ensemble.weights(recipe, 0) is first.last
    return replace(
        _search_trace(ensemble, recipe, scale, finished),
        training=scale.objective.readable(errors, scale.size),
        kept_epoch=len(first.errors) if keeps_last else first.best_epoch,
    )


def _scatter(
    ensemble: Ensemble, recipe: Recipe, scale: Scale, outcome: Outcome, limit: int
) -> tuple[Floats, Floats]:
    """Actual and predicted years of some held-out onsets. An interval stands as its middle."""
    rows = np.concatenate([split.held[:limit] for split in ensemble.splits])
    is_onset = outcome.seen[rows]
    actual = scale.objective.rough_scores(outcome.take(rows[is_onset]))
    predicted = scale.score(ensemble.held_out(recipe, limit)[is_onset])
    return scale.objective.years(actual), scale.objective.years(predicted)


def _latest(curve: Floats) -> float:
    return float(curve[-1]) if len(curve) else np.inf


def _mean(curves: Sequence[Sequence[float] | Floats]) -> Floats:
    """As far as every curve has come."""
    length = min(map(len, curves))
    mean: Floats = np.mean([np.asarray(curve[:length]) for curve in curves], axis=0)
    return mean
