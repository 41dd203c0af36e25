"""Johnson's approximate reducer. It counts conflicts by refining a partition, with no matrix."""

import numpy as np

from psobp_engine.roughsets.partitions import Symbols, conflicts, generalised, partition, refine
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.compiling import kernel
from psobp_engine.runtime.control import Control


@kernel
def _count_unresolved(codes: Symbols, block: Ints, decision: Ints, tally: Ints, left: Ints) -> None:
    """Add to `left` the conflicts that each attribute would leave. Rows come sorted by block.

    `tally[decision, attribute, code]` counts the block's rows so far; its last plane, all of them.
    """
    every, start = len(tally) - 1, 0
    for row in range(len(codes)):
        if block[row] != block[start]:
            for done in range(start, row):
                for a in range(codes.shape[1]):
                    tally[decision[done], a, codes[done, a]] = tally[every, a, codes[done, a]] = 0
            start = row
        alike, anyone = tally[decision[row]], tally[every]
        for a in range(codes.shape[1]):
            code = codes[row, a]
            left[a] += anyone[a, code] - alike[a, code]
            alike[a, code] += 1
            anyone[a, code] += 1


def greedy_reduct(
    codes: Symbols, decision: Ints, given: list[int], coverage: float, control: Control
) -> list[int]:
    """Add the attribute that resolves most conflicts, until `coverage` of them are resolved."""
    decision = generalised(partition(codes), decision)
    tolerated = (1 - coverage) * conflicts(np.zeros(len(codes), np.int64), decision)
    reduct, block = list(given), partition(codes, given)
    remaining = conflicts(block, decision)
    shape = (int(decision.max()) + 2, codes.shape[1], int(codes.max()) + 1)
    while remaining > tolerated:
        control.checkpoint()
        rows = np.flatnonzero(np.bincount(block)[block] > 1)  # a row on its own is done with
        rows = rows[np.argsort(block[rows], kind="stable")]
        codes, block, decision = codes.take(rows, axis=0), block[rows], decision[rows]
        left = np.zeros(codes.shape[1], np.int64)
        _count_unresolved(codes, block, decision, np.zeros(shape, np.int32), left)
        reduct.append(int(left.argmin()))
        block, remaining = refine(block, codes[:, reduct[-1]]), int(left.min())
    return reduct
