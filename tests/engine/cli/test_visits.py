"""From exports of visits to forecasts."""

import io
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from invent import CASES
from invent_visits import yearly_visits

QUICK = "--out m.psobp --set folds=2 --set epochs=5"
AGES = ["age_at_exam", "age_last_healthy", "age_onset_found"]
SHAPES = [
    "long.csv",
    "year_2018.csv year_2019.csv year_2020.csv year_2021.csv",
    "items_people.csv items_results.csv",
    "wide.csv",
]


@pytest.fixture(autouse=True)
def visit_files(psobp):
    shutil.copytree(CASES / "visits", Path(), dirs_exist_ok=True)
    yearly_visits(300).to_csv("visits.csv", index=False)


def predicted(psobp, files):
    return pd.read_csv(io.StringIO(psobp.run(f"predict m.psobp {files}")))


@pytest.mark.parametrize("files", SHAPES)
def test_each_shape_gives_the_expected_cohort_with_no_options(psobp, files):
    result = psobp.json(f"cohort {files} --out cohort.csv")
    assert result["people"] == 13
    assert result["included"] == 10
    assert result["onsets"] == 6
    found = pd.read_csv("cohort.csv", dtype={"person": str})
    expected = pd.read_csv("expected.csv", dtype={"person": str}).dropna(subset="age_at_exam")
    assert found["person"].tolist() == expected["person"].tolist()
    np.testing.assert_allclose(found[AGES], expected[AGES], atol=0.01)
    assert set(found.columns[4:]) == {"性别", "收缩压", "舒张压", "体重"}


def test_a_workbook_with_a_sheet_a_year_needs_no_options_either(psobp):
    visits = pd.read_csv("long.csv", dtype=str)
    with pd.ExcelWriter("years.xlsx", engine="xlsxwriter") as book:
        for year, sheet in visits.groupby(visits["体检日期"].str[:4]):
            sheet.to_excel(book, sheet_name=year, index=False)
    assert psobp.json("cohort years.xlsx")["included"] == 10
    assert psobp.json("cohort years.xlsx --sheet 2018 --sheet 2019")["included"] == 7


@pytest.mark.parametrize(
    ("options", "included", "onsets"),
    [
        ("--thresholds 160/100", 11, 2),
        ("--treated '' --diagnosed 高血压史=是", 10, 5),
        ("--only age=50..75", 4, 3),
        ("--only 性别=女", 4, 3),
    ],
)
def test_options_change_the_rule_or_the_people(psobp, options, included, onsets):
    result = psobp.json(f"cohort long.csv {options}")
    assert result["included"] == included
    assert result["onsets"] == onsets


def test_the_written_cohort_trains_as_a_follow_up_with_the_same_totals(psobp):
    of_visits = psobp.json("cohort visits.csv --out cohort.csv")
    roles = "--onset-age age_onset_found --exam-age age_at_exam --last-healthy age_last_healthy"
    of_rows = psobp.json(f"train cohort.csv {roles} {QUICK}")
    assert of_rows["rows_used"] == of_visits["included"]
    assert of_rows["onsets"] == of_visits["onsets"]
    assert of_rows["person_years"] == pytest.approx(of_visits["person_years"], abs=0.1)


def test_train_and_evaluate_report_first_time_and_returning_patients(psobp):
    trained = psobp.json(f"train visits.csv --thresholds 135/85 {QUICK}")
    tested = psobp.json("evaluate m.psobp visits.csv")
    assert list(trained["groups"]) == list(tested["groups"]) == ["first-time", "returning"]
    assert trained["groups"]["first-time"]["rows"] == trained["people_used"]
    assert tested["onsets"] == trained["onsets"]


def test_a_group_is_not_judged_at_a_time_to_which_nobody_in_it_was_followed(psobp):
    frame = yearly_visits(400)
    frame[frame.groupby("id").cumcount().isin([0, 5, 11])].to_csv("sparse.csv", index=False)
    groups = psobp.json(f"train sparse.csv {QUICK}")["groups"]
    assert groups["first-time"]["horizon"] == 10
    assert groups["returning"]["horizon"] == 5


def test_predict_answers_once_a_person_as_of_the_latest_visit(psobp):
    psobp.run(f"train visits.csv {QUICK}")
    frame = yearly_visits(40, seed=9)
    frame.loc[frame["id"] == "P3", "visit_date"] = ""
    frame.sample(frac=1, random_state=0).to_csv("new.csv", index=False)
    answers = predicted(psobp, "new.csv").set_index("id", verify_integrity=True)
    assert len(answers) == 40
    assert "No usable visit" in answers.loc["P3", "note"]

    answers = answers.drop("P3")
    by_person = frame[frame["id"] != "P3"].groupby("id")
    assert answers["visit_date"].to_dict() == by_person["visit_date"].max().to_dict()
    was_high = (by_person["systolic"].max() >= 140) | (by_person["diastolic"].max() >= 90)
    assert answers["note"].str.contains("already shows", na=False).to_dict() == was_high.to_dict()
    assert answers["risk_5y"][was_high].isna().all()


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("cohort cases.csv", "--person"),
        ("cohort long.csv --event 高血压史", "not for visits"),
        ("cohort long.csv --diagnosed 高血压史=maybe", "never holds"),
        ("cohort long.csv --out long.csv", "is an input"),
        (f"train cases.csv --onset-age onset_age --confirm {QUICK}", "is for visits"),
        (f"train long.csv {QUICK}", "Too few"),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(psobp, line, reason):
    assert reason in psobp.refusal(line)


def test_framinghams_visits_give_its_counts_and_a_believable_risk(psobp, real_data):
    shutil.copy(real_data / "framingham_visits.csv", "real.csv")
    result = psobp.json("train real.csv --out m.psobp --set folds=0")
    assert result["people_used"] == 2489
    assert result["onsets"] == 1114
    patient = {"age": 55, "systolic": 138, "diastolic": 88, "bmi": 29}
    pd.DataFrame([dict.fromkeys(result["attributes"][:-4]) | patient]).to_csv("p.csv", index=False)
    assert 0.55 < predicted(psobp, "p.csv").loc[0, "risk_5y"] < 0.8
