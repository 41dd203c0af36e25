"""Take a trace of an ensemble as it stands."""

from collections.abc import Sequence

import numpy as np

from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.training.design import Recipe, Scale
from psobp_engine.training.ensemble import Ensemble
from psobp_engine.training.trace import Trace

_POINTS = 300


def trace_of(
    ensemble: Ensemble, recipes: list[Recipe], scale: Scale, finished: bool = False
) -> Trace:
    """The recipe that now does best on held-out rows, averaged over its splits."""
    trainees, recipe = ensemble.trainees, recipes[0]
    judged = [at for at, split in enumerate(ensemble.splits) if len(split.held)]
    training = checked = validation = actual = predicted = np.empty(0)
    kept = 0
    if trainees and judged:
        curves = {r: _mean([trainees[r, at].held_errors for at in judged]) for r in recipes}
        recipe = min(recipes, key=lambda r: curves[r][-1] if len(curves[r]) else np.inf)
        validation = curves[recipe]
        checked = np.array(
            trainees[recipe, judged[0]].checked_epochs[: len(validation)], np.float64
        )
        actual, predicted = _scatter(ensemble, recipe, scale, _POINTS // len(judged))
    search = ensemble.search(recipe, 0)
    if trainees:
        first = trainees[recipe, 0]
        errors = _mean([trainees[recipe, at].errors for at in ensemble.learners])
        training = np.append(
            np.mean([trainees[recipe, at].start_error for at in ensemble.learners]), errors
        )
        kept = len(first.errors) if ensemble.weights(recipe, 0) is first.last else first.best_epoch

    def readable(loss: Floats | Singles) -> Floats:
        return np.asarray(loss if scale.censored else np.sqrt(loss) * scale.size, np.float64)

    return Trace(
        finished,
        scale.censored,
        ensemble.search_rules.iterations,
        ensemble.epochs,
        readable(search.fitness).astype(np.float32),
        search.accelerations[: search.iteration],
        readable(training),
        checked,
        readable(validation),
        kept,
        actual,
        predicted,
    )


def _scatter(ensemble: Ensemble, recipe: Recipe, scale: Scale, limit: int) -> tuple[Floats, Floats]:
    rows, data = np.concatenate([split.held[:limit] for split in ensemble.splits]), ensemble.data[0]
    pairs = np.array([data.target[rows], ensemble.held_out(recipe, limit)])[:, data.seen[rows] > 0]
    pairs = scale.offset + scale.size * pairs
    actual, predicted = np.exp(np.clip(pairs, -5, 5)) if scale.censored else pairs
    return actual, predicted


def _mean(curves: Sequence[Sequence[float] | Floats]) -> Floats:
    length = min(map(len, curves))
    mean: Floats = np.mean([np.asarray(curve[:length]) for curve in curves], axis=0)
    return mean
