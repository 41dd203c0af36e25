import numpy as np
import pytest
from engine.survival.clinic import SLOPES, every, seen_at

from psobp_engine.training.first_visits import FirstVisits
from psobp_engine.training.linear_path import Mixture


@pytest.mark.parametrize("miss", [0.0, 0.3])
def test_a_score_that_misses_for_first_visits_is_shifted_back(miss):
    clinic = seen_at(every(1, 10), rows=8000)
    is_first = np.arange(8000) % 4 == 0
    score = -clinic.inputs @ SLOPES - np.where(is_first, miss, 0)
    mixture = FirstVisits(0, is_first).calibrated(Mixture.of_networks(score), clinic.outcome)
    assert mixture.coefficients == pytest.approx([miss], abs=0.07)
