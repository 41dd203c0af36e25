"""A search's best figure flatters it, so its choice is confirmed on people kept out of it."""

from dataclasses import replace
from typing import NamedTuple

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.model.figures import Estimate
from psobp_engine.results.searches import Confirmation
from psobp_engine.runtime.arrays import Floats
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message, Refusal
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.runtime.workers import Workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit, is_divergence
from psobp_engine.validation.folds import assign_folds
from psobp_engine.validation.scoring import scoring_for
from psobp_engine.validation.significance import mean_over_people

SEARCH_SHARE = 0.95  # of the progress bar; confirming takes the rest
_CONFIRMING_AT = 0.97
_ONE_RESERVED_IN = 5


class Reservation(NamedTuple):
    choosers: People
    reserved: People


def reserve(cohort: Cohort, settings: Settings) -> Reservation:
    require_trainable(cohort)
    rng = random_stream(settings.seed, Stream.RESERVED_PEOPLE)
    is_reserved = assign_folds(cohort.people, _ONE_RESERVED_IN, rng) == 0
    return Reservation(cohort.people.take(~is_reserved), cohort.people.take(is_reserved))


def confirm(
    reservation: Reservation, best: Settings, start: Settings, workers: Workers, control: Control
) -> Confirmation:
    """The best settings' error, beside that of those the search began with.

    Both are trained on the same people and judged on the same rows, so the comparison is paired.
    """
    choosers, reserved = reservation
    control.report(Message("confirming", "Confirming on reserved rows"), _CONFIRMING_AT)
    scoring = scoring_for(choosers)
    losses_of = scoring.losses(reserved.outcome)

    def losses(settings: Settings) -> Floats:
        fitted = fit(choosers, settings, FitContext(workers.pool, control))
        control.checkpoint()
        return losses_of(scoring.forecasts(fitted.predictor, fitted.score(reserved)))

    best_losses = losses(best)
    mean_loss = mean_over_people(best_losses, reserved.person)
    error = Estimate(
        value=scoring.error(mean_loss.value),
        low=scoring.error(mean_loss.low),
        high=scoring.error(mean_loss.high),
    )
    confirmation = Confirmation(len(reserved), error, scoring.error_name)
    if best == start:
        return confirmation
    try:
        start_losses = losses(start)
    except Refusal as refusal:  # a search may be the way out of settings that diverge
        if not is_divergence(refusal):
            raise
        return confirmation
    return replace(
        confirmation,
        unchanged_error=scoring.error(start_losses.mean()),
        loss_saved=mean_over_people(start_losses - best_losses, reserved.person),
    )
