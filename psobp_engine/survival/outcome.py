"""What happened to each person, and when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints

_WAIT_PLACES = 6  # half a minute. Rounding lets equal waits tie, whatever ages they came from
_AT_ONCE = 1e-12  # years: stands for a wait of 0, whose logarithm is not finite


@dataclass(frozen=True)
class Outcome:
    """An onset came after `last_healthy` and by `end`. Where the two are equal it is dated exactly.

    For someone without an onset, both are the age last seen.
    """

    start: Floats  # the age from which time runs: the exam age in a follow-up table, else 0
    last_healthy: Floats
    end: Floats
    seen: Flags  # whether an onset was found

    @staticmethod
    def exact(start: Floats, end: Floats, seen: Flags) -> Outcome:
        return Outcome(start=start, last_healthy=end, end=end, seen=seen)

    @staticmethod
    def joined(parts: Sequence[Outcome]) -> Outcome:
        return Outcome(
            start=np.concatenate([part.start for part in parts]),
            last_healthy=np.concatenate([part.last_healthy for part in parts]),
            end=np.concatenate([part.end for part in parts]),
            seen=np.concatenate([part.seen for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.end)

    @property
    def wait(self) -> Floats:
        return np.round(self.end - self.start, _WAIT_PLACES)

    @property
    def healthy_wait(self) -> Floats:
        return np.round(self.last_healthy - self.start, _WAIT_PLACES)

    @property
    def middle_wait(self) -> Floats:
        """A rough date for each onset: for scaling, starting values and choosing horizons."""
        return (self.healthy_wait + self.wait) / 2

    @property
    def log_bounds(self) -> tuple[Floats, Floats]:
        return np.log(np.maximum(self.healthy_wait, _AT_ONCE)), np.log(self.wait)

    @property
    def between_visits(self) -> Flags:
        """The onsets that are known only as intervals."""
        return self.seen & (self.healthy_wait < self.wait)

    @property
    def onsets(self) -> int:
        return int(self.seen.sum())

    def take(self, rows: Ints | Flags) -> Outcome:
        return Outcome(
            start=self.start[rows],
            last_healthy=self.last_healthy[rows],
            end=self.end[rows],
            seen=self.seen[rows],
        )

    def healthy_for(self, years: Floats) -> Outcome:
        """The same onsets, each known only to have come more than `years` after the start."""
        return replace(self, last_healthy=np.where(self.seen, self.start + years, self.end))

    def at_visits(self, healthy_wait: Floats, wait: Floats) -> Outcome:
        """The same people, with their last two visits at these times from the start."""
        return replace(self, last_healthy=self.start + healthy_wait, end=self.start + wait)
