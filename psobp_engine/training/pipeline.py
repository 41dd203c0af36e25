"""Train a model, then repeat the whole pipeline in each fold to learn how good it is."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from psobp_engine.cohort.cohort import Cohort, People, require_trainable
from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import Workers, start_workers
from psobp_engine.settings.settings import Settings, require_known_columns
from psobp_engine.training.assembly import assemble
from psobp_engine.training.calibration import fit_baseline
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.run import Run
from psobp_engine.training.trace import Trace
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.held_out import HeldOut, horizons_for, join, predict_held_out
from psobp_engine.validation.importance import importance_losses
from psobp_engine.validation.summary import summarise


def train(
    cohort: Cohort, settings: Settings, control: Control | None = None, threads: int | None = None
) -> Run:
    """`control.view` shows a trace for the model and then one for each fold, by number.

    The model comes first, so a stop keeps it, though without validation.
    """
    control, started = control or Control(), time.perf_counter()
    require_trainable(cohort)
    require_known_columns(settings, cohort.table.names)
    show, people, held_out = _Board(control, settings.folds).show, cohort.people, None
    with start_workers(threads) as workers:
        control.report(Message("preparing", "Preparing"), 0)
        main = fit(people, settings, FitContext(workers.pool, control, partial(show, 0)))
        stopped_early = control.stopped
        if settings.folds and not stopped_early:
            with suppress(Stopped):
                held_out = cross_validate(people, settings, workers, control, show)
        validation = summarise(held_out, people.names) if held_out else None
        model = assemble(cohort, settings, main, validation, stopped_early)
    reduct = tuple(people.names[at] for at in main.reduct)
    return Run(
        model,
        main.trace,
        held_out,
        reduct,
        time.perf_counter() - started,
        cohort.fingerprint,
        cohort.story,
    )


def cross_validate(
    people: People,
    settings: Settings,
    workers: Workers,
    control: Control,
    show: Callable[[int, Trace], None] | None = None,
) -> HeldOut:
    """Every row's forecasts from a pipeline that never saw that person."""
    fold = outer_folds(people, settings)
    horizons = horizons_for(people.outcome)

    def run(k: int) -> HeldOut:
        control.checkpoint()
        learn, held = people.take(fold != k), people.take(fold == k)
        fitted = fit(
            learn,
            settings,
            FitContext(workers.pool, control, partial(show, k + 1) if show else None),
        )
        control.checkpoint()
        scored = {"model": (fitted.predictor, fitted.score(held))}
        for name in ("linear", "none"):
            baseline = fit_baseline(learn, linear=name == "linear")
            scored[name] = baseline, baseline.scorer.score(held.values)
        shuffled = importance_losses(fitted.predictor, fitted.attributes, held, horizons)
        return predict_held_out(held, scored, horizons, shuffled)

    return join(workers.side_by_side(run, np.unique(fold).tolist(), people.values.size))


class _Board:
    """Gathers the traces of fits that run side by side."""

    def __init__(self, control: Control, folds: int) -> None:
        self._control, self._folds, self._lock = control, folds, threading.Lock()
        self._traces: dict[int, Trace] = {}
        self._done = [0.0] * (folds + 1)

    def show(self, number: int, trace: Trace) -> None:
        with self._lock:
            self._traces[number], self._done[number] = trace, trace.fraction
            self._control.view = dict(self._traces)
            if number:
                fold = min(int(sum(self._done[1:])) + 1, self._folds)
                stage = Message("fold", "Validating: fold {fold} of {n}", fold=fold, n=self._folds)
            elif len(trace.training):
                stage = Message("refining", "Refining by backpropagation")
            else:
                stage = Message("searching", "Searching for starting weights")
            self._control.report(stage, sum(self._done) / len(self._done))
