"""Choose how much each recipe counts, from its outputs on rows that it did not learn from."""

import numpy as np

from psobp_engine.runtime.arrays import Flags, Floats

_PICKS = 6
_ROWS = 20_000


class Judge:
    """The training loss on held-out rows. A censored loss is taken at one scale for all."""

    def __init__(self, target: Floats, seen: Flags, log_scale: float | None) -> None:
        self._every = slice(None, None, -(-len(target) // _ROWS))
        self._target, self._seen, self._log_scale = (
            target[self._every],
            seen[self._every],
            log_scale,
        )

    def losses(self, outputs: Floats) -> Floats:
        """For each row of `outputs`, in units of squared error."""
        error = self._target - outputs[:, self._every]
        if self._log_scale is None:
            return np.asarray((error**2).mean(axis=1))
        z = error * np.exp(-self._log_scale)
        softplus = np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z)))
        return np.asarray(np.exp(2 * ((1 + self._seen) * softplus - self._seen * z).mean(axis=1)))


def blend(outputs: Floats, judge: Judge) -> tuple[Floats, float]:
    """Shares for the rows of `outputs`, and their loss: greedy selection with replacement."""
    counts, total = np.zeros(len(outputs)), np.zeros(outputs.shape[1])
    best = counts, np.inf
    for picks in range(1, _PICKS + 1):
        losses = judge.losses((total + outputs) / picks)
        pick = int(losses.argmin())
        counts[pick] += 1
        total += outputs[pick]
        if losses[pick] < best[1] or picks == 1:
            best = counts / picks, float(losses[pick])
    return best
