"""Train a model, then repeat the whole pipeline in each fold to learn how good it is."""

import threading
import time
from contextlib import suppress
from functools import partial

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import Workers, start_workers
from psobp_engine.settings.settings import Settings, require_known_columns
from psobp_engine.training.assembly import assemble
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.training.run import Run
from psobp_engine.training.trace import Trace
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.held_out import HeldOut, predict_held_out
from psobp_engine.validation.scoring import scoring_for
from psobp_engine.validation.summary import summarise

_MAIN_FIT = 0  # the folds' fits are numbered from 1


def train(
    cohort: Cohort, settings: Settings, control: Control | None = None, threads: int | None = None
) -> Run:
    """`control.view` shows a trace for the model and then one for each fold, by number.

    The model comes first, so a stop keeps it, though without validation.
    """
    started = time.perf_counter()
    control = control or Control()
    cohort = cohort.under(settings.preset)
    require_trainable(cohort)
    require_known_columns(settings, cohort.table.names)
    people = cohort.people
    progress = _RunProgress(control, settings.folds)
    held_out = None
    with start_workers(threads) as workers:
        control.report(Message("preparing", "Preparing"), 0)
        context = FitContext(
            workers.pool, control, partial(progress.show, _MAIN_FIT), recorded=True
        )
        main = fit(people, settings, context)
        stopped_early = control.stopped
        if settings.folds and not stopped_early:
            with suppress(Stopped):
                held_out = _cross_validate(people, settings, workers, control, progress)
        validation = summarise(held_out, people.names, workers.pool) if held_out else None
        model = assemble(cohort, settings, main, validation, stopped_early)
    return Run(
        model=model,
        trace=main.trace,
        held_out=held_out,
        reduct=tuple(people.names[at] for at in main.reduct),
        seconds=time.perf_counter() - started,
        fingerprint=cohort.fingerprint,
        story=cohort.story,
    )


def _cross_validate(
    people: People, settings: Settings, workers: Workers, control: Control, progress: _RunProgress
) -> HeldOut:
    """Every row's forecasts from a pipeline that never saw that person."""
    fold = outer_folds(people, settings)
    scoring = scoring_for(people)

    def validate(number: int) -> HeldOut:
        control.checkpoint()
        learners = people.take(fold != number)
        context = FitContext(workers.pool, control, partial(progress.show, number + 1))
        fitted = fit(learners, settings, context)
        control.checkpoint()
        held = people.take(fold == number)
        baselines = fit_baselines(learners)
        return predict_held_out(held, scoring, fitted.predictor, fitted.attributes, baselines)

    numbers = np.unique(fold).tolist()
    return HeldOut.joined(workers.side_by_side(validate, numbers, people.values.size))


class _RunProgress:
    """Gathers the traces of fits that run side by side."""

    def __init__(self, control: Control, folds: int) -> None:
        self._control = control
        self._folds = folds
        self._lock = threading.Lock()
        self._traces: dict[int, Trace] = {}

    def show(self, number: int, trace: Trace) -> None:
        with self._lock:
            self._traces[number] = trace
            self._control.view = dict(self._traces)
            fits_done = sum(each.fraction for each in self._traces.values())
            self._control.report(self._stage(number, fits_done), fits_done / (1 + self._folds))

    def _stage(self, number: int, fits_done: float) -> Message:
        if number != _MAIN_FIT:
            fold = min(int(fits_done), self._folds)
            return Message("fold", "Validating: fold {fold} of {n}", fold=fold, n=self._folds)
        if len(self._traces[number].training):
            return Message("refining", "Refining by backpropagation")
        return Message("searching", "Searching for starting weights")
