"""A natural cubic spline in log time: smooth between its knots, and straight beyond them."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Floats

_FEWEST_KNOTS = 3  # that allow a bend


@dataclass(frozen=True)
class Spline:
    """Its terms are 1, x, and one bend for each inner knot (Royston and Parmar, 2002)."""

    knots: Floats

    @property
    def size(self) -> int:
        return 2 + len(self._inner_knots)

    def terms(self, x: Floats) -> Floats:
        """[point, term]."""
        first = self.knots[0]
        last = self.knots[-1]
        inside = np.clip(x, first, last)
        # Past the last knot each cube is large and they cancel, so go on along the tangent.
        beyond = np.maximum(x - last, 0) * self._bends(np.array([last]), derivative=1)
        return np.vstack([np.ones(len(x)), x - first, self._bends(inside, 0) + beyond]).T

    def slopes(self, x: Floats) -> Floats:
        """The terms' derivatives, for points within the knots."""
        return np.vstack([np.zeros(len(x)), np.ones(len(x)), self._bends(x, derivative=1)]).T

    def roughness(self, points: Floats) -> Floats:
        """The matrix of the quadratic form `∫ s''(x)² dx`, summed over evenly spaced points."""
        curvature = np.vstack([np.zeros((2, len(points))), self._bends(points, derivative=2)])
        return np.asarray(curvature @ curvature.T * np.ptp(points) / len(points))

    @property
    def _inner_knots(self) -> Floats:
        return self.knots[1:-1] if len(self.knots) >= _FEWEST_KNOTS else self.knots[:0]

    def _bends(self, x: Floats, derivative: int) -> Floats:
        """[bend, point]."""
        inner = self._inner_knots[:, None]
        if not len(inner):
            return np.empty((0, len(x)))
        first = self.knots[0]
        last = self.knots[-1]
        share_left = (last - inner) / (last - first)
        from_inner = _cube(np.maximum(x - inner, 0), derivative)
        return np.asarray(from_inner - share_left * _cube(x - first, derivative))


def _cube(x: Floats, derivative: int) -> Floats:
    if derivative == 0:
        return x * x * x
    return 3 * x * x if derivative == 1 else 6 * x
