"""Choose how much each recipe counts, from its outputs on rows that it did not learn from."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats, Singles
from psobp_engine.runtime.sampling import evenly
from psobp_engine.survival.outcome import Outcome
from psobp_engine.training.scale import Scale

_PICKS = 6  # more would fit the noise in the held-out rows
_ROWS = 20_000  # enough to tell recipes apart
_REDUCT_MAY_COST = 1.004  # in squared error, so 0.2% of RMSE


class HeldOutLoss:
    """The training loss on held-out rows."""

    def __init__(self, outcome: Outcome, scale: Scale, weights: Sequence[Singles]) -> None:
        self._rows = np.arange(len(outcome))[evenly(len(outcome), _ROWS)]
        self._targets = scale.targets(outcome.take(self._rows))
        self._objective = scale.objective
        self._weights = weights

    def of(self, outputs: Floats) -> Floats:
        """For each row of `outputs`, which is [candidate, held-out row]."""
        return self._objective.comparable_losses(
            outputs[:, self._rows], self._targets, self._weights
        )


class Blend(NamedTuple):
    shares: Floats  # of each recipe
    loss: float


class Blends(NamedTuple):
    of_reduct: Blend
    of_rival: Blend

    @property
    def reduct_suffices(self) -> bool:
        return self.of_reduct.loss <= self.of_rival.loss * _REDUCT_MAY_COST

    @property
    def shares(self) -> Floats:
        """Each recipe's: among the reduct's recipes alone, unless that costs accuracy."""
        return self.of_reduct.shares if self.reduct_suffices else self.of_rival.shares


def choose_blends(outputs: Floats, reduced: Flags, loss: HeldOutLoss) -> Blends:
    """`outputs` are [recipe, held-out row], and `reduced` marks the reduct's recipes."""
    return Blends(_blend(outputs, reduced, loss), _blend(outputs, ~reduced, loss))


def _blend(outputs: Floats, allowed: Flags, loss: HeldOutLoss) -> Blend:
    """Greedy selection with replacement (Caruana and others, 2004), kept at its best step."""
    candidates = np.flatnonzero(allowed)
    counts = np.zeros(len(outputs))
    total = np.zeros(outputs.shape[1])
    best = Blend(counts, np.inf)
    if not len(candidates):
        return best
    for picks in range(1, _PICKS + 1):
        losses = loss.of((total + outputs[candidates]) / picks)
        pick = candidates[losses.argmin()]
        counts[pick] += 1
        total += outputs[pick]
        if picks == 1 or losses.min() < best.loss:
            best = Blend(counts / picks, float(losses.min()))
    return best
