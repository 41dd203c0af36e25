"""What a regression leaves unexplained in each row, and how that changes as its level shifts."""

from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.cohort.people import People
from psobp_engine.runtime.arrays import Flags, Floats
from psobp_engine.survival.regression import CurveFitter
from psobp_engine.training.residuals import ridge

_RIDGE = 10.0  # on standard scores, so that the inputs of a wide table leave something to explain


@dataclass(frozen=True)
class Misfit:
    """The log-likelihood's slope and curvature in each row's level, taken to be quadratic."""

    pull: Floats
    weight: Floats

    def only(self, rows: Flags) -> Misfit:
        """With the other rows counting for nothing."""
        return replace(self, pull=self.pull * rows, weight=self.weight * rows)

    def after(self, shift: Floats) -> Misfit:
        return replace(self, pull=self.pull - self.weight * shift)


class HazardMisfit(Misfit):
    """The level is a log hazard: `weight` onsets were expected, and `pull` more came."""

    def after(self, shift: Floats) -> Misfit:
        expected = self.weight * np.exp(shift)
        return HazardMisfit(pull=self.pull + self.weight - expected, weight=expected)


def misfit_of(people: People, inputs: Floats, stand_ins: Floats) -> Misfit:
    """Of proportional-hazards regression, or for cases of ridge regression in residual units.

    `stand_ins` are more inputs, which keep the others from taking the credit for their effects.
    What they explain stays in the misfit.
    """
    outcome = people.outcome
    both = np.hstack([inputs, stand_ins])
    count = inputs.shape[1]
    if people.study.censored:
        hazards = CurveFitter(outcome).fit(both, ridge=_RIDGE)
        misfit = HazardMisfit(hazards.curvature.pull, hazards.curvature.weight)
        return misfit.after(-stand_ins @ hazards.slopes[count:])
    fit = ridge(both, outcome.end)
    residuals = outcome.end - fit.intercept - inputs @ fit.coefficients[:count]
    return Misfit(pull=residuals / (residuals.std() or 1.0), weight=np.ones(len(outcome)))
