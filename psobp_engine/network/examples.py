"""Rows laid out in memory as the kernels read them. Inputs gain a last column of ones."""

from typing import NamedTuple

import numpy as np

from psobp_engine.network.lanes import WIDE, WIDTH, aligned_zeros, padded
from psobp_engine.runtime.arrays import Flags, Floats, Ints, Singles


class Examples(NamedTuple):
    """Row by row, for backpropagation."""

    by_row: Singles
    target: Singles
    seen: Singles


class Sample(NamedTuple):
    """A row to each lane of a wide value, for scoring. `present` is 0 in the padding."""

    rows: int
    by_lane: Singles  # [run of rows, input, row within the run]
    target: Singles
    seen: Singles
    present: Singles


def lay_out(inputs: Floats | Singles, target: Floats, seen: Flags) -> Examples:
    rows = len(inputs)
    room = padded(rows) + WIDTH  # a batch may start on the last row and still load 16 lanes
    by_row, per_row = aligned_zeros(room, inputs.shape[1] + 1), aligned_zeros(2, room)
    by_row[:rows, :-1], by_row[:rows, -1] = inputs, 1
    per_row[0, :rows], per_row[1, :rows] = target, seen
    return Examples(by_row, *per_row)


def sample_of(data: Examples, rows: Ints) -> Sample:
    filled = np.resize(rows, padded(len(rows), WIDE))
    by_lane = aligned_zeros(len(filled) // WIDE, data.by_row.shape[1], WIDE)
    by_lane[:] = data.by_row[filled].reshape(len(by_lane), WIDE, -1).transpose(0, 2, 1)
    per_row = aligned_zeros(3, len(filled))
    per_row[0], per_row[1], per_row[2, : len(rows)] = data.target[filled], data.seen[filled], 1
    return Sample(len(rows), by_lane, *per_row)


def batches_of(rows: Ints, size: int) -> Ints:
    """(first row, number of rows) of batches that cover ascending `rows` and span no gap."""
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    parts = [(run[::size], np.minimum(run[-1] + 1 - run[::size], size)) for run in runs]
    return np.vstack([np.column_stack(part) for part in parts]).astype(np.int64)
