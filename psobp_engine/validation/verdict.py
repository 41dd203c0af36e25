"""Whether held-out risks and ranges held. Few people can prove little, so doubt is no failure."""

from collections.abc import Iterable

import numpy as np

from psobp_engine.model.figures import MODEL, TOLERATED, Z_95, Estimate, Figures
from psobp_engine.survival.turnbull import Turnbull
from psobp_engine.validation.held_out import HeldOut

_GROSS_MISS = 2  # times too many or too few onsets, at a time that has no figures of its own
# A count's upper limit lies about this far above the normal one. With no onsets it is the rule of
# three, where the bootstrap would find no doubt at all.
_FEW_ONSETS_ALLOWANCE = 3


def allowing_for_few_onsets(observed_expected: Estimate, expected_onsets: float) -> Estimate:
    high = observed_expected.high + _FEW_ONSETS_ALLOWANCE / expected_onsets
    return observed_expected.but(high=high)


def is_calibrated(held: HeldOut, figure_sets: Iterable[Figures]) -> bool:
    """`figure_sets` are those of each reported horizon."""
    return all(map(_is_tolerable, figure_sets)) and _follows_the_curve(held)


def _is_tolerable(figures: Figures) -> bool:
    """Unless a whole interval lies outside what is tolerated."""
    for metric, (least, most) in TOLERATED.items():
        found = figures.get(metric, {}).get(MODEL)
        if found and (found.high < least or found.low > most):
            return False
    return True


def _follows_the_curve(held: HeldOut) -> bool:
    """Unless the count of onsets, taken as Poisson, is grossly off at some unreported time.

    Visits that are mistaken for dates make a staircase. A smooth curve crosses it again and again,
    so it can be right at the horizons by luck, though not before the first step.
    """
    outcome = held.outcome
    first = held.scoring.reported
    times = held.scoring.horizons[first:]
    if not times:
        return True
    estimate = Turnbull(outcome, times)
    for time, risks in zip(times, held.forecasts[MODEL].T[first:], strict=True):
        known = np.sum(outcome.seen | (outcome.wait >= time))
        observed = known * (1 - estimate.at(time))
        expected = known * risks.mean()
        margin = Z_95 * np.sqrt(observed)
        too_few = observed + margin + _FEW_ONSETS_ALLOWANCE < expected / _GROSS_MISS
        too_many = observed - margin > expected * _GROSS_MISS
        if too_few or too_many:
            return False
    return True
