"""Rows laid out in memory as the kernels read them.

Inputs gain a last column of ones, which makes a hidden node's bias one more of its weights.
"""

from typing import NamedTuple

import numpy as np

from psobp_engine.network.lanes import WIDE, WIDTH, aligned_zeros, padded
from psobp_engine.network.outcomes import OutcomeColumns, Targets, outcome_columns, select_outcomes
from psobp_engine.runtime.arrays import Floats, Ints, Singles


class Examples(NamedTuple):
    """Row by row, for backpropagation. Rows of zeros follow the real ones."""

    by_row: Singles  # [row, input]
    outcomes: OutcomeColumns


class ScoringRows(NamedTuple):
    """Chosen rows, one to each lane of a wide value, for scoring whole weight vectors."""

    rows: int
    by_lane: Singles  # [run of rows, input, row within the run]
    outcomes: OutcomeColumns
    present: Singles  # 1 for each real row, 0 for those that fill the last run


def lay_out(inputs: Floats | Singles, targets: Targets) -> Examples:
    rows, columns = inputs.shape
    room = padded(rows) + WIDTH  # a batch may start on the last row and still load 16 lanes
    by_row = aligned_zeros(room, columns + 1)
    by_row[:rows, :-1] = inputs
    by_row[:rows, -1] = 1
    return Examples(by_row, outcome_columns(targets, room))


def sample_of(data: Examples, rows: Ints) -> ScoringRows:
    filled = np.resize(rows, padded(len(rows), WIDE))  # repeats rows to fill the last run
    runs = len(filled) // WIDE
    by_lane = aligned_zeros(runs, data.by_row.shape[1], WIDE)
    by_lane[:] = data.by_row[filled].reshape(runs, WIDE, -1).transpose(0, 2, 1)
    present = aligned_zeros(len(filled))
    present[: len(rows)] = 1
    return ScoringRows(len(rows), by_lane, select_outcomes(data.outcomes, filled), present)
