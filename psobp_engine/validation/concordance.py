"""Harrell's C index, in time n log n."""

import numpy as np

from psobp_engine.cohort.outcome import Outcome
from psobp_engine.runtime.arrays import Flags, Floats, Ints
from psobp_engine.runtime.compiling import inlined, kernel


class Concordance:
    """Of the pairs whose order of onset is known, the share in which the sooner has more risk."""

    def __init__(self, outcome: Outcome, rank: Ints) -> None:
        """`rank` numbers the distinct risks from 0, lowest first."""
        self._order = np.lexsort((outcome.seen, -outcome.wait))
        self._wait = outcome.wait[self._order]
        self._seen = outcome.seen[self._order]
        self._rank = rank[self._order]
        self._ranks = int(rank.max()) + 1

    def index(self, weights: Floats) -> float:
        tree = np.zeros(self._ranks + 1)
        return _concordance(self._wait, self._seen, self._rank, weights[self._order], tree)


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
def _concordance(wait: Floats, seen: Flags, rank: Ints, weights: Floats, tree: Floats) -> float:
    """Rows come latest first, the censored before the onsets of the same time.

    `tree` gathers the rows known to outlast the current one.
    """
    agreeing = pairs = outlasting = 0.0
    entered = 0
    for row in range(len(wait)):
        if not (seen[row] and weights[row]):
            continue
        while wait[entered] > wait[row] or not seen[entered]:
            _add(tree, rank[entered], weights[entered])
            outlasting += weights[entered]
            entered += 1
        lower = _weight_below(tree, rank[row])
        lower_or_tied = _weight_below(tree, rank[row] + 1)
        agreeing += weights[row] * (lower + lower_or_tied) / 2
        pairs += weights[row] * outlasting
    return agreeing / pairs
