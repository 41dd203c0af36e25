"""A linear model of the onset whose slopes are shrunk by as much as the data call for.

The prior on each slope is Student's t, which lets a few strong attributes through and pulls the
many weak ones towards 0. Its width is estimated from the same data (empirical Bayes).
"""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.survival.regression import USUAL_FRAILTY, CurveFit, CurveFitter

_DEGREES_OF_FREEDOM = 2
_USUAL_SLOPE = 0.12  # for one standard deviation of a health measurement
_BELIEF = 6  # the usual slope counts as so many well-measured ones
_REFITS = 2
_UPDATES = 15  # of the prior's width, between refits


@dataclass(frozen=True)
class ShrunkFit:
    inputs: Floats
    fit: CurveFit

    @property
    def slopes(self) -> Floats:
        return self.fit.slopes

    def held_out_levels(self, rows: Ints) -> Floats:
        """These rows' levels had the fit not seen them: one Newton step away from the whole fit."""
        curvature = self.fit.curvature
        centre = curvature.weight @ self.inputs / curvature.weight.sum()
        inputs = self.inputs[rows] - centre
        information = _of_slopes(self.fit) - (inputs.T * curvature.weight[rows]) @ inputs
        slopes = self.slopes - np.linalg.solve(information, curvature.pull[rows] @ inputs)
        return np.asarray(self.inputs[rows] @ slopes)


def fit_shrunk(fitter: CurveFitter, inputs: Floats) -> ShrunkFit:
    """`inputs` are centred, and numbers among them are standard scores."""
    prior = _Prior(_USUAL_SLOPE**2, np.full(inputs.shape[1], _USUAL_SLOPE**2))
    fit = fitter.fit(inputs, USUAL_FRAILTY, ridge=1 / prior.variances)
    for _ in range(_REFITS):
        prior = _updated(prior, fit)
        fit = fitter.fit(inputs, USUAL_FRAILTY, ridge=1 / prior.variances, start=fit.parameters)
    return ShrunkFit(inputs, fit)


@dataclass(frozen=True)
class _Prior:
    """A t distribution is a normal whose variance differs from slope to slope."""

    common_variance: float
    variances: Floats


def _updated(prior: _Prior, fit: CurveFit) -> _Prior:
    """MacKay's evidence updates, with the likelihood taken as normal around this fit."""
    posterior_information = _of_slopes(fit)
    data_information = posterior_information - np.diag(1 / prior.variances)
    data_pull = posterior_information @ fit.slopes
    freedom = _DEGREES_OF_FREEDOM
    for _ in range(_UPDATES):
        covariance = np.linalg.inv(data_information + np.diag(1 / prior.variances))
        slopes = covariance @ data_pull
        mean_squares = slopes**2 + np.diag(covariance)
        well_measured = np.sum(1 - np.diag(covariance) / prior.variances)
        weights = (freedom + 1) / (freedom + mean_squares / prior.common_variance)
        common = (weights @ slopes**2 + _BELIEF * _USUAL_SLOPE**2) / (well_measured + _BELIEF)
        prior = _Prior(float(common), (freedom * common + mean_squares) / (freedom + 1))
    return prior


def _of_slopes(fit: CurveFit) -> Floats:
    """The information on the slopes, allowing for the curve's being unknown too."""
    size = fit.spline.size
    information = fit.curvature.information
    mixed = information[:size, size:]
    shared = mixed.T @ np.linalg.solve(information[:size, :size], mixed)
    return np.asarray(information[size:, size:] - shared)
