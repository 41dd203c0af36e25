"""Boolean reasoning: keep adding the cut that tells apart the most conflicting pairs of rows."""

import numpy as np

from psobp_engine.roughsets.cuts import Cuts
from psobp_engine.roughsets.partitions import refine
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.compiling import kernel
from psobp_engine.runtime.control import Control


@kernel
def _best_cut(
    order: Ints, values: Floats, block: Ints, decision: Ints, right: Ints, left: Ints
) -> tuple[int, int]:
    """Sweep one attribute, and return the most pairs that a cut resolves and the rows left of it.

    `right` starts with each block's count of each decision, and of all rows in its last column.
    """
    every = right.shape[1] - 1
    resolved, best, best_at = 0, 0, 0
    for at in range(len(order) - 1):
        b, d = block[order[at]], decision[order[at]]
        right[b, d] -= 1
        right[b, every] -= 1
        resolved += (right[b, every] - right[b, d]) - (left[b, every] - left[b, d])
        left[b, d] += 1
        left[b, every] += 1
        if resolved > best and values[at] < values[at + 1]:
            best, best_at = resolved, at + 1
    return best, best_at


def boolean_cuts(numbers: Floats, block: Ints, decision: Ints, control: Control) -> list[Cuts]:
    """Cuts for each column of `numbers`. Rows in different blocks are told apart already."""
    orders = [np.argsort(column, kind="stable") for column in numbers.T]
    ordered = [column[order] for column, order in zip(numbers.T, orders, strict=True)]
    points: list[list[float]] = [[] for _ in orders]
    width = int(decision.max()) + 2
    while orders:
        control.checkpoint()
        size = (int(block.max()) + 1) * width
        counts = np.bincount(block * width + decision, minlength=size).reshape(-1, width)
        counts[:, -1] = counts.sum(axis=1)
        found = [
            _best_cut(order, values, block, decision, counts.copy(), np.zeros_like(counts))
            for order, values in zip(orders, ordered, strict=True)
        ]
        column = max(range(len(found)), key=lambda at: found[at][0])
        resolved, at = found[column]
        if not resolved:
            break
        points[column].append(float(ordered[column][at - 1] + ordered[column][at]) / 2)
        block = refine(block, (numbers[:, column] >= ordered[column][at]).astype(np.int64))
    return [Cuts(tuple(sorted(column))) for column in points]
