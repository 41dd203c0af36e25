import pytest
from invent import follow_up_table, run_on, simulated_follow_up, table_of

from psobp_engine.validation.external import evaluate

NEW_ROWS = 600
OUTLYING_ROW = 0


@pytest.fixture(scope="module")
def evaluation():
    model = run_on(follow_up_table(800), folds=0).model
    columns = simulated_follow_up(NEW_ROWS, seed=1).columns
    columns["a"][OUTLYING_ROW] = 50
    return evaluate(model, table_of(columns))


def test_a_models_skill_shows_on_a_new_table(evaluation):
    assert evaluation.validation.has_skill


def test_a_row_that_the_model_would_not_answer_is_left_out(evaluation):
    exclusion = evaluation.cohort.exclusions[-1]
    assert exclusion.reason.code == "outside_model"
    assert OUTLYING_ROW in exclusion.rows


def test_every_row_is_accounted_for(evaluation):
    excluded = sum(len(exclusion.rows) for exclusion in evaluation.cohort.exclusions)
    assert evaluation.validation.rows + excluded == NEW_ROWS
