"""What comes of acting on everyone whose risk reaches a threshold."""

import numpy as np

from psobp_engine.runtime.arrays import Floats
from psobp_engine.validation.status import Status


class Thresholds:
    """Each method takes thresholds as risks, and gives a share for each."""

    def __init__(self, risk: Floats, status: Status) -> None:
        order = np.argsort(risk)
        total = status.onset.sum() + status.healthy.sum()
        self._risks = risk[order]
        self._onsets_from = _sums_from(status.onset[order]) / total
        self._healthy_from = _sums_from(status.healthy[order]) / total

    @property
    def overall_risk(self) -> float:
        return float(self._onsets_from[0])

    def recalled(self, thresholds: Floats) -> Floats:
        return 1 - np.searchsorted(self._risks, thresholds) / len(self._risks)

    def sensitivity(self, thresholds: Floats) -> Floats:
        """The share of the onsets by the horizon that are among those recalled."""
        return self._above(self._onsets_from, thresholds) / self.overall_risk

    def false_alarms(self, thresholds: Floats) -> Floats:
        """The share of those still healthy at the horizon who are recalled: 1 - specificity."""
        return self._above(self._healthy_from, thresholds) / float(self._healthy_from[0])

    def net_benefit(self, thresholds: Floats) -> Floats:
        """Onsets found per person, less needless recalls at the threshold's odds.

        Vickers and Elkin (2006).
        """
        found = self._above(self._onsets_from, thresholds)
        needless = self._above(self._healthy_from, thresholds)
        return found - needless * thresholds / (1 - thresholds)

    def net_benefit_of_everyone(self, thresholds: Floats) -> Floats:
        return self.overall_risk - (1 - self.overall_risk) * thresholds / (1 - thresholds)

    def _above(self, sums: Floats, thresholds: Floats) -> Floats:
        return sums[np.searchsorted(self._risks, thresholds)]


def _sums_from(values: Floats) -> Floats:
    """The sum from each place to the end, then 0."""
    return np.append(np.cumsum(values[::-1])[::-1], 0.0)
