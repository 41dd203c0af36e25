from unittest.mock import Mock

import numpy as np
import pytest

from psobp_engine.roughsets.probes import best_beyond_chance
from psobp_engine.roughsets.splits import Splits
from psobp_engine.runtime.control import Control

ROWS = 300
EACH_ALONE = np.arange(6)[:, np.newaxis]


def watched_splits(rng):
    partitions = rng.integers(4, size=(6, ROWS)).astype(np.uint16)
    return partitions, Mock(wraps=Splits(partitions, EACH_ALONE))


@pytest.mark.parametrize("rare", [False, True])
def test_noise_passes_about_once_in_85(rare):
    rng = np.random.default_rng(0)
    passes = 0
    for _ in range(850):
        shares = np.geomspace(0.004, 0.1, 6)[:, np.newaxis] if rare else 0.5
        partitions = (rng.random((6, ROWS)) < shares).astype(np.uint16)
        decision = rng.random((ROWS, 1)) ** (40 if rare else 1)
        best = best_beyond_chance(Splits(partitions, EACH_ALONE), decision, rng, Control())
        passes += best is not None
    assert 3 <= passes <= 20


def test_a_gain_far_beyond_chance_needs_one_batch_of_probes():
    rng = np.random.default_rng(0)
    partitions, splits = watched_splits(rng)
    decision = partitions[4, :, np.newaxis] + rng.normal(size=(ROWS, 1))
    assert best_beyond_chance(splits, decision, rng, Control()) == 4
    assert splits.gains.call_count == 1


def test_noise_is_dismissed_in_few_batches():
    rng = np.random.default_rng(0)
    _, splits = watched_splits(rng)
    for _ in range(100):
        best_beyond_chance(splits, rng.random((ROWS, 1)), rng, Control())
    assert splits.gains.call_count < 250


def test_splits_that_shuffling_cannot_change_are_no_evidence():
    rng = np.random.default_rng(0)
    constant_and_all_distinct = np.array([np.zeros(ROWS), np.arange(ROWS)], np.uint16)
    splits = Splits(constant_and_all_distinct, EACH_ALONE[:2])
    assert best_beyond_chance(splits, rng.random((ROWS, 1)), rng, Control()) is None
