"""Which rows each update learns from, and the order of the updates in each epoch."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from psobp_engine.runtime.arrays import Ints


class Batches(NamedTuple):
    """Runs of neighbouring rows."""

    first_row: Ints
    rows: Ints


class BatchOrder(NamedTuple):
    """For each epoch, the batch that it starts on and its stride through them, wrapping round."""

    first_batch: Ints
    stride: Ints


def batches_of(rows: Ints, size: int) -> Batches:
    """Batches of at most `size` that cover the ascending `rows`, and span no gap in them."""
    after_gaps = np.flatnonzero(np.diff(rows) > 1) + 1
    first_rows = []
    sizes = []
    for run in np.split(rows, after_gaps):
        starts = run[::size]
        end = run[-1] + 1
        first_rows.append(starts)
        sizes.append(np.minimum(end - starts, size))
    return Batches(
        first_row=np.concatenate(first_rows, dtype=np.int64),
        rows=np.concatenate(sizes, dtype=np.int64),
    )


def fixed_order(epochs: int) -> BatchOrder:
    """From first to last in every epoch, as in the paper."""
    return BatchOrder(first_batch=np.zeros(epochs, np.int64), stride=np.ones(epochs, np.int64))


def random_order(epochs: int, batches: int, rng: np.random.Generator) -> BatchOrder:
    """A new order for each epoch, without the cost of a shuffle."""
    strides = _full_strides(batches)
    draws = rng.random((epochs, 2))
    first_batch = (draws[:, 0] * batches).astype(np.int64)
    chosen = (draws[:, 1] * len(strides)).astype(np.int64)
    return BatchOrder(first_batch, strides[chosen])


@lru_cache(maxsize=16)
def _full_strides(batches: int) -> Ints:
    """The strides that reach every batch once: those with no factor in common with their number."""
    return np.flatnonzero(np.gcd(np.arange(batches), batches) == 1)
