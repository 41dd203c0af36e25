"""Cross-validate settings for their error alone, and confirm a choice on rows kept from it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import Cohort, People, require_trainable
from psobp_engine.cohort.roles import Study
from psobp_engine.model.model import Estimate
from psobp_engine.model.wording import error_name
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.workers import Workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import Fit, FitContext, fit, fit_sizes
from psobp_engine.training.trace import Trace
from psobp_engine.validation.folds import assign_folds, outer_folds
from psobp_engine.validation.held_out import forecasts_of, horizons_for, known_status, losses

_RESERVED = 5  # one person in this many takes no part in a search


@dataclass(frozen=True)
class Trial:
    error: float  # RMSE in years, or the Brier score
    fold_errors: Floats
    predicted: Floats  # the onset age, or the risk at the horizon
    traces: list[Trace]

    @property
    def standard_error(self) -> float:
        return float(self.fold_errors.std(ddof=1) / len(self.fold_errors) ** 0.5)


@dataclass(frozen=True)
class Confirmation:
    """A chosen setting's error on people who did not choose it."""

    rows: int
    error: Estimate
    study: Study

    @property
    def sentence(self) -> Message:
        text = (
            "On {rows:,} rows kept out of the search: {metric} {value:.4g} (95% interval "
            "{low:.4g} to {high:.4g})."
        )
        return Message(
            "confirmed", text, rows=self.rows, metric=error_name(self.study), **dict(self.error)
        )


def _error(loss: float, people: People) -> float:
    return float(max(loss, 0) ** 0.5 if people.outcome.study == Study.CASES else loss)


def _forecasts(fitted: Fit, people: People, horizons: Floats) -> Floats:
    return forecasts_of(fitted.predictor, fitted.score(people), horizons)


def try_sizes(
    people: People,
    settings: Settings,
    sizes: list[int],
    workers: Workers,
    control: Control,
    on_progress: Callable[[float], None] | None = None,
) -> list[Trial]:
    """A trial for each hidden size, on the same folds."""
    fold = outer_folds(people, settings.but(folds=settings.folds or 5))
    horizons, numbers = horizons_for(people.outcome), np.unique(fold).tolist()
    forecasts = np.empty((len(sizes), len(people), len(horizons) or 3))
    done = dict.fromkeys(numbers, 0.0)

    def run(k: int) -> list[Trace]:
        def show(trace: Trace) -> None:
            done[k] = trace.fraction
            if on_progress:
                on_progress(sum(done.values()) / len(done))

        control.checkpoint()
        context = FitContext(workers.pool, control, show if on_progress else None)
        fits = fit_sizes(people.take(fold != k), settings, context, sizes, ranged=False)
        control.checkpoint()
        forecasts[:, fold == k] = [
            _forecasts(each, people.take(fold == k), horizons) for each in fits
        ]
        return [each.trace for each in fits]

    traces = workers.side_by_side(run, numbers, people.values.size)
    loss = losses(forecasts, people.outcome, known_status(people.outcome, horizons))
    return [
        Trial(
            _error(loss[at].mean(), people),
            np.array([_error(loss[at, fold == k].mean(), people) for k in numbers]),
            forecasts[at, :, 0 if len(horizons) else 1],
            [each[at] for each in traces],
        )
        for at in range(len(sizes))
    ]


def reserve(cohort: Cohort, settings: Settings) -> tuple[People, People]:
    """The people who choose, and those who confirm."""
    require_trainable(cohort)
    kept = assign_folds(cohort.people, _RESERVED, np.random.default_rng([settings.seed, 4])) == 0
    return cohort.people.take(~kept), cohort.people.take(kept)


def confirm(
    choosers: People, reserved: People, settings: Settings, workers: Workers, control: Control
) -> Confirmation:
    control.report(Message("confirming", "Confirming on reserved rows"), 0.97)
    fitted, horizons = (
        fit(choosers, settings, FitContext(workers.pool, control)),
        horizons_for(choosers.outcome),
    )
    control.checkpoint()
    outcome = reserved.outcome
    loss = losses(_forecasts(fitted, reserved, horizons), outcome, known_status(outcome, horizons))
    mean, margin = loss.mean(), 1.96 * loss.std() / reserved.distinct**0.5
    value, low, high = (_error(each, reserved) for each in (mean, mean - margin, mean + margin))
    return Confirmation(len(reserved), Estimate(value=value, low=low, high=high), outcome.study)
