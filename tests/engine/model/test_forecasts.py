import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import cases_columns, cell_texts, read_text, run_on, table_of

from psobp_engine.model.answer import answer, what_if
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import CURRENT_AGE, read_form, read_patients
from psobp_engine.tables.editing.edits import add_column
from psobp_engine.tables.setup import Derivation

PATIENT = {
    "sex": "male",
    "education": "college",
    "weight_kg": "70.5",
    "diet": "heavy",
    "smoking": "never",
    "drinking": "daily",
    "diastolic": "80",
    "systolic": "128",
    "family_history": "yes",
    "age_at_exam": "45",
}
CASE = {"sex": "male", "noise": "0", "drink": "2", "weight": "70"}


def ages(model, table, **options):
    return forecast(model, read_patients(model, table, **options)).ages


@given(age=st.floats(18, 90), systolic=st.integers(90, 150), weight=st.integers(40, 100))
def test_forecasts_are_ordered_never_past_and_within_the_follow_up(
    follow_up_run, age, systolic, weight
):
    model = follow_up_run.model
    result = forecast(
        model,
        read_form(
            model,
            PATIENT
            | {"age_at_exam": f"{age:.1f}", "systolic": str(systolic), "weight_kg": str(weight)},
        ),
    )
    low, median, high = result.ages[0]
    if np.isnan(median):
        assert result.notes_for(0)
        assert np.isnan(result.risks).all()
        return
    assert round(age, 1) <= low <= median <= high
    assert all(
        each <= age + 0.1 + model.population.follow_up or np.isinf(each)
        for each in (low, median, high)
    )
    five, ten = result.risks[0]
    assert 0 < five < 1
    assert np.isnan(ten) or five < ten < 1


@given(age=st.integers(18, 80))
def test_a_current_age_only_ever_delays_a_cases_only_forecast(cases_run, age):
    model = cases_run.model
    plain, aged = (
        forecast(model, read_form(model, CASE | more)) for more in ({}, {CURRENT_AGE: str(age)})
    )
    assert np.isnan(aged.risks).all()
    if aged.answered:
        assert (aged.ages >= np.maximum(plain.ages, age) - 1e-9).all()
    else:
        assert age > plain.ages[0, 2]


def test_a_rows_forecast_depends_on_neither_its_batch_nor_column_order(follow_up_run, sample):
    model, texts = follow_up_run.model, cell_texts(sample)
    whole = ages(model, sample)
    for row in (0, 11, 700):
        alone = table_of({name.upper(): [texts[name][row]] for name in reversed(texts)})
        typed = read_form(model, {name: texts[name][row] for name in model.names})
        assert ages(model, alone)[0] == pytest.approx(whole[row], abs=1e-9)
        assert forecast(model, typed).ages[0] == pytest.approx(whole[row], abs=1e-9)


def test_kinds_and_levels_come_from_the_model(cases_run):
    assert ages(cases_run.model, read_text("sex,noise,drink,weight\nMALE ,0,2,70\n"))[
        0
    ].tolist() == list(answer(cases_run.model, CASE).ages)


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("age_at_exam", "8", "outside"),
        ("age_at_exam", "85", "outside"),
        ("age_at_exam", "", "no_age"),
        ("weight_kg", "700", "outside"),
        ("weight_kg", "20", "outside"),
        ("weight_kg", "7o", "not_a_number"),
        ("diet", "vegan", "unknown_level"),
    ],
)
def test_a_patient_outside_the_data_gets_a_reason_and_no_number(follow_up_run, name, text, code):
    result = answer(follow_up_run.model, PATIENT | {name: text})
    assert (result.headline, result.risks, result.curve) == (None, [], None)
    assert [(reason.code, reason.values["field"]) for reason in result.reasons] == [(code, name)]


def test_swapped_pressures_get_a_reason_and_no_alarm(follow_up_run):
    result = answer(follow_up_run.model, PATIENT | {"systolic": "90", "diastolic": "92"})
    assert ([reason.code for reason in result.reasons], result.alerts) == (["swapped"], [])


def test_a_child_is_outside_an_adult_cases_only_model(cases_run):
    assert answer(cases_run.model, CASE | {CURRENT_AGE: "8"}).reasons[0].code == "outside"


def test_a_level_that_only_unused_rows_have_is_unknown():
    columns = cases_columns()
    table = table_of(
        columns, sex=["a", *columns["sex"][1:]], onset_age=["", *columns["onset_age"][1:]]
    )
    model = run_on(table, folds=0, reducer="none").model
    assert answer(model, CASE | {"sex": "a"}).reasons[0].code == "unknown_level"
    assert answer(model, CASE | {"sex": "female"}).ages[1] - answer(model, CASE).ages[
        1
    ] == pytest.approx(5, abs=1.5)


def test_typing_habits_do_not_change_the_answer(follow_up_run):
    typed = PATIENT | {"weight_kg": "７０，５", "systolic": "128 mmHg", "age_at_exam": "45岁"}
    assert answer(follow_up_run.model, typed).ages == answer(follow_up_run.model, PATIENT).ages


def test_a_missing_value_is_filled_and_named(follow_up_run):
    result = answer(follow_up_run.model, PATIENT | {"diet": "?"})
    assert result.ages == answer(follow_up_run.model, PATIENT | {"diet": "medium"}).ages
    assert list(map(str, result.assumed)) == ["Diet is missing; assumed medium"]


def test_only_follow_up_models_give_risks_and_drivers(follow_up_run, cases_run):
    healthy, case = answer(follow_up_run.model, PATIENT), answer(cases_run.model, CASE)
    assert len(healthy.risks) == 2
    assert {str(name) for name, move in healthy.drivers[:3] if move.startswith("+")} >= {
        "Systolic pressure",
        "Family history",
    }
    assert (case.risks, case.drivers) == ([], [])
    assert "not a promise" in str(what_if(follow_up_run.model, PATIENT, "systolic", "110"))


def test_a_low_risk_is_later_than_the_follow_up(follow_up_run):
    easy = {
        "systolic": "100",
        "diastolic": "62",
        "weight_kg": "48",
        "family_history": "no",
        "drinking": "never",
        "age_at_exam": "30",
    }
    assert str(answer(follow_up_run.model, PATIENT | easy).headline) == "Later than age 51"


@pytest.mark.parametrize(
    ("name", "text", "alerts"),
    [
        ("systolic", "139", 0),
        ("systolic", "140", 1),
        ("diastolic", "90", 1),
        ("systolic", "200", 1),
    ],
)
def test_a_high_pressure_is_pointed_out_even_without_an_answer(follow_up_run, name, text, alerts):
    assert len(answer(follow_up_run.model, PATIENT | {name: text}).alerts) == alerts


def test_a_model_derives_its_columns_from_a_new_export():
    table = table_of(cases_columns(), height=np.full(400, 170))
    table = add_column(table, 0, "bmi", Derivation(formula="bmi", sources=("weight", "height")))
    model = run_on(table, folds=0, reducer="none").model
    export = table_of({name: texts for name, texts in cell_texts(table).items() if name != "bmi"})
    assert np.array_equal(ages(model, export), ages(model, table))
