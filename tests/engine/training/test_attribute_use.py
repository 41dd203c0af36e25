from dataclasses import replace

import pytest
from invent import cohort_of, simulated_follow_up, table_of

from psobp_engine.roughsets.analysis import analyse
from psobp_engine.roughsets.decision import onset_decision
from psobp_engine.roughsets.ranking import ranked_attributes
from psobp_engine.roughsets.reduction import REDUCERS
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings
from psobp_engine.training.attribute_sets import reduce_attributes
from psobp_engine.training.attribute_use import actual_use, planned_use
from psobp_engine.training.pipeline import train


@pytest.fixture(scope="module")
def cohort():
    columns, _ = simulated_follow_up(rows=400, seed=0)
    return cohort_of(table_of(columns))


def analysed(cohort, settings):
    return analyse(onset_decision(cohort.people, settings.bins), settings, Control())


@pytest.mark.parametrize("reducer", REDUCERS)
@pytest.mark.parametrize("forced", [{}, {"force_in": ("b",), "force_out": ("a",)}])
class TestEveryReducer:
    def test_no_dropped_attribute_ranks_above_a_kept_one(self, cohort, reducer, forced):
        settings = Settings(reducer=reducer, **forced)
        analysis = analysed(cohort, settings)
        kept = [analysis.verdicts[at].kept for at, _ in ranked_attributes(analysis, settings)]
        assert kept == sorted(kept, reverse=True)

    def test_the_plan_counts_the_most_that_training_may_use(self, cohort, reducer, forced):
        settings = Settings(reducer=reducer, **forced)
        plan = planned_use(analysed(cohort, settings), settings)
        assert plan.values["n"] == len(reduce_attributes(cohort.people, settings, Control()).rival)


def test_a_run_with_another_reduct_is_said_to_have_one(cohort):
    run = train(cohort, Settings(force_out=("a",), epochs=2, folds=0))
    assert actual_use(run, analysed(cohort, Settings())).code == "used_other_reduct"


def test_a_model_of_more_than_the_reduct_is_not_said_to_take_all(cohort):
    run = train(cohort, Settings(reducer="none", force_out=("b",), epochs=2, folds=0))
    analysis = analysed(cohort, Settings(force_out=("b",)))
    run = replace(run, reduct=tuple(analysis.names(analysis.reduct)))
    assert "takes 3 of the 4" in str(actual_use(run, analysis))
