"""The exam age is found by its meaning, wherever it stands among the attributes."""

import numpy as np
import pytest
from engine.model.patients import PATIENT, forecast_ages

from psobp_engine.model.answer import answer
from psobp_engine.model.form_intake import age_field, form_order
from psobp_engine.storage.model_file import model_bytes, parse_model
from psobp_engine.validation.external import evaluate


def last_first(items):
    return (items[-1], *items[:-1])


def reading_last_first(predictor):
    """The same predictor, for attributes whose last has moved to the front."""
    scorer = predictor.scorer
    count = len(scorer.fills)
    moved = scorer.with_inputs(lambda each: each.but(attribute=(each.attribute + 1) % count))
    return predictor.but(scorer=moved.with_fills(last_first(scorer.fills)))


@pytest.fixture
def age_last(follow_up_run):
    assert follow_up_run.model.names[-1] == "age_at_exam"
    return follow_up_run.model


@pytest.fixture
def age_first(age_last):
    baselines = {name: reading_last_first(each) for name, each in age_last.baselines.items()}
    return age_last.but(
        attributes=last_first(age_last.attributes),
        predictor=reading_last_first(age_last.predictor),
        baselines=baselines,
    )


def test_the_exam_age_is_told_from_the_measurements(age_first, age_last):
    assert age_first.exam_age.name == "age_at_exam"
    assert age_first.measurements == age_last.measurements


def test_the_form_asks_for_the_same_fields(age_first, age_last):
    assert age_field(age_first) == "age_at_exam"
    assert form_order(age_first) == form_order(age_last)


def test_the_answer_is_the_same(age_first, age_last):
    found = answer(age_first, PATIENT)
    expected = answer(age_last, PATIENT)
    assert found.ages == expected.ages
    assert str(found.drivers) == str(expected.drivers)
    assert np.array_equal(found.typical_curve, expected.typical_curve)


def test_a_tables_forecasts_are_the_same(age_first, age_last, sample):
    np.testing.assert_equal(forecast_ages(age_first, sample), forecast_ages(age_last, sample))


def test_its_figures_on_a_table_are_the_same(age_first, age_last, sample):
    found = evaluate(age_first, sample).validation
    expected = evaluate(age_last, sample).validation
    assert found.figures == expected.figures


def test_a_file_keeps_the_exam_age_where_it_is(age_first):
    assert parse_model(model_bytes(age_first), "a.psobp") == age_first


def test_a_cases_only_model_has_no_exam_age(cases_run):
    assert cases_run.model.exam_age is None
