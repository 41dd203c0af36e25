"""Exports that say the same as a plain one, in other words, must give the same cohort."""

import numpy as np
import pandas as pd
import pytest
from invent_visits import yearly_visits


@pytest.fixture
def visits():
    return yearly_visits(150, years=6, noise=11)


@pytest.fixture
def diagnosed(visits):
    """Every seventh person, from their third visit on."""
    is_chosen = visits.id.str[1:].astype(int) % 7 == 0
    return is_chosen & (visits.groupby("id").cumcount() >= 2)


@pytest.fixture
def cohort(psobp):
    def of(*frames, options=""):
        return psobp.json(f"cohort {saved(*frames)} {options}")

    return of


def saved(*frames):
    names = [f"export_{letter}.csv" for letter in "ab"[: len(frames)]]
    for frame, name in zip(frames, names, strict=True):
        frame.to_csv(name, index=False)
    return " ".join(names)


def with_two_readings(visits, first, second):
    readings = {first: visits.systolic + 6, second: visits.systolic - 6}
    return visits.drop(columns="systolic").assign(**readings)


@pytest.mark.parametrize(
    "headers",
    [("sbp1", "sbp2"), ("sbp_left", "sbp_right"), ("左侧收缩压", "右侧收缩压"), ("sbp", "sbp_2")],
)
def test_the_readings_of_a_visit_are_averaged(cohort, visits, headers):
    assert cohort(with_two_readings(visits, *headers))["onsets"] == cohort(visits)["onsets"]


def test_a_later_reading_that_is_named_stands_alone(cohort, visits):
    named = cohort(with_two_readings(visits, "sbp1", "sbp2"), options="--systolic sbp2")
    assert named["onsets"] == cohort(visits.assign(systolic=visits.systolic - 6))["onsets"]


def test_a_reading_of_zero_was_not_taken(cohort, visits):
    assert cohort(visits.assign(systolic_2=0))["onsets"] == cohort(visits)["onsets"]


@pytest.mark.parametrize("style", ["%Y-%m", "%Y年%m月", "%Y.%m"])
def test_a_month_dates_a_visit(cohort, visits, style):
    months = pd.to_datetime(visits.visit_date).dt.strftime(style)
    years = cohort(visits.assign(visit_date=months))["person_years"]
    assert years == pytest.approx(cohort(visits)["person_years"], rel=0.01)


def test_terse_headers_name_the_person_and_the_year(cohort, visits):
    terse = visits.assign(SEQN=visits.id.str[1:], exam_year=visits.visit_date.str[:4])
    assert cohort(terse.drop(columns=["id", "visit_date"]))["onsets"] == cohort(visits)["onsets"]


@pytest.mark.parametrize(
    ("header", "yes", "no"),
    [
        ("current_medications", "Amlodipine 5mg", "metformin"),
        ("medical_history", "hypertension", "gout"),
        ("high_blood_pressure", 1, 0),
    ],
)
def test_a_sign_is_found_under_an_unusual_header(cohort, visits, diagnosed, header, yes, no):
    unusual = visits.assign(**{header: np.where(diagnosed, yes, no)})
    assert cohort(unusual)["onsets"] == cohort(visits.assign(hypertension=diagnosed))["onsets"]


def test_a_relatives_illness_is_no_sign(cohort, visits, diagnosed):
    family = visits.assign(family_medical_history=np.where(diagnosed, "hypertension", "gout"))
    assert cohort(family)["onsets"] == cohort(visits)["onsets"]


def test_a_date_of_diagnosis_counts_from_that_day(cohort, visits, diagnosed):
    dates = visits[diagnosed].groupby("id").visit_date.min()
    people = dates.rename("htn_diagnosis_date").reset_index()
    expected = cohort(visits.assign(hypertension=diagnosed))["onsets"]
    assert cohort(visits, people)["onsets"] == expected


def test_a_diagnosis_that_never_changes_is_asked_about(psobp, visits, diagnosed):
    ever = visits.assign(hypertension=diagnosed.groupby(visits.id).transform("max"))
    assert "--diagnosed hypertension=VALUE" in psobp.refusal(f"cohort {saved(ever)}")


def test_a_diagnosis_that_never_changes_can_be_vouched_for(cohort, visits, diagnosed):
    ever = visits.assign(hypertension=diagnosed.groupby(visits.id).transform("max"))
    found = cohort(ever, options="--diagnosed hypertension=True")
    assert found["had_it_at_first"] > cohort(visits)["had_it_at_first"]


@pytest.mark.parametrize(("header", "summary"), [("max_sbp", "max"), ("n", "size")])
def test_a_summary_of_all_visits_is_no_attribute(cohort, visits, header, summary):
    summed = visits.assign(**{header: visits.groupby("id").systolic.transform(summary)})
    assert f"{header} is not an attribute: it sums up later visits too." in cohort(summed)["notes"]


def test_an_age_that_never_changes_is_asked_about(psobp, visits):
    aged = visits.drop(columns="birth_date").assign(age=60)
    assert "--exam-age" in psobp.refusal(f"cohort {saved(aged)}")


def test_an_age_at_baseline_needs_no_question(cohort, visits):
    aged = visits.drop(columns="birth_date").assign(baseline_age=60)
    assert cohort(aged)["onsets"] == cohort(visits)["onsets"]


def test_the_column_of_file_names_goes_unmentioned(cohort, visits):
    notes = cohort(visits[::2], visits[1::2])["notes"]
    assert not [note for note in notes if note.startswith("source")]


def test_other_diagnoses_are_no_attribute(cohort, visits, diagnosed):
    notes = cohort(visits.assign(diagnosis=np.where(diagnosed, "gout", "asthma")))["notes"]
    assert "diagnosis is not an attribute: it holds patients' diagnoses." in notes


def test_names_as_identifiers_bring_a_warning(cohort, visits):
    notes = cohort(visits.rename(columns={"id": "name"}))["notes"]
    assert any("namesakes" in note for note in notes)
