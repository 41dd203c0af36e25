"""Whether paired differences are more than chance."""

import numpy as np

from psobp_engine.model.figures import Z_95, Estimate
from psobp_engine.runtime.arrays import Floats, Ints

_LEVEL = 0.05


def differs_from_zero(differences: Floats) -> bool:
    return len(differences) > 1 and p_value(differences) < _LEVEL


def p_value(differences: Floats) -> float:
    """Student's two-sided test of a mean of zero. It assumes independent, normal differences."""
    import mpmath  # SciPy would add a tenth to the bundle

    freedom = len(differences) - 1
    squares = float(differences @ differences)
    if not squares:
        return 1.0
    # This share is freedom / (freedom + t²).
    unexplained = min(len(differences) * float(differences.var()) / squares, 1.0)
    return float(mpmath.betainc(freedom / 2, 0.5, 0, unexplained, regularized=True))


def mean_over_people(values: Floats, person: Ints) -> Estimate:
    """The rows' mean with its normal interval. People are independent, but not one's own rows."""
    mean = float(values.mean())
    deviations = np.bincount(person, values - mean)
    margin = Z_95 * float(deviations @ deviations) ** 0.5 / len(values)
    return Estimate(value=mean, low=mean - margin, high=mean + margin)
