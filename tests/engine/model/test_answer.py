import pytest
from engine.model.patients import CASE, PATIENT

from psobp_engine.cohort.condition import Condition
from psobp_engine.model.answer import answer, what_if


def alerts_for(model, **entries):
    return [str(alert) for alert in answer(model, PATIENT | entries).alerts]


def test_a_follow_up_model_gives_two_risks_and_what_drives_them(follow_up_run):
    result = answer(follow_up_run.model, PATIENT)
    strongest = result.drivers[:3]
    raising = {str(driver.title) for driver in strongest if driver.move.startswith("+")}
    assert len(result.risks) == 2
    assert raising >= {"Systolic pressure", "Family history"}


def test_a_cases_only_model_gives_neither_risks_nor_drivers(cases_run):
    result = answer(cases_run.model, CASE)
    assert result.risks == []
    assert result.drivers == []


def test_a_what_if_makes_no_promise(follow_up_run):
    assert "not a promise" in str(what_if(follow_up_run.model, PATIENT, "systolic", "110"))


def test_a_low_risk_is_later_than_the_follow_up(follow_up_run):
    low_risk = {
        "systolic": "100",
        "diastolic": "62",
        "weight_kg": "48",
        "family_history": "no",
        "drinking": "never",
        "age_at_exam": "30",
    }
    assert str(answer(follow_up_run.model, PATIENT | low_risk).headline) == "Later than age 51"


def test_a_pressure_below_140_over_90_raises_no_alert(follow_up_run):
    assert alerts_for(follow_up_run.model, systolic="139", diastolic="89") == []


@pytest.mark.parametrize("reading", [{"systolic": "140"}, {"diastolic": "90"}])
def test_a_pressure_at_140_or_90_is_pointed_out(follow_up_run, reading):
    assert alerts_for(follow_up_run.model, **reading) == [
        "This pressure is at or above 140/90. Measure it again now."
    ]


def test_a_high_pressure_is_pointed_out_even_without_an_answer(follow_up_run):
    result = answer(follow_up_run.model, PATIENT | {"systolic": "200"})
    assert result.headline is None
    assert len(result.alerts) == 1


@pytest.mark.parametrize("reading", [{"systolic": "130"}, {"diastolic": "85"}])
def test_the_conditions_lower_thresholds_raise_the_alert_sooner(follow_up_run, reading):
    condition = Condition(name="raised pressure", systolic=130, diastolic=85)
    model = follow_up_run.model.but(condition=condition)
    assert alerts_for(model, systolic="129", diastolic="84") == []
    assert alerts_for(model, **reading) == [
        "This pressure is at or above 130/85. Measure it again now."
    ]


def test_the_conditions_higher_thresholds_replace_140_over_90(follow_up_run):
    condition = Condition(name="severe hypertension", systolic=160, diastolic=100)
    model = follow_up_run.model.but(condition=condition)
    assert alerts_for(model, systolic="150", diastolic="95") == []
