"""Each held-out row's whole forecast, from which its risk at any time can be read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.model.predictor import QUANTILES
from psobp_engine.model.spreads import Spread
from psobp_engine.runtime.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Distributions:
    """Each row's score, and the spread of the fit that gave it. Time runs from the row's start."""

    score: Floats
    fit: Ints  # for each row, a place among the spreads
    spreads: tuple[Spread, ...]

    @staticmethod
    def of(score: Floats, spread: Spread) -> Distributions:
        return Distributions(score, np.zeros(len(score), np.int64), (spread,))

    @staticmethod
    def joined(parts: Sequence[Distributions]) -> Distributions:
        spreads: list[Spread] = []
        fits = []
        for part in parts:
            fits.append(part.fit + len(spreads))
            spreads += part.spreads
        score = np.concatenate([part.score for part in parts])
        return Distributions(score, np.concatenate(fits), tuple(spreads))

    def take(self, rows: Ints | Flags) -> Distributions:
        return replace(self, score=self.score[rows], fit=self.fit[rows])

    def risks(self, time: float) -> Floats:
        """The chance of an onset by `time`, for someone who lives that long."""
        return 1 - self._by_fit(lambda spread, score: spread.survival(score, time))

    def times(self) -> Floats:
        """[row, quantile]: the median within its 80% range. Infinite beyond the follow-up."""
        return np.column_stack([self._time_at(1 - quantile) for quantile in QUANTILES])

    def _time_at(self, survival: float) -> Floats:
        return self._by_fit(lambda spread, score: spread.time_at(score, survival))

    def _by_fit(self, read: Callable[[Spread, Floats], Floats]) -> Floats:
        values = np.empty(len(self.score))
        for at, spread in enumerate(self.spreads):
            rows = self.fit == at
            values[rows] = read(spread, self.score[rows])
        return values
