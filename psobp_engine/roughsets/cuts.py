"""Cuts of one number column. Cuts are midpoints, and intervals close on the left."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from psobp_engine.roughsets.partitions import code_count, decision_counts
from psobp_engine.runtime.arrays import Floats, Ints

_MAX_CODES = 10  # the steps of a questionnaire's scale, such as 1 to 10
_PREVIEW_ROWS = 50  # these show that a column is no code, without sorting all of it
_MAX_COMPARED_POINTS = 20  # up to here, a pass for each point is quicker than a search for each row


@dataclass(frozen=True)
class Cuts:
    """The points, in rising order, at which a column is cut into intervals."""

    points: tuple[float, ...]
    exact: tuple[float, ...] = ()  # the value in each interval, where each holds just one

    def apply(self, values: Floats) -> Ints:
        """The number of each value's interval."""
        if len(self.points) > _MAX_COMPARED_POINTS:
            return np.searchsorted(self.points, values, "right")
        interval = np.full(len(values), len(self.points), np.int8)
        for point in self.points:
            interval -= values < point
        return interval.astype(np.int64)

    def intervals(self) -> list[str]:
        """The name of each interval, with * for an open end, as ROSETTA writes it."""
        if self.exact:
            return [f"{value:g}" for value in self.exact]
        edges = ["*", *(f"{point:.6g}" for point in self.points), "*"]
        return [f"[{low}, {high})" for low, high in pairwise(edges)]


def cut_before(ordered: Floats, place: int) -> float:
    """The point midway between the value at `place` and the one before it."""
    return float(ordered[place - 1] + ordered[place]) / 2


def few_values(values: Floats) -> Cuts | None:
    """Codes such as 1 to 5, and any two-valued column, are left as they are. Else None."""
    if len(set(values[:_PREVIEW_ROWS].tolist())) > _MAX_CODES:
        return None
    distinct = np.unique(values)
    if len(distinct) > 2 and not _are_codes(distinct):
        return None
    points = tuple(cut_before(distinct, place) for place in range(1, len(distinct)))
    return Cuts(points, exact=tuple(distinct.tolist()))


def _are_codes(distinct: Floats) -> bool:
    """Whether these are a few whole numbers, close together."""
    if len(distinct) > _MAX_CODES:
        return False
    has_fractions = (distinct % 1).any()
    return not has_fractions and bool(np.ptp(distinct) < _MAX_CODES)


def equal_frequency(values: Floats, bins: int) -> Cuts:
    """Cuts nearest to equal shares. Equal values are never split, so there may be fewer bins."""
    ordered = np.sort(values)
    gaps = np.flatnonzero(ordered[:-1] < ordered[1:]) + 1  # each by the number of rows below it
    if not len(gaps):
        return Cuts(())
    wanted = np.arange(1, bins)[:, np.newaxis] * len(values) / bins
    nearest = gaps[np.abs(gaps - wanted).argmin(axis=1)]
    return Cuts(tuple(cut_before(ordered, gap) for gap in sorted(set(nearest.tolist()))))


def entropy(values: Floats, decision: Ints) -> Cuts:
    """Split where the decision's entropy falls most, while the fall pays for its description.

    The decisions are taken as unordered classes. Fayyad and Irani (1993), "Multi-interval
    discretization of continuous-valued attributes for classification learning".
    """
    distinct, place_of_row = np.unique(values, return_inverse=True)
    classes = code_count(decision)
    counts = decision_counts(place_of_row, decision, classes)
    # [place, class]: the rows whose value is below the distinct value at that place.
    counts_below = np.vstack([np.zeros(classes), np.cumsum(counts, axis=0)])
    points = []
    pending = [range(len(distinct))]
    while pending:
        places = pending.pop()
        if len(places) < 2:
            continue
        running = counts_below[places.start + 1 : places.stop + 1] - counts_below[places.start]
        going_left = _best_split(running)
        if going_left is not None:
            points.append(cut_before(distinct, places[going_left]))
            pending.append(places[:going_left])
            pending.append(places[going_left:])
    return Cuts(tuple(sorted(points)))


def _best_split(running: Floats) -> int | None:
    """How many distinct values go left, given the running count of each class. None: no split."""
    whole = running[-1]
    left = running[:-1]
    right = whole - left
    left_bits = left.sum(axis=1) * _entropy_of(left)
    right_bits = right.sum(axis=1) * _entropy_of(right)
    entropy_after = (left_bits + right_bits) / whole.sum()
    best = int(entropy_after.argmin())
    gain = _entropy_of(whole) - entropy_after[best]
    if gain > _description_cost(whole, left[best], right[best]):
        return best + 1
    return None


def _description_cost(whole: Floats, left: Floats, right: Floats) -> Floats:
    """The bits a row that a split must gain, by the minimum description length principle."""
    rows = whole.sum()
    classes = np.count_nonzero(whole)
    saved = (
        classes * _entropy_of(whole)
        - np.count_nonzero(left) * _entropy_of(left)
        - np.count_nonzero(right) * _entropy_of(right)
    )
    cost: Floats = (np.log2(rows - 1) + np.log2(3.0**classes - 2) - saved) / rows
    return cost


def _entropy_of(counts: Floats) -> Floats:
    """The entropy in bits of class counts, which run along the last axis."""
    shares = counts / counts.sum(axis=-1, keepdims=True)
    logarithms = np.log2(np.where(shares > 0, shares, 1))  # an absent class adds nothing
    bits: Floats = -(shares * logarithms).sum(axis=-1)
    return bits
