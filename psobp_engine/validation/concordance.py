"""Harrell's C index, in time n log n."""

from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.compiling import inlined, kernel
from psobp_engine.survival.outcome import Outcome
from psobp_engine.survival.turnbull import OnsetCells, cells_of


class Concordance:
    """Of the pairs whose order of onset is known, the share in which the sooner has more risk.

    The order is known where one person was seen healthy at or after the other's onset was found.
    """

    def __init__(self, outcome: Outcome, rank: Ints) -> None:
        """`rank` numbers the distinct risks from 0, lowest first."""
        cells = cells_of(outcome, np.unique(np.append(outcome.healthy_wait, outcome.wait)))
        onsets = np.flatnonzero(outcome.seen)
        self._sooner = onsets[np.argsort(-cells.last[onsets], kind="stable")]
        self._later = np.argsort(-cells.first, kind="stable")
        self._cells = cells
        self._rank = rank
        self._ranks = int(rank.max()) + 1

    def index(self, weights: Floats) -> Floats:
        """For each resample of `weights`, which are [row, resample]."""
        resamples = weights.shape[1]
        tree = np.zeros((self._ranks + 1, resamples))
        sums = _Sums(*np.zeros((len(_Sums._fields), resamples)))
        weights = np.ascontiguousarray(weights)
        _count_pairs(self._cells, self._sooner, self._later, self._rank, weights, tree, sums)
        return sums.agreeing / sums.pairs


class _Sums(NamedTuple):
    """Of weights. Each has one entry for each resample."""

    agreeing: Floats
    pairs: Floats
    outlasting: Floats  # the rows known to outlast the current onset
    below: Floats  # those of them with less risk, and again with no more


@inlined
def _add_row(total: Floats, weights: Floats) -> None:
    for resample in range(len(total)):
        total[resample] += weights[resample]


@inlined
def _enter(tree: Floats, rank: int, weights: Floats) -> None:
    """`tree` is a Fenwick tree of weights by rank, for each resample."""
    node = rank + 1
    while node < len(tree):
        _add_row(tree[node], weights)
        node += node & -node


@inlined
def _add_below(total: Floats, tree: Floats, rank: int) -> None:
    while rank > 0:
        _add_row(total, tree[rank])
        rank &= rank - 1


@kernel
def _count_pairs(
    cells: OnsetCells,
    sooner: Ints,
    later: Ints,
    rank: Ints,
    weights: Floats,
    tree: Floats,
    sums: _Sums,
) -> None:
    """`sooner` lists the onsets by their last cell, and `later` all rows by their first.

    Both run from the latest. `tree` gathers the rows known to outlast the current onset.
    """
    agreeing, pairs, outlasting, below = sums
    entered = 0
    for row in sooner:
        while cells.first[later[entered]] > cells.last[row]:
            other = later[entered]
            _enter(tree, rank[other], weights[other])
            _add_row(outlasting, weights[other])
            entered += 1
        _add_below(below, tree, rank[row])
        _add_below(below, tree, rank[row] + 1)
        for resample in range(len(below)):
            weight = weights[row, resample]
            agreeing[resample] += weight * below[resample] / 2  # a tie counts half
            pairs[resample] += weight * outlasting[resample]
            below[resample] = 0
