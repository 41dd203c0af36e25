"""The Kaplan-Meier estimate, sorted once so that resamples are cheap."""

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats

JUST_BEFORE = 1e-9  # years to take off a time, to read a curve before its step there
_NOBODY = 1e-12  # stands for an empty risk set, which loses no one


class KaplanMeier:
    """Product-limit estimates from exactly dated onsets, assuming censoring unrelated to risk."""

    def __init__(self, wait: Floats, seen: Flags) -> None:
        self.times, self._slot = np.unique(wait, return_inverse=True)
        self._seen = seen

    def survival(self, weights: Floats | None = None) -> Floats:
        """The share still healthy just after each of `times`."""
        leaving, onsets = self._counts(weights)
        return _product_limit(onsets, _at_risk(leaving))

    def still_followed(self) -> Floats:
        """The share not yet censored just after each of `times`. At a tie, onsets come first."""
        leaving, onsets = self._counts(None)
        return _product_limit(leaving - onsets, _at_risk(leaving) - onsets)

    def at(self, curve: Floats, times: Floats | float) -> Floats:
        """Either curve, read at these times."""
        values: Floats = np.append(1.0, curve)[np.searchsorted(self.times, times, "right")]
        return values

    def _counts(self, weights: Floats | None) -> tuple[Floats, Floats]:
        if weights is None:
            weights = np.ones(len(self._seen))
        leaving = np.bincount(self._slot, weights, len(self.times))
        onsets = np.bincount(self._slot, weights * self._seen, len(self.times))
        return np.asarray(leaving, np.float64), np.asarray(onsets, np.float64)


def _at_risk(leaving: Floats) -> Floats:
    return np.cumsum(leaving[::-1])[::-1]


def _product_limit(lost: Floats, among: Floats) -> Floats:
    return np.asarray(np.cumprod(1 - lost / np.maximum(among, _NOBODY)))
