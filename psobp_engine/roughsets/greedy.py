"""Johnson's approximate reducer. It counts conflicts by refining a partition, with no matrix."""

import numpy as np

from psobp_engine.roughsets.partitions import (
    Symbols,
    code_count,
    conflicts,
    generalised,
    partition,
    refine,
)
from psobp_engine.runtime.arrays import Ints
from psobp_engine.runtime.compiling import kernel
from psobp_engine.runtime.control import Control


def greedy_reduct(
    codes: Symbols, decision: Ints, given: list[int], coverage: float, control: Control
) -> list[int]:
    """Add the attribute that resolves most conflicts, until `coverage` of them are resolved.

    A conflict is a pair of rows that differ in their generalised decision, and in no attribute
    that is kept so far.
    """
    decision = generalised(partition(codes), decision)
    one_block = np.zeros(len(codes), np.int64)
    tolerated = (1 - coverage) * conflicts(one_block, decision)
    attributes = codes.shape[1]
    tally_shape = (code_count(decision) + 1, attributes, code_count(codes))

    reduct = list(given)
    block = partition(codes, given)
    remaining = conflicts(block, decision)
    while remaining > tolerated:
        control.checkpoint()
        rows = _rows_that_share_a_block(block)
        codes = codes.take(rows, axis=0)
        block = block[rows]
        decision = decision[rows]

        tally = np.zeros(tally_shape, np.int32)
        unresolved = np.zeros(attributes, np.int64)
        _count_unresolved(codes, block, decision, tally, unresolved)
        best = int(unresolved.argmin())
        reduct.append(best)
        block = refine(block, codes[:, best])
        remaining = int(unresolved[best])
    return reduct


def _rows_that_share_a_block(block: Ints) -> Ints:
    """Sorted by block. A row on its own conflicts with none, so later steps can do without it."""
    block_sizes = np.bincount(block)
    rows = np.flatnonzero(block_sizes[block] > 1)
    return rows[np.argsort(block[rows], kind="stable")]


@kernel
def _count_unresolved(
    codes: Symbols, block: Ints, decision: Ints, tally: Ints, unresolved: Ints
) -> None:
    """Add to `unresolved` the conflicts that each attribute would leave. Rows come sorted by block.

    `tally[decision, attribute, code]` counts the block's rows so far; its last plane, all of them.
    """
    total = len(tally) - 1
    attributes = codes.shape[1]
    block_start = 0
    for row in range(len(codes)):
        if block[row] != block[block_start]:
            # Most blocks are small, so only the cells that the last one touched are cleared.
            for counted in range(block_start, row):
                for attribute in range(attributes):
                    code = codes[counted, attribute]
                    tally[decision[counted], attribute, code] = 0
                    tally[total, attribute, code] = 0
            block_start = row
        same_decision = tally[decision[row]]
        any_decision = tally[total]
        for attribute in range(attributes):
            code = codes[row, attribute]
            unresolved[attribute] += any_decision[attribute, code] - same_decision[attribute, code]
            same_decision[attribute, code] += 1
            any_decision[attribute, code] += 1
