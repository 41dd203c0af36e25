"""Cross-validate settings for their error alone."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import Workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit_sizes
from psobp_engine.training.trace import Trace
from psobp_engine.validation.folds import outer_folds
from psobp_engine.validation.scoring import scoring_for

_USUAL_FOLDS = 5


@dataclass(frozen=True)
class Trial:
    error: float  # RMSE in years, or the Brier score
    fold_errors: Floats
    forecasts: Floats  # of every row, held out
    traces: list[Trace]  # of every fold

    @property
    def standard_error(self) -> float:
        """It takes the folds as independent, which they are only roughly."""
        return float(self.fold_errors.std(ddof=1) / len(self.fold_errors) ** 0.5)


@dataclass(frozen=True)
class _FoldResult:
    forecasts: Floats
    trace: Trace


def trial_folds(settings: Settings) -> int:
    """An experiment needs folds even where training is set to do without."""
    return settings.folds or _USUAL_FOLDS


def try_sizes(
    people: People,
    settings: Settings,
    sizes: list[int],
    workers: Workers,
    control: Control,
    on_progress: Callable[[float], None] | None = None,
) -> list[Trial]:
    """A trial for each hidden size, on the same folds."""
    fold = outer_folds(people, settings.but(folds=trial_folds(settings)))
    numbers = np.unique(fold).tolist()
    scoring = scoring_for(people)
    done = dict.fromkeys(numbers, 0.0)

    def run_fold(number: int) -> list[_FoldResult]:
        def show(trace: Trace) -> None:
            done[number] = trace.fraction
            if on_progress:
                on_progress(sum(done.values()) / len(done))

        control.checkpoint()
        context = FitContext(workers.pool, control, show if on_progress else None)
        learners = people.take(fold != number)
        fits = fit_sizes(learners, settings, context, sizes, ranged=scoring.needs_spread)
        control.checkpoint()
        held = people.take(fold == number)
        return [
            _FoldResult(scoring.forecasts(fit.predictor, fit.score(held)), fit.trace)
            for fit in fits
        ]

    by_fold = workers.side_by_side(run_fold, numbers, people.values.size)
    row_order = np.argsort(np.argsort(fold, kind="stable"))
    losses_of = scoring.losses(people.outcome)
    trials = []
    for results in zip(*by_fold, strict=True):
        forecasts = np.concatenate([result.forecasts for result in results])[row_order]
        loss = losses_of(forecasts)
        trial = Trial(
            error=scoring.error(loss.mean()),
            fold_errors=np.array([scoring.error(loss[fold == k].mean()) for k in numbers]),
            forecasts=forecasts,
            traces=[result.trace for result in results],
        )
        trials.append(trial)
    return trials
