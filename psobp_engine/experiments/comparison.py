"""The paper's question, on the user's data: does the swarm help?"""

import time

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.experiments.methods import METHODS
from psobp_engine.experiments.trials import Trial, trial_folds, try_sizes
from psobp_engine.results.comparison import Comparison, MethodResult
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.recipes import PLAIN_PENALTIES, penalties_for
from psobp_engine.training.rules import epochs_for
from psobp_engine.training.trace import Trace
from psobp_engine.validation.scoring import scoring_for

_EPOCH_COST = 3  # in forward passes: forward, the gradient, and the update
_CURVE_POINTS = 200


def compare(cohort: Cohort, settings: Settings, seeds: int, control: Control) -> Comparison:
    """Methods share each seed's folds. One without a search gets that compute as more epochs."""
    require_trainable(cohort)
    people = cohort.people
    rows = _rows_learnt_from(len(people), settings)
    epochs = epochs_for(settings, round(rows), people.study.censored)
    search_cost = _search_cost(rows, settings)
    results: dict[str, MethodResult] = {}
    with start_workers() as workers:
        for name, method in METHODS.items():
            spent = search_cost if method.searches else 0.0
            own = settings.but(epochs=epochs + round(search_cost - spent), **method.changes)
            trials: list[Trial] = []
            started = time.perf_counter()
            for done in range(seeds):
                stage = Message(
                    "comparing",
                    "{method}, seed {n} of {seeds}",
                    method=method.title,
                    n=done + 1,
                    seeds=seeds,
                )
                control.report(stage, (len(results) + done / seeds) / len(METHODS))
                seeded = own.but(seed=settings.seed + done)
                trials += try_sizes(people, seeded, [own.hidden], workers, control)
            seconds = (time.perf_counter() - started) / seeds
            results[name] = _result(trials, spent, seconds)
    source_rows = cohort.table.source_rows[people.rows]
    return Comparison(source_rows, people.outcome, scoring_for(people), results)


def _rows_learnt_from(rows: int, settings: Settings) -> float:
    """By one network, in one fold."""
    in_fold = rows * (1 - 1 / trial_folds(settings))
    if settings.inner_folds == 1:
        return in_fold
    return in_fold * (1 - 1 / settings.inner_folds)


def _search_cost(rows: float, settings: Settings) -> float:
    """In epochs. Where several penalties start from one search, each has paid only its share."""
    scored_share = min(settings.swarm_rows or rows, rows) / rows
    whole = settings.particles * settings.iterations * scored_share / _EPOCH_COST
    return whole / len(penalties_for(settings, PLAIN_PENALTIES))


def _result(trials: list[Trial], search_cost: float, seconds: float) -> MethodResult:
    traces = [trace for trial in trials for trace in trial.traces]
    compute = np.linspace(0, search_cost + traces[0].epochs, _CURVE_POINTS)
    curves = [_error_by_compute(trace, search_cost, compute) for trace in traces]
    return MethodResult(
        errors=np.array([trial.error for trial in trials]),
        epochs=float(np.mean([len(trace.training) - 1 for trace in traces])),
        seconds=seconds,
        curve=np.array([compute, np.mean(curves, axis=0)]),
        forecasts=trials[0].forecasts,
    )


def _error_by_compute(trace: Trace, search_cost: float, compute: Floats) -> Floats:
    """The search's best fitness, then BP's training error, on one axis of epochs."""
    best = trace.best_fitness
    searched = np.arange(len(best)) * search_cost / max(trace.iterations, 1)
    refined = searched[-1] + np.arange(1, len(trace.training))
    errors = np.concatenate([best, trace.training[1:]], dtype=np.float64)
    return np.asarray(np.interp(compute, np.append(searched, refined), errors))
