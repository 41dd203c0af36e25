"""A column's distinct numbers, with how many rows hold each."""

from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Tally:
    values: Floats  # rising
    counts: Ints

    @staticmethod
    def of(values: Floats, counts: Ints) -> Tally:
        """From values that may repeat, be NaN, or be held by no row."""
        held = ~np.isnan(values) & (counts > 0)
        distinct, places = np.unique(values[held], return_inverse=True)
        return Tally(distinct, np.bincount(places, counts[held]).astype(np.int64))

    @property
    def distinct(self) -> int:
        return len(self.values)

    @property
    def rows(self) -> int:
        return int(self.counts.sum())

    @property
    def lowest(self) -> float:
        return float(self.values[0])

    @property
    def highest(self) -> float:
        return float(self.values[-1])

    @property
    def is_whole(self) -> bool:
        return bool(np.all(self.values == np.round(self.values)))

    def where(self, kept: Flags) -> Tally:
        return Tally(self.values[kept], self.counts[kept])

    def without(self, values: list[float]) -> Tally:
        return self.where(~np.isin(self.values, values))

    def rows_at(self, value: float) -> int:
        return self.rows_between(value, value)

    def rows_between(self, low: float, high: float) -> int:
        return int(self.counts[(low <= self.values) & (self.values <= high)].sum())

    def quantile(self, share: float) -> float:
        """The lowest value that this share of the rows do not exceed."""
        return float(self.values[np.searchsorted(self.counts.cumsum(), share * self.rows)])
