"""Turnbull's estimate of the share still healthy. With exact dates it is Kaplan and Meier's."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.sampling import evenly
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.regression import CurveFitter

# Each pass fits the scatter of visit dates more closely, long after the shares at the rounds have
# settled. So few are made.
_PASSES = 10
_EVEN_CELLS = 200  # between visits, so that the curve can be read there
_START_ROWS = 10_000  # enough for the smooth curve that the passes start from
_NOBODY = 1e-12


class StatusWeights(NamedTuple):
    """[row, time]: how much each row counts as having had the onset by then, and as healthy."""

    onset: Floats
    healthy: Floats


class OnsetCells(NamedTuple):
    """The first and the last cell of time in which each row's onset can lie.

    Cell k ends at the k-th of the times. For a row without an onset, `last` means nothing.
    """

    first: Ints
    last: Ints


def cells_of(outcome: Outcome, times: Floats) -> OnsetCells:
    """`times` are sorted, and hold every bound."""
    last = np.searchsorted(times, outcome.wait)
    is_exact = outcome.seen & ~outcome.between_visits
    first = np.where(is_exact, last, np.searchsorted(times, outcome.healthy_wait) + 1)
    return OnsetCells(first, last)


class Turnbull:
    """The self-consistent estimate (Turnbull, 1976), assuming visits unrelated to risk.

    Each pass shares every onset among the cells of its interval by the present estimate, and takes
    the product-limit estimate of the result. The data cannot say when between two rounds the onsets
    came. There the estimate keeps the shape of the smooth curve that it starts from.
    """

    def __init__(
        self, outcome: Outcome, read_at: Sequence[float] = (), passes: int = _PASSES
    ) -> None:
        """`read_at` are times at which the estimate should be exact, not a step behind."""
        self._outcome = outcome
        self._vague = outcome.between_visits
        self.times = _all_times(outcome, read_at)
        self._cells = cells_of(outcome, self.times)
        self._exact_onsets = self._count(self._cells.last[outcome.seen & ~self._vague])
        self._leaving_healthy = self._count(self._cells.last[~outcome.seen])
        if not self._vague.any():
            self._take_onsets(self._exact_onsets)
            return
        self.survival = _smooth_survival(outcome, self.times)
        for _ in range(passes):
            self._take_onsets(self._exact_onsets + self._shared_onsets())

    def at(self, times: Floats | float) -> Floats:
        """The share still healthy just after these times."""
        shares: Floats = self._before[np.searchsorted(self.times, times, "right")]
        return shares

    def around_onsets(self) -> tuple[Floats, Floats]:
        """The share still healthy just before each row's onset can have come, and just after."""
        after = np.where(self._outcome.seen, self.survival[self._cells.last], 0)
        return self._before[self._cells.first], after

    def status(self, times: Sequence[float]) -> StatusWeights:
        """Those who were followed long enough stand in for the rest, as in Graf and others (1999).

        With exact dates the weights are one over the chance of not having left. An onset whose
        interval spans the time counts partly each way, by this estimate and by no model's.
        """
        outcome = self._outcome
        first, last = self._cells
        rows = len(outcome)
        before, after = self.around_onsets()
        chance = np.maximum(before - after, _NOBODY)
        stands_for = rows * self._before[:-1] / np.maximum(self._at_risk, _NOBODY)
        weighted_masses = np.append(0, np.cumsum(self._masses * stands_for))
        onset = np.empty((rows, len(times)))
        healthy = np.empty((rows, len(times)))
        for at, time in enumerate(times):
            passed = np.searchsorted(self.times, time, "right")  # cells
            by_then = weighted_masses[np.minimum(last + 1, passed)] - weighted_masses[first]
            onset[:, at] = np.where(outcome.seen & (first < passed), by_then / chance, 0)
            later = np.clip((self._before[passed] - after) / chance, 0, 1)
            known_healthy = np.where(outcome.seen, later, outcome.wait >= time)
            share = self._before[passed] / max(known_healthy.sum(), _NOBODY)
            healthy[:, at] = known_healthy * rows * share
        return StatusWeights(onset, healthy)

    @property
    def _before(self) -> Floats:
        """The share still healthy as each cell begins, and after the last."""
        return np.append(1.0, self.survival)

    @property
    def _masses(self) -> Floats:
        return -np.diff(self._before)

    def _count(self, cells: Ints, weights: Floats | None = None) -> Floats:
        counts = np.bincount(cells, weights, minlength=len(self.times) + 1)
        return np.asarray(counts[: len(self.times)], np.float64)

    def _shared_onsets(self) -> Floats:
        """How many of the onsets between visits fall in each cell, by the present estimate."""
        first = self._cells.first[self._vague]
        last = self._cells.last[self._vague]
        share = 1 / np.maximum(self._before[first] - self.survival[last], _NOBODY)
        covering = np.cumsum(self._count(first, share) - self._count(last + 1, share))
        return np.asarray(np.maximum(covering, 0) * self._masses)

    def _take_onsets(self, onsets: Floats) -> None:
        self._at_risk = np.cumsum((onsets + self._leaving_healthy)[::-1])[::-1]
        hazards = onsets / np.maximum(self._at_risk, _NOBODY)
        self.survival = np.asarray(np.cumprod(1 - hazards))


def still_followed(outcome: Outcome) -> Turnbull:
    """The share who would still be in the study, had none had the onset: reverse Kaplan-Meier."""
    return Turnbull(Outcome.exact(outcome.start, outcome.end, ~outcome.seen))


def _all_times(outcome: Outcome, read_at: Sequence[float]) -> Floats:
    if not outcome.between_visits.any():
        return np.unique(outcome.wait)
    even = np.linspace(0, outcome.wait.max(), _EVEN_CELLS + 1)
    return np.unique(np.concatenate([outcome.healthy_wait, outcome.wait, even, read_at]))


def _smooth_survival(outcome: Outcome, times: Floats) -> Floats:
    rows = np.arange(len(outcome))[evenly(len(outcome), _START_ROWS)]
    cumulative = CurveFitter(outcome.take(rows)).fit().cumulative(times)
    return np.exp(-np.maximum.accumulate(cumulative))  # a dip would give a cell a negative share
