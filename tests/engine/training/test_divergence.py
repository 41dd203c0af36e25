from types import SimpleNamespace

import numpy as np
import pytest

from psobp_engine.training.divergence import diverged_at

CEILING = 10


@pytest.mark.parametrize(
    ("errors", "weight", "finished", "epoch"),
    [
        ([1, 0.5], 0, True, None),
        ([50, 2, 1], 0, True, None),
        ([1, 50], 0, False, None),
        ([1, 50, 900], 0, True, 2),
        ([50, 5, 50], 0, True, 1),
        ([1, 2, np.nan], np.nan, True, 3),
        ([1, 2], np.inf, False, 2),
        ([], 0, True, None),
    ],
)
def test_divergence_dates_from_the_first_high_error_of_a_network_that_never_recovers(
    errors, weight, finished, epoch
):
    trainee = SimpleNamespace(errors=np.array(errors), last=np.array([weight]), finished=finished)
    assert diverged_at(trainee, CEILING) == epoch
