"""A quick look at what some settings do: one fit, shortened to take about a fifth of a second."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.settings.settings import Settings
from psobp_engine.training.trace import Trace
from psobp_engine.validation.significance import mean_over_people

_ROWS = 2000
_PARTS = 5  # of the people, of which one is kept for the score


@dataclass(frozen=True)
class Preview:
    trace: Trace
    settings: Settings  # as they were asked for, before the fit was shortened
    score: float | None  # on rows that nothing was fitted or chosen on. None if it diverged
    score_name: Message
    person: Ints  # of each scored row
    losses: Floats | None  # of each scored row. None if it diverged

    @property
    def scored_rows(self) -> int:
        return len(self.person)

    def differs_beyond_chance(self, other: Preview) -> bool:
        """Whether the 95% interval of the paired change, on the same rows, leaves out zero."""
        if self.losses is None or other.losses is None:
            return False
        change = mean_over_people(self.losses - other.losses, self.person)
        return change.low > 0 or change.high < 0


def preview(cohort: Cohort, settings: Settings, control: Control) -> Preview:
    """No setting changes which rows are learnt from and which are scored, so previews compare."""
    # Late, so that the window can name a `Preview` without loading numba.
    from psobp_engine.cohort.requirements import require_trainable
    from psobp_engine.runtime.workers import start_workers
    from psobp_engine.training.fit import FitContext, fit, is_divergence
    from psobp_engine.training.shortening import shortened
    from psobp_engine.validation.folds import assign_folds
    from psobp_engine.validation.scoring import scoring_for

    cohort = cohort.under(settings.preset)
    require_trainable(cohort)
    rng = np.random.default_rng(0)
    people = cohort.people.take(rng.permutation(len(cohort.people))[:_ROWS])
    is_scored = assign_folds(people, _PARTS, rng) == 0
    learners = people.take(~is_scored)
    scored = people.take(is_scored)
    scoring = scoring_for(cohort.people)
    shown: dict[int, Trace] = {}

    def show(trace: Trace) -> None:
        shown[0] = trace
        control.view = dict(shown)

    with start_workers() as workers:
        context = FitContext(workers.pool, control, show, recorded=True, steady=True)
        try:
            fitted = fit(learners, shortened(settings, learners), context)
        except Refusal as refusal:
            if not is_divergence(refusal):
                raise
            return Preview(shown[0], settings, None, scoring.error_name, scored.person, None)
    forecasts = scoring.forecasts(fitted.predictor, fitted.score(scored))
    losses = scoring.losses(scored.outcome)(forecasts)
    score = scoring.error(losses.mean())
    return Preview(fitted.trace, settings, score, scoring.error_name, scored.person, losses)
