import pytest
from engine.experiments.quick import QUICK_PAPER, QUICK_RECOMMENDED
from invent import cases_table, cohort_of

from psobp_engine.experiments.trials import try_sizes
from psobp_engine.model.predictor import MEDIAN
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.workers import start_workers


@pytest.mark.parametrize("settings", [QUICK_PAPER, QUICK_RECOMMENDED], ids=["paper", "recommended"])
def test_a_size_tried_among_others_gives_what_it_gives_alone(settings):
    people = cohort_of(cases_table(150)).people
    with start_workers() as workers:
        _, among_others, _ = try_sizes(people, settings, [3, 9, 18], workers, Control())
        (alone,) = try_sizes(people, settings, [9], workers, Control())
    assert among_others.forecasts[:, MEDIAN] == pytest.approx(alone.forecasts[:, MEDIAN], abs=1e-3)
