"""The Kaplan-Meier estimate, sorted once so that resamples are cheap."""

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats


class KaplanMeier:
    def __init__(self, wait: Floats, seen: Flags) -> None:
        self.times, self._slot = np.unique(wait, return_inverse=True)
        self._seen = seen

    def survival(self, weights: Floats | None = None, *, of_censoring: bool = False) -> Floats:
        """The share still healthy (or still followed) just after each of `times`."""
        weights = np.ones(len(self._seen)) if weights is None else weights
        leaving = np.bincount(self._slot, weights, len(self.times))
        onsets = np.bincount(self._slot, weights * self._seen, len(self.times))
        at_risk = np.cumsum(leaving[::-1])[::-1]
        # At a tie, onsets come first.
        lost, among = (leaving - onsets, at_risk - onsets) if of_censoring else (onsets, at_risk)
        return np.cumprod(1 - lost / np.maximum(among, 1e-12))

    def at(self, curve: Floats, times: Floats | float) -> Floats:
        """A curve from `survival`, read at these times."""
        values: Floats = np.append(1.0, curve)[np.searchsorted(self.times, times, "right")]
        return values
