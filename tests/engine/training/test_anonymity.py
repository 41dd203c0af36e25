"""A model file singles out nobody."""

import numpy as np
import pytest
from invent import cases_columns, cohort_of, run_on, simulated_follow_up, table_of

from psobp_engine.cohort.extremes import expected_span, shared_span
from psobp_engine.cohort.pooling import POOL, pooled
from psobp_engine.model.answer import answer
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.storage.model_file import model_bytes

ROWS = 400
RARE_JOBS = ["astronaut", "bishop", "coroner", "diver"]


def jobs(rare, each):
    return (rare * each + ["clerk", "farmer"] * ROWS)[:ROWS]


def model_of(columns, preset="recommended"):
    return run_on(table_of(columns), preset, folds=0, reducer="none", iterations=5, epochs=20).model


def attribute(model, name):
    return model.attributes[model.names.index(name)]


@pytest.fixture(scope="module")
def model_with_a_pool():
    return model_of(cases_columns(ROWS) | {"job": jobs(RARE_JOBS, each=4)})


def test_rare_levels_are_pooled_and_never_written(model_with_a_pool):
    assert set(attribute(model_with_a_pool, "job").setup.levels) == {POOL, "clerk", "farmer"}
    for job in RARE_JOBS:
        assert job.encode() not in model_bytes(model_with_a_pool)


def test_a_patient_with_a_pooled_level_gets_the_pools_answer(model_with_a_pool):
    patient = {"sex": "male", "noise": "0", "drink": "2", "weight": "70"}
    bishop = answer(model_with_a_pool, patient | {"job": "bishop"})
    assert bishop.ages == answer(model_with_a_pool, patient | {"job": POOL}).ages
    assert [note.code for note in bishop.assumed] == ["rare_level"]


def test_a_table_coded_otherwise_is_not_taken_for_rare_levels(model_with_a_pool):
    table = table_of(cases_columns(50), job=["职员", "农民"] * 25)
    assert read_patients(model_with_a_pool, table).refused.all()


def test_a_pool_too_small_to_learn_from_counts_as_missing():
    columns = cases_columns(ROWS) | {"job": jobs(["bishop"], each=3)}
    model = model_of(columns)
    assert attribute(model, "job").setup.levels == ("clerk", "farmer")
    assert forecast(model, read_patients(model, table_of(columns))).answered == ROWS


def test_one_persons_many_rows_are_no_crowd():
    values = np.array([0.0] * 30 + [1.0] * 30)
    person = np.array([*range(30), *[30] * 30])
    assert pooled(("clerk", "bishop"), values, person).rare == ("bishop",)


def test_rare_levels_join_the_tables_own_level_for_the_rest():
    people = cohort_of(table_of(cases_columns(ROWS), job=jobs(["其他"] * 6 + ["bishop"], 2))).people
    assert set(people.attributes[people.names.index("job")].levels) == {"clerk", "farmer", "其他"}


def numbers_in(content):
    if isinstance(content, dict):
        content = list(content.values())
    if isinstance(content, list | tuple):
        return [number for each in content for number in numbers_in(each)]
    return [content] if isinstance(content, float) else []


@pytest.mark.parametrize("preset", ["recommended", "paper"])
def test_no_number_in_the_file_gives_away_the_heaviest_or_the_oldest(preset):
    columns = cases_columns(ROWS)
    columns["weight"][0] = 187.3
    columns["onset_age"][1] = 96.0
    model = model_of(columns, preset)
    numbers = np.array(numbers_in(model.model_dump()))
    assert np.abs(numbers - 187.3).min() > 1
    assert model.population.last_age < 90
    assert model.predictor.scorer.offset + model.predictor.scorer.scale < 90
    plain = model.baselines["none"]
    assert plain.scorer.offset + plain.spread.quantiles[-1] < 90
    assert attribute(model, "weight").accepted[1] > 187.3


def test_the_ages_that_a_model_answers_for_do_not_follow_one_very_old_person():
    columns = simulated_follow_up(ROWS, seed=0).columns
    usual = model_of(columns).population.oldest
    ages = [name for name in columns if "age" in name]
    for name in ages:
        columns[name][0] += 40
    assert model_of(columns).population.oldest == pytest.approx(usual, abs=1)


@pytest.mark.parametrize("draw", ["normal", "uniform", "exponential"])
def test_the_expected_span_holds_about_as_many_as_the_real_one(draw):
    rng = np.random.default_rng(0)
    samples = getattr(rng, draw)(size=(50, 1000))
    outside = [np.sum(each > expected_span(each).high) for each in samples]
    assert np.mean(outside) < 2


def test_a_natural_bound_stays_the_end():
    cigarettes = np.array([0.0] * 12 + list(range(1, 200)))
    assert expected_span(cigarettes).low == 0


def test_a_shared_value_is_not_one_persons_at_many_visits():
    weights = np.array([187.3] * 15 + list(np.linspace(50, 90, 400)))
    assert shared_span(weights, most_of_one_person=15).high == 90


def test_a_category_that_hardly_anyone_differs_in_starts_unused():
    cohort = cohort_of(table_of(cases_columns(ROWS), dialysis=["yes"] * 3 + ["no"] * (ROWS - 3)))
    assert cohort.left_out["dialysis"].code == "nearly_constant"
