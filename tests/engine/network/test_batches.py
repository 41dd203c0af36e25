import numpy as np
import pytest

from psobp_engine.network.batches import batches_of, random_order


def test_batches_cover_their_rows_and_no_held_out_ones():
    rows = np.r_[0:19, 40:75]
    batches = batches_of(rows, 16)
    covered = []
    for first_row, count in zip(batches.first_row, batches.rows, strict=True):
        covered.extend(range(first_row, first_row + count))
    assert covered == rows.tolist()


@pytest.mark.parametrize("batches", [1, 2, 12, 13])
def test_a_random_order_visits_each_batch_once_in_every_epoch(batches):
    order = random_order(20, batches, np.random.default_rng(0))
    for first_batch, stride in zip(order.first_batch, order.stride, strict=True):
        visited = (first_batch + stride * np.arange(batches)) % batches
        assert sorted(visited) == list(range(batches))
