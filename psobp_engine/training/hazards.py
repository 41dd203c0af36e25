"""Maximum likelihood for the model of `Hazard`, by Newton's method. The likelihood is concave."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.model.spreads import Hazard
from psobp_engine.runtime.arrays import Floats

_ONSETS_AN_INTERVAL = 25
_MAX_INTERVALS = 24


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
        steps = np.exp(self.parameters[: len(self.knots) - 1]) * np.diff(self.knots)
        cumulative = (0.0, *np.cumsum(steps))
        return Hazard(
            knots=tuple(self.knots),
            cumulative=cumulative,
            slope=slope,
            centre=centre,
            frailty=self.frailty,
        )


def knots_for(outcome: Outcome) -> Floats:
    """Intervals with equal numbers of onsets, from 0 to the longest wait."""
    onsets = outcome.wait[outcome.seen]
    count = min(max(len(onsets) // _ONSETS_AN_INTERVAL, 3), _MAX_INTERVALS)
    # The first interval is split again, since in a survey it spans a childhood without onsets.
    shares = np.append(0.1 / count, np.arange(1, count) / count)
    inner = np.unique(np.quantile(onsets, shares, method="inverted_cdf"))
    return np.concatenate([[0.0], inner[inner < onsets.max()], [outcome.wait.max()]])


def fit_hazards(
    inputs: Floats,
    outcome: Outcome,
    knots: Floats,
    frailty: float,
    ridge: float = 0.1,
    start: Floats | None = None,
) -> HazardFit:
    wait, seen, r = outcome.wait, outcome.seen.astype(np.float64), frailty
    exposure = np.clip(wait[:, None] - knots[:-1], 0, np.diff(knots))
    count = exposure.shape[1]
    onsets = np.bincount(np.searchsorted(knots, wait) - 1, seen, count)
    observed = np.concatenate([onsets, seen @ inputs])
    penalty = np.append(np.zeros(count), np.full(inputs.shape[1], ridge))

    def likelihood(theta: Floats) -> float:
        u = exposure @ np.exp(theta[:count]) * np.exp(inputs @ theta[count:])
        spent = (1 / r + seen) @ np.log1p(r * u) if r else u.sum()
        return float(observed @ theta - spent - penalty @ theta**2 / 2)

    def newton_step(theta: Floats) -> tuple[Floats, float]:
        rates, relative = np.exp(theta[:count]), np.exp(inputs @ theta[count:])
        u = exposure @ rates * relative
        weight = (1 + r * seen) / (1 + r * u)
        by_interval, scaled = (
            (weight * relative) @ exposure * rates,
            inputs * (weight * relative)[:, None],
        )
        gradient = observed - np.append(by_interval, (weight * u) @ inputs) - penalty * theta
        cross = rates[:, None] * (exposure.T @ scaled)
        hessian = np.block(
            [[np.diag(by_interval), cross], [cross.T, (inputs.T * (weight * u)) @ inputs]]
        )
        if r:
            slopes = np.hstack([exposure * rates * relative[:, None], inputs * u[:, None]])
            hessian -= (slopes.T * (weight * r / (1 + r * u))) @ slopes
        step = np.linalg.solve(hessian + np.diag(penalty + 1e-9), gradient)
        return step, float(step @ gradient)

    plain = np.append(
        np.log(np.maximum(onsets, 1e-3) / exposure.sum(axis=0)), np.zeros(inputs.shape[1])
    )
    theta = plain if start is None else start
    best = likelihood(theta)
    with np.errstate(over="ignore", invalid="ignore"):  # an overlong step is simply halved
        for _ in range(50):
            step, promise = newton_step(theta)
            for _ in range(30):
                if (tried := likelihood(theta + step)) >= best:
                    theta, best = theta + step, tried
                    break
                step = step / 2
            if promise < 1e-2:
                break
    return HazardFit(knots, r, theta, best)
