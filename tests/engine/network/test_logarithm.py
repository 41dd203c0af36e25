import numba
import numpy as np
import pytest

from psobp_engine.network.lanes import WIDTH, aligned_zeros, load, store
from psobp_engine.network.logarithm import log

COUNT = 256 * WIDTH


@numba.njit
def replace_by_logarithms(values):
    for at in range(0, len(values), WIDTH):
        store(values, at, log(load(values, at)))


def compiled_log(numbers):
    values = aligned_zeros(COUNT)
    values[:] = numbers
    replace_by_logarithms(values)
    return values


@pytest.mark.parametrize(("least", "most"), [(0.5, 2), (1e-37, 1e38)])
def test_it_matches_numpy_to_single_precision(least, most):
    numbers = np.geomspace(least, most, COUNT)
    assert compiled_log(numbers) == pytest.approx(np.log(numbers), rel=2e-7, abs=4e-7)


def test_the_logarithm_of_1_is_exactly_0():
    assert not compiled_log(1.0).any()
