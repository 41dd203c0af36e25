"""Whether the best of many splits of the rows resolves more conflict than chance would.

A probe is the decision with its rows shuffled, so whatever a split gains on a probe is chance.
Rows come in random order, so shifting the decision along them is as good as a shuffle, and one
pass over the rows judges a whole batch of probes.
"""

import numpy as np

from psobp_engine.roughsets.splits import SHIFTS, ChanceGain, Splits
from psobp_engine.runtime.arrays import Floats, Singles
from psobp_engine.runtime.control import Control

_PROBES = 255  # with the real decision, that makes whole batches
_MAX_MATCHING_PROBES = 2  # noise then passes a test 3 times in 256, or about once in 85

# In standard scores. The probes' best scores have a spread of 1 at most, so if none of the first
# batch comes this close to the real one, later ones will not match it.
_SURE_LEAD = 3.5
_TIE = 1e-3  # scores this close differ only by rounding
_ROUNDING_SHARE = 1e-3  # a spread below this share of a gain's size is only rounding error
_ROUNDING_FLOOR = 1e-12
_MAX_CENTRED_VARIATION = 2**0.5  # that of χ² with one degree of freedom


def best_beyond_chance(
    splits: Splits,
    decision: Floats,
    rng: np.random.Generator,
    control: Control,
    credit: Floats | float = 1,
) -> int | None:
    """The best split, if it beats the best split of nearly every probe.

    This is a permutation test of the largest score, which allows for the number of splits. It
    assumes that rows are independent, and in random order. Probing stops once the verdict is sure.
    `credit` is the share of each split's real gain that counts.
    """
    decision = decision - decision.mean(axis=0)
    scale = _Scale(splits.chance_gain(decision))
    first_batch = splits.gains(decision)
    scores = scale.scores(first_batch[:, 0].astype(np.float64) * credit)
    best = int(scores.argmax())
    if scores[best] == -np.inf:
        return None

    probes = first_batch[:, 1:]
    if not _probes_that_reach(probes, scale.gains_at(scores[best] - _SURE_LEAD)):
        return best
    to_match = scale.gains_at(scores[best] - _TIE)
    matching = _probes_that_reach(probes, to_match)
    for _ in range(_PROBES // SHIFTS):
        if matching > _MAX_MATCHING_PROBES:
            break
        control.checkpoint()
        shuffled = decision.take(rng.permutation(len(decision)), axis=0)
        matching += _probes_that_reach(splits.gains(shuffled), to_match)
    return best if matching <= _MAX_MATCHING_PROBES else None


def _probes_that_reach(gains: Singles, needed: Floats) -> int:
    """On how many probes some split gains what it needs. `gains` is [split, probe]."""
    reached = gains >= needed[:, np.newaxis]
    return int(np.count_nonzero(reached.any(axis=0)))


class _Scale:
    """Puts the gains of splits with few and with many classes on one scale, of standard scores.

    A gain by chance is nearly a multiple of χ², whose cube root is nearly normal (Wilson and
    Hilferty's approximation). Probes are scored alike, so a poor fit costs power, not validity.
    """

    def __init__(self, chance: ChanceGain) -> None:
        self._varies = chance.spread > _ROUNDING_SHARE * chance.size + _ROUNDING_FLOOR
        self._varies &= chance.size > _ROUNDING_FLOOR
        self._size = np.where(self._varies, chance.size, 1)
        # Two partitions that overlap gain less together than apart. To lose less is no evidence.
        self._mean = np.maximum(chance.mean, 0)
        variation = np.where(self._varies, chance.spread, 1) / self._size
        self._root_spread = variation / 3
        self._root_mean = 1 - self._root_spread * np.minimum(variation, _MAX_CENTRED_VARIATION) / 3

    def scores(self, gains: Floats) -> Floats:
        """Each split's score; minus infinity where shuffling changes nothing."""
        roots = np.cbrt(1 + (gains - self._mean) / self._size)
        return np.where(self._varies, (roots - self._root_mean) / self._root_spread, -np.inf)

    def gains_at(self, score: float) -> Floats:
        """The gain at which each split would have this score."""
        roots = self._root_mean + score * self._root_spread
        return np.where(self._varies, self._mean + (roots**3 - 1) * self._size, np.inf)
