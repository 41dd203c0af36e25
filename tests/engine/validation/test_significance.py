import numpy as np
import pytest
from scipy.stats import ttest_1samp

from psobp_engine.validation.significance import differs_from_zero, p_value


@pytest.mark.parametrize("count", [2, 3, 5, 30, 200])
@pytest.mark.parametrize("mean", [-2, 0, 0.3, 10])
def test_the_p_value_matches_scipy(count, mean):
    differences = np.random.default_rng(count).normal(mean, 1, count)
    expected = ttest_1samp(differences, popmean=0).pvalue
    assert p_value(differences) == pytest.approx(expected, rel=1e-9, abs=0)


def test_no_difference_at_all_is_chance():
    assert p_value(np.zeros(5)) == 1


def test_the_same_difference_every_time_is_not_chance():
    assert differs_from_zero(np.full(5, 0.25))


def test_one_difference_shows_nothing():
    assert not differs_from_zero(np.array([100.0]))
