"""Harrell's C index, in time n log n."""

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

    def index(self, weights: Floats) -> float:
        tree = np.zeros(self._ranks + 1)
        return _concordance(self._cells, self._sooner, self._later, self._rank, weights, tree)


@inlined
def _add(tree: Floats, rank: int, weight: float) -> None:
    """`tree` is a Fenwick tree of weights by rank."""
    node = rank + 1
    while node < len(tree):
        tree[node] += weight
        node += node & -node


@inlined
def _weight_below(tree: Floats, rank: int) -> float:
    weight = 0.0
    while rank > 0:
        weight += tree[rank]
        rank &= rank - 1
    return weight


@kernel
def _concordance(
    cells: OnsetCells, sooner: Ints, later: Ints, rank: Ints, weights: Floats, tree: Floats
) -> float:
    """`sooner` lists the onsets by their last cell, and `later` all rows by their first.

    Both run from the latest. `tree` gathers the rows known to outlast the current onset.
    """
    agreeing = pairs = outlasting = 0.0
    entered = 0
    for row in sooner:
        if not weights[row]:
            continue
        while cells.first[later[entered]] > cells.last[row]:
            other = later[entered]
            _add(tree, rank[other], weights[other])
            outlasting += weights[other]
            entered += 1
        lower = _weight_below(tree, rank[row])
        lower_or_tied = _weight_below(tree, rank[row] + 1)
        agreeing += weights[row] * (lower + lower_or_tied) / 2
        pairs += weights[row] * outlasting
    return agreeing / pairs
