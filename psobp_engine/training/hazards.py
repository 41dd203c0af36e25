"""For censored tables: maximum likelihood for the model of `Hazard`, by Newton's method."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.model.spreads import Hazard
from psobp_engine.runtime.arrays import Floats
from psobp_engine.training.residuals import require_onsets

_MIN_ONSETS = 2
_ONSETS_AN_INTERVAL = 25  # which give its hazard to within about a fifth
_MIN_INTERVALS = 3
_MAX_INTERVALS = 24
_EARLIEST_SHARE = 0.1  # of the first interval's onsets. In a survey it spans a childhood with none
_FRAILTIES = (0.5, 1.0, 2.0)  # tried in turn after 0, while the likelihood rises
_FAINT_RIDGE = 0.1  # keeps a slope finite where the scores separate people fully
_MAX_STEPS = 50
_MAX_HALVINGS = 30
_CONVERGED = 1e-2  # twice the log-likelihood that another step promises
_EMPTY_INTERVAL = 1e-3  # onsets, to start from
_INVERTIBLE = 1e-9


@dataclass(frozen=True)
class HazardFit:
    knots: Floats
    frailty: float
    parameters: Floats  # each interval's log hazard, then the slopes
    likelihood: float

    @property
    def slopes(self) -> Floats:
        return self.parameters[len(self.knots) - 1 :]

    def spread(self, slope: float, centre: float) -> Hazard:
        hazards = np.exp(self.parameters[: len(self.knots) - 1])
        return Hazard(
            knots=tuple(self.knots),
            cumulative=(0.0, *np.cumsum(hazards * np.diff(self.knots))),
            slope=slope,
            centre=centre,
            frailty=self.frailty,
        )


def fit_hazard_spread(score: Floats, outcome: Outcome) -> Hazard:
    """The distribution of waits around held-out scores, at the likeliest frailty."""
    require_onsets(outcome.onsets, _MIN_ONSETS)
    centre = float(score.mean())
    size = float(score.std()) or 1.0
    standard = ((score - centre) / size)[:, None]
    knots = knots_for(outcome)
    best = fit_hazards(standard, outcome, knots, frailty=0.0)
    for frailty in _FRAILTIES:
        fit = fit_hazards(standard, outcome, knots, frailty, start=best.parameters)
        if fit.likelihood < best.likelihood:
            break
        best = fit
    # A later score never means a sooner onset: held-out noise must not turn the model around.
    if best.slopes[0] >= 0:
        return fit_hazards(standard[:, :0], outcome, knots, frailty=0.0).spread(0.0, centre)
    return best.spread(float(best.slopes[0]) / size, centre)


def knots_for(outcome: Outcome) -> Floats:
    """Intervals with equal numbers of onsets, from 0 to the longest wait."""
    onsets = outcome.wait[outcome.seen]
    count = min(max(len(onsets) // _ONSETS_AN_INTERVAL, _MIN_INTERVALS), _MAX_INTERVALS)
    shares = np.append(_EARLIEST_SHARE / count, np.arange(1, count) / count)
    inner = np.unique(np.quantile(onsets, shares, method="inverted_cdf"))
    return np.concatenate([[0.0], inner[inner < onsets.max()], [outcome.wait.max()]])


def fit_hazards(
    inputs: Floats,
    outcome: Outcome,
    knots: Floats,
    frailty: float,
    ridge: float = _FAINT_RIDGE,
    start: Floats | None = None,
) -> HazardFit:
    """A piecewise-constant hazard and the inputs' slopes, assuming censoring unrelated to risk."""
    likelihood = _Likelihood(inputs, outcome, knots, frailty, ridge)
    parameters = likelihood.without_inputs() if start is None else start
    best = likelihood.at(parameters)
    with np.errstate(over="ignore", invalid="ignore"):  # an overlong step is simply halved
        for _ in range(_MAX_STEPS):
            step, promise = likelihood.newton_step(parameters)
            for _ in range(_MAX_HALVINGS):
                tried = likelihood.at(parameters + step)
                if tried >= best:
                    parameters = parameters + step
                    best = tried
                    break
                step = step / 2
            if promise < _CONVERGED:
                break
    return HazardFit(knots, frailty, parameters, best)


class _Likelihood:
    """The penalised log-likelihood, which is concave. `u` and `r` are as in `Hazard`."""

    def __init__(
        self, inputs: Floats, outcome: Outcome, knots: Floats, frailty: float, ridge: float
    ) -> None:
        self._inputs = inputs
        self._frailty = frailty
        self._seen = outcome.seen.astype(np.float64)
        self._intervals = len(knots) - 1
        self._exposure = np.clip(outcome.wait[:, None] - knots[:-1], 0, np.diff(knots))
        interval = np.searchsorted(knots, outcome.wait) - 1
        self._onsets = np.bincount(interval, self._seen, self._intervals)
        self._observed = np.concatenate([self._onsets, self._seen @ inputs])
        self._penalty = np.append(np.zeros(self._intervals), np.full(inputs.shape[1], ridge))

    def without_inputs(self) -> Floats:
        hazards = np.maximum(self._onsets, _EMPTY_INTERVAL) / self._exposure.sum(axis=0)
        return np.append(np.log(hazards), np.zeros(self._inputs.shape[1]))

    def at(self, parameters: Floats) -> float:
        hazards, ratios = self._hazards_and_ratios(parameters)
        u = self._exposure @ hazards * ratios
        r = self._frailty
        spent = (1 / r + self._seen) @ np.log1p(r * u) if r else u.sum()
        return float(self._observed @ parameters - spent - self._penalty @ parameters**2 / 2)

    def newton_step(self, parameters: Floats) -> tuple[Floats, float]:
        """The step, and twice the gain that it promises."""
        inputs = self._inputs
        exposure = self._exposure
        r = self._frailty
        hazards, ratios = self._hazards_and_ratios(parameters)
        u = exposure @ hazards * ratios
        weight = (1 + r * self._seen) / (1 + r * u)
        expected_onsets = (weight * ratios) @ exposure * hazards
        expected = np.append(expected_onsets, (weight * u) @ inputs)
        gradient = self._observed - expected - self._penalty * parameters
        cross = hazards[:, None] * (exposure.T @ (inputs * (weight * ratios)[:, None]))
        of_inputs = (inputs.T * (weight * u)) @ inputs
        information = np.block([[np.diag(expected_onsets), cross], [cross.T, of_inputs]])
        if r:
            u_gradient = np.hstack([exposure * hazards * ratios[:, None], inputs * u[:, None]])
            information -= (u_gradient.T * (weight * r / (1 + r * u))) @ u_gradient
        step = np.linalg.solve(information + np.diag(self._penalty + _INVERTIBLE), gradient)
        return np.asarray(step, np.float64), float(step @ gradient)

    def _hazards_and_ratios(self, parameters: Floats) -> tuple[Floats, Floats]:
        log_hazards, slopes = np.split(parameters, [self._intervals])
        return np.exp(log_hazards), np.exp(self._inputs @ slopes)
