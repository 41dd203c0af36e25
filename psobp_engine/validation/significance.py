"""Whether a few paired differences are more than chance."""

from psobp_engine.runtime.arrays import Floats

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
