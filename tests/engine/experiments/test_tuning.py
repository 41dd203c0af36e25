import pytest
from engine.experiments.quick import QUICK_PAPER
from invent import cases_table, cohort_of

from psobp_engine.experiments.tuning import tune
from psobp_engine.runtime.control import Control


@pytest.fixture(scope="module")
def tuning():
    return tune(cohort_of(cases_table(150)), QUICK_PAPER, seconds=0.5, control=Control())


def test_it_starts_from_the_given_settings(tuning):
    assert tuning.tried[0].settings == QUICK_PAPER


def test_it_picks_the_least_error(tuning):
    least = min(tuning.tried, key=lambda tried: tried.error)
    assert tuning.best == least.settings
