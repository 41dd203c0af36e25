"""A search's best figure flatters it, so its choice is confirmed on people kept out of it."""

from typing import NamedTuple

from psobp_engine.cohort.cohort import Cohort
from psobp_engine.cohort.people import People
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.results.searches import Confirmation
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Message
from psobp_engine.runtime.streams import Stream, random_stream
from psobp_engine.runtime.workers import Workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit
from psobp_engine.validation.folds import assign_folds
from psobp_engine.validation.scoring import scoring_for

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
    reservation: Reservation, settings: Settings, workers: Workers, control: Control
) -> Confirmation:
    """The interval is the normal one for a mean loss, counting each person once."""
    choosers, reserved = reservation
    control.report(Message("confirming", "Confirming on reserved rows"), _CONFIRMING_AT)
    fitted = fit(choosers, settings, FitContext(workers.pool, control))
    control.checkpoint()
    scoring = scoring_for(choosers)
    forecasts = scoring.forecasts(fitted.predictor, fitted.score(reserved))
    loss = scoring.losses(reserved.outcome)(forecasts)
    margin = Z_95 * loss.std() / reserved.distinct**0.5
    error = Estimate(
        value=scoring.error(loss.mean()),
        low=scoring.error(loss.mean() - margin),
        high=scoring.error(loss.mean() + margin),
    )
    return Confirmation(len(reserved), error, scoring.error_name)
