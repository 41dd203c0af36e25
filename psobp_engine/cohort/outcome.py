"""What happened to each person, and when."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Outcome:
    start: Floats  # the age from which time runs: the exam age in a follow-up table, else 0
    end: Floats  # the age at onset, or else the age last seen healthy
    seen: Flags  # whether the onset was seen

    @staticmethod
    def joined(parts: Sequence["Outcome"]) -> "Outcome":
        return Outcome(
            start=np.concatenate([part.start for part in parts]),
            end=np.concatenate([part.end for part in parts]),
            seen=np.concatenate([part.seen for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.end)

    @property
    def wait(self) -> Floats:
        return self.end - self.start

    @property
    def onsets(self) -> int:
        return int(self.seen.sum())

    def take(self, rows: Ints | Flags) -> "Outcome":
        return Outcome(start=self.start[rows], end=self.end[rows], seen=self.seen[rows])
