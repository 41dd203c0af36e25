"""Boolean reasoning: keep adding the cut that tells apart the most conflicting pairs of rows."""

from typing import NamedTuple

import numpy as np

from psobp_engine.roughsets.cuts import Cuts, cut_before
from psobp_engine.roughsets.partitions import code_count, decision_counts, refine
from psobp_engine.runtime.arrays import Floats, Ints
from psobp_engine.runtime.compiling import kernel
from psobp_engine.runtime.control import Control


class _SortedColumn(NamedTuple):
    rows: Ints  # in the order of their values
    values: Floats


class _CandidateCut(NamedTuple):
    column: int
    resolved: int  # the conflicting pairs that it tells apart
    rows_left: int


def boolean_cuts(numbers: Floats, block: Ints, decision: Ints, control: Control) -> list[Cuts]:
    """Cuts for each column of `numbers`. Rows in different blocks are told apart already.

    This is Nguyen and Skowron's maximal-discernibility heuristic. It goes on until no cut resolves
    a conflict, so it takes the decisions as exact and cuts finely where they are noisy.
    """
    columns = [_sorted(column) for column in numbers.T]
    points: list[list[float]] = [[] for _ in columns]
    while columns:
        control.checkpoint()
        best = _best_cut(columns, block, decision)
        if not best.resolved:
            break
        ordered = columns[best.column].values
        points[best.column].append(cut_before(ordered, best.rows_left))
        is_right = numbers[:, best.column] >= ordered[best.rows_left]
        block = refine(block, is_right.astype(np.int64))
    return [Cuts(tuple(sorted(column_points))) for column_points in points]


def _sorted(values: Floats) -> _SortedColumn:
    rows = np.argsort(values, kind="stable")
    return _SortedColumn(rows, values[rows])


def _best_cut(columns: list[_SortedColumn], block: Ints, decision: Ints) -> _CandidateCut:
    """The cut that resolves most conflicts. Ties go to the leftmost column."""
    counts = decision_counts(block, decision, width=code_count(decision) + 1)
    counts[:, -1] = counts.sum(axis=1)
    candidates = []
    for at, column in enumerate(columns):
        right = counts.copy()
        left = np.zeros_like(counts)
        resolved, rows_left = _sweep(column.rows, column.values, block, decision, right, left)
        candidates.append(_CandidateCut(at, resolved, rows_left))
    return max(candidates, key=lambda candidate: candidate.resolved)


@kernel
def _sweep(
    rows: Ints, values: Floats, block: Ints, decision: Ints, right: Ints, left: Ints
) -> tuple[int, int]:
    """Move a cut along one column. Return the most pairs that it resolves, and the rows left of it.

    `right` and `left` are [block, decision]: the rows on each side, with the block's total in the
    last column. All rows start on the right.
    """
    total = right.shape[1] - 1
    resolved = 0
    most_resolved = 0
    best_rows_left = 0
    for place in range(len(rows) - 1):
        own_block = block[rows[place]]
        own_decision = decision[rows[place]]
        right[own_block, own_decision] -= 1
        right[own_block, total] -= 1
        # The row crosses the cut, away from its rivals on the right and to those on the left.
        rivals_right = right[own_block, total] - right[own_block, own_decision]
        rivals_left = left[own_block, total] - left[own_block, own_decision]
        resolved += rivals_right - rivals_left
        left[own_block, own_decision] += 1
        left[own_block, total] += 1
        # No cut can pass between equal values.
        if resolved > most_resolved and values[place] < values[place + 1]:
            most_resolved = resolved
            best_rows_left = place + 1
    return most_resolved, best_rows_left
