"""Cuts of one number column. Cuts are midpoints, and intervals close on the left."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints

_FEW = 10


@dataclass(frozen=True)
class Cuts:
    points: tuple[float, ...]
    exact: tuple[float, ...] = ()  # the value in each interval, where each holds just one

    def apply(self, values: Floats) -> Ints:
        return np.searchsorted(self.points, values, "right")

    def intervals(self) -> list[str]:
        if self.exact:
            return [f"{value:g}" for value in self.exact]
        edges = ["*", *(f"{point:.6g}" for point in self.points), "*"]
        return [f"[{low}, {high})" for low, high in pairwise(edges)]


def few_values(values: Floats) -> Cuts | None:
    """Codes such as 1 to 5, and any two-valued column, are left as they are."""
    if len(np.unique(values[:1000])) > _FEW:
        return None
    distinct = np.unique(values)
    if len(distinct) > 2 and (
        len(distinct) > _FEW or (distinct % 1).any() or np.ptp(distinct) >= _FEW
    ):
        return None
    return Cuts(tuple(((distinct[:-1] + distinct[1:]) / 2).tolist()), tuple(distinct.tolist()))


def equal_frequency(values: Floats, bins: int) -> Cuts:
    """Cuts nearest to equal shares. Equal values are never split."""
    distinct, counts = np.unique(values, return_counts=True)
    below = np.cumsum(counts)[:-1]
    shares = np.arange(1, bins) * len(values) / bins
    gaps = sorted({int(np.abs(below - share).argmin()) for share in shares if len(below)})
    return Cuts(tuple(float(distinct[gap] + distinct[gap + 1]) / 2 for gap in gaps))


def entropy(values: Floats, decision: Ints) -> Cuts:
    """Fayyad and Irani: split where entropy falls most, while the fall pays for its description."""
    distinct, slot = np.unique(values, return_inverse=True)
    classes = int(decision.max()) + 1
    counts = np.bincount(slot * classes + decision, minlength=len(distinct) * classes)
    running = np.vstack([np.zeros(classes), np.cumsum(counts.reshape(-1, classes), axis=0)])
    points, pending = [], [(0, len(distinct))]
    while pending:
        low, high = pending.pop()
        if high - low > 1 and (gap := _best_split(running[low + 1 : high + 1] - running[low])):
            points.append(float(distinct[low + gap - 1] + distinct[low + gap]) / 2)
            pending += [(low, low + gap), (low + gap, high)]
    return Cuts(tuple(sorted(points)))


def _best_split(running: Floats) -> int | None:
    """How many distinct values go left, given the running count of each class."""
    whole, left = running[-1], running[:-1]
    rows, right = whole.sum(), whole - left
    mixed = (left.sum(axis=1) * _bits(left) + right.sum(axis=1) * _bits(right)) / rows
    best = int(mixed.argmin())
    kinds, left_kinds, right_kinds = map(np.count_nonzero, (whole, left[best], right[best]))
    saved = kinds * _bits(whole) - left_kinds * _bits(left[best]) - right_kinds * _bits(right[best])
    cost = (np.log2(rows - 1) + np.log2(3.0**kinds - 2) - saved) / rows
    return best + 1 if _bits(whole) - mixed[best] > cost else None


def _bits(counts: Floats) -> Floats:
    shares = counts / counts.sum(axis=-1, keepdims=True)
    bits: Floats = -(shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1)
    return bits
