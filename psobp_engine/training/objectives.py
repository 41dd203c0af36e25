"""What the networks learn: an onset age by squared error, or a censored wait by its likelihood."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.cohort.study import Study
from psobp_engine.model.spreads import Spread
from psobp_engine.network.fitness import mean_output_losses
from psobp_engine.network.outcomes import Targets
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import CurveFitter
from psobp_engine.training.hazards import fit_hazard_spread, hazard_of
from psobp_engine.training.residuals import fit_residual_spread, ridge

_DIVERGED = 10.0  # times the loss of a network that knows nothing, which is about 1 if censored
_MAX_LOG_YEARS = 5  # keeps a wild early output on the plot
_HAZARD_RIDGE = 3.0  # on standard scores: enough to steady a rare level


class Regression(NamedTuple):
    coefficients: Floats
    offset: float
    spread: Spread


class Objective(ABC):
    """A score is the quantity learnt, in its own unit. A network's output is a scaled score."""

    censored: bool
    has_linear_path: bool  # beside the networks, when their penalties are automatic

    @abstractmethod
    def bounds(self, outcome: Outcome) -> tuple[Floats, Floats]:
        """Of each row's true score. For a row without an onset, both are its lower bound."""

    @abstractmethod
    def rough_scores(self, outcome: Outcome) -> Floats:
        """One value a row, to scale and to plot by."""

    @abstractmethod
    def years(self, score: Floats) -> Floats: ...

    @abstractmethod
    def readable(self, loss: Floats | Singles, size: float) -> Floats:
        """A training loss as the plots show it. `size` is the score that an output of 1 spans."""

    @abstractmethod
    def stopping_loss(self, target_error: float) -> float: ...

    @abstractmethod
    def diverged_loss(self, scaled_target: Singles) -> float: ...

    @abstractmethod
    def comparable_losses(
        self, outputs: Floats, targets: Targets, weights: Sequence[Singles]
    ) -> Floats:
        """The loss of each row of `outputs`, on a scale where ratios are those of squared errors.

        `weights` are those of the networks that gave the outputs.
        """

    @abstractmethod
    def fit_spread(self, score: Floats, outcome: Outcome, lone_network: bool) -> Spread:
        """From held-out scores. With a `lone_network`, they are those of its companion."""

    @abstractmethod
    def fit_linear(self, inputs: Floats, outcome: Outcome) -> Regression: ...


class SquaredError(Objective):
    """The score is the onset age."""

    censored = False
    has_linear_path = False

    def bounds(self, outcome: Outcome) -> tuple[Floats, Floats]:
        return outcome.end, outcome.end

    def rough_scores(self, outcome: Outcome) -> Floats:
        return outcome.end

    def years(self, score: Floats) -> Floats:
        return score

    def readable(self, loss: Floats | Singles, size: float) -> Floats:
        return np.asarray(np.sqrt(loss) * size, np.float64)

    def stopping_loss(self, target_error: float) -> float:
        return target_error or -np.inf

    def diverged_loss(self, scaled_target: Singles) -> float:
        return _DIVERGED * float(scaled_target.var())

    def comparable_losses(
        self, outputs: Floats, targets: Targets, weights: Sequence[Singles]
    ) -> Floats:
        return mean_output_losses(outputs, targets, None)

    def fit_spread(self, score: Floats, outcome: Outcome, lone_network: bool) -> Spread:
        spread = fit_residual_spread(outcome.end - score)
        # A companion lends only its spread: the forecast is the lone network's own output.
        return spread.centred() if lone_network else spread

    def fit_linear(self, inputs: Floats, outcome: Outcome) -> Regression:
        fit = ridge(inputs, outcome.end)
        spread = fit_residual_spread(outcome.end - fit.left_out_predictions)
        return Regression(fit.coefficients, fit.intercept, spread)


class CensoredLikelihood(Objective):
    """The score is the location of log(wait), which is taken to be logistic."""

    censored = True
    has_linear_path = True

    def bounds(self, outcome: Outcome) -> tuple[Floats, Floats]:
        return outcome.log_bounds

    def rough_scores(self, outcome: Outcome) -> Floats:
        return np.log(outcome.middle_wait)

    def years(self, score: Floats) -> Floats:
        return np.exp(np.clip(score, -_MAX_LOG_YEARS, _MAX_LOG_YEARS))

    def readable(self, loss: Floats | Singles, size: float) -> Floats:
        return np.asarray(loss, np.float64)

    def stopping_loss(self, target_error: float) -> float:
        return -np.inf  # a squared error means nothing to a likelihood, which may be negative

    def diverged_loss(self, scaled_target: Singles) -> float:
        return _DIVERGED

    def comparable_losses(
        self, outputs: Floats, targets: Targets, weights: Sequence[Singles]
    ) -> Floats:
        """All are judged at one scale. For normal errors, exp(2 × loss) goes as their square."""
        log_scale = float(np.median([each[-1] for each in weights]))  # a network's last weight
        return np.exp(2 * mean_output_losses(outputs, targets, log_scale))

    def fit_spread(self, score: Floats, outcome: Outcome, lone_network: bool) -> Spread:
        return fit_hazard_spread(score, outcome)

    def fit_linear(self, inputs: Floats, outcome: Outcome) -> Regression:
        fit = CurveFitter(outcome).fit(inputs, ridge=_HAZARD_RIDGE)
        return Regression(-fit.slopes, 0.0, hazard_of(fit, outcome, slope=-1.0, centre=0.0))


def objective_for(study: Study) -> Objective:
    return CensoredLikelihood() if study.censored else SquaredError()
