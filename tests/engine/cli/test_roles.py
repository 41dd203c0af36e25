"""The ways that people hold an outcome, from `train` through `predict` and `evaluate`."""

import csv
import io
import shutil
from pathlib import Path

import numpy as np
import pytest
from invent import CASES, cell_texts, table_of

from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table

QUICK = "--out m.psobp --set folds=0 --set epochs=5"
BY_AGES = "--onset-age age_at_end --exam-age age"
CONTROL = f"control.csv {BY_AGES} --event event"
FOUND = "--onset-age age_at_end --event onset --exam-age age_at_exam"
IN_MONTHS = "time_months_header.csv --time 随访时间(月) --event status"
EXAM_AGE = "--derive a=age(born,exam_date) --exam-age a"
BY_DATES = [
    f"{EXAM_AGE} --derive b=age(born,end_date) --onset-age b",
    f"{EXAM_AGE} --derive b=age(exam_date,end_date) --time b",
    f"{EXAM_AGE} --onset-age end_date",
    "--exam-age exam_date --onset-age end_date",
    "--exam-date exam_date --onset-age end_date",
]


@pytest.fixture(autouse=True)
def outcome_files(psobp):
    shutil.copytree(CASES / "outcomes", Path(), dirs_exist_ok=True)


def columns_of(file):
    return cell_texts(read_table(Path(file)))


def save(columns, file):
    save_sheet(Sheet.of_table(table_of(columns)), Path(file))


def risks(psobp, file, name):
    rows = csv.DictReader(io.StringIO(psobp.run(f"predict m.psobp {file}")))
    return np.array([float(row[name]) for row in rows if row[name]])


def assert_is_control(result):
    assert result["rows_used"] == 400
    assert result["onsets"] == 167
    assert result["person_years"] == pytest.approx(1774, abs=1)


@pytest.mark.parametrize("file", ["found_every_six_years.csv", "found_with_last_healthy.csv"])
def test_onsets_found_at_visits_give_the_true_risks(psobp, file):
    psobp.run(f"train {file} {FOUND} --out m.psobp --set folds=0")
    assert risks(psobp, "true_risks.csv", "risk_5y").mean() == pytest.approx(0.269, rel=0.1)
    assert risks(psobp, "true_risks.csv", "risk_10y").mean() == pytest.approx(0.441, rel=0.1)


@pytest.mark.parametrize(
    "options",
    [
        "time_years.csv --time time --event status",
        IN_MONTHS,
        f"status_012_many.csv {BY_AGES} --event event=1",
        f"status_censored.csv {BY_AGES} --event censored=0",
    ],
)
def test_each_twin_of_the_control_is_read_as_it_is(psobp, options):
    file = options.split()[0]
    assert_is_control(psobp.json(f"train {options} {QUICK}"))
    assert_is_control(psobp.json(f"evaluate m.psobp {file}"))
    twins_risks = risks(psobp, file, "risk_5y")

    psobp.run(f"train {CONTROL} {QUICK}")
    assert twins_risks == pytest.approx(risks(psobp, file, "risk_5y"), abs=0.03)
    assert_is_control(psobp.json(f"evaluate m.psobp {options}"))


@pytest.mark.parametrize("others", ["", "--event status", "--event status --exam-age age"])
@pytest.mark.parametrize(
    "options", ["time_years.csv --onset-age time", IN_MONTHS.replace("--time", "--onset-age")]
)
def test_a_length_of_follow_up_given_as_an_age_is_refused(psobp, options, others):
    assert "--time" in psobp.refusal(f"train {options} {others} {QUICK}")


@pytest.mark.parametrize("roles", BY_DATES)
def test_time_from_dates_is_exact(psobp, roles):
    trained = psobp.json(f"train short_follow_up.csv {roles} --event event {QUICK}")
    for result in (trained, psobp.json("evaluate m.psobp short_follow_up.csv")):
        assert result["rows_used"] == 1000
        assert result["onsets"] == 104
        assert result["person_years"] == pytest.approx(910, abs=1)
    assert len(risks(psobp, "short_follow_up.csv", "risk_1y")) > 980  # a few are at 140/90


@pytest.mark.parametrize("roles", BY_DATES)
def test_those_diagnosed_on_the_exam_day_are_left_out_and_counted(psobp, roles):
    trained = psobp.json(f"train diagnosed_at_exam.csv {roles} --event onset {QUICK}")
    assert trained["onsets"] == 254
    assert trained["excluded"] == [
        {"reason": "diagnosed on the exam day", "count": 150, "rows": []}
    ]


def test_equal_waits_tie_whatever_ages_they_came_from(psobp):
    columns = columns_of("ten_years.csv")
    waits = np.array(columns.pop("age_at_end"), float) - np.array(columns["age_at_exam"], float)
    save(columns | {"time_years": waits.round(2)}, "tied.csv")
    psobp.run(f"train ten_years.csv {FOUND} {QUICK}")
    from_ages = psobp.json("evaluate m.psobp ten_years.csv")["validation"]
    tied = psobp.json("evaluate m.psobp tied.csv --time time_years")["validation"]
    assert from_ages["c_index"] == pytest.approx(tied["c_index"])
    assert from_ages["c_index"] > 0.62


@pytest.mark.parametrize(
    ("options", "answer", "onsets"),
    [
        (f"status_12_rare.csv {BY_AGES} --event event", "2", 17),
        (f"status_censored.csv {BY_AGES} --event censored", "0", 167),
        (
            "yes_or_blank.csv --onset-age age_at_end --exam-age age_at_exam --event onset",
            "yes",
            344,
        ),
    ],
)
def test_an_unplain_coding_is_asked_about_and_can_be_stated(psobp, options, answer, onsets):
    assert "=VALUE" in psobp.refusal(f"train {options} {QUICK}")
    trained = psobp.json(f"train {options}={answer} {QUICK}")
    assert trained["onsets"] == onsets
    assert trained["excluded"] == []


def test_a_blank_can_be_stated_as_the_mark_of_an_onset(psobp):
    columns = columns_of("status_censored.csv")
    save(columns | {"censored": [cell.strip("0") for cell in columns["censored"]]}, "blank.csv")
    assert_is_control(psobp.json(f"train blank.csv {BY_AGES} --event censored= {QUICK}"))
    assert_is_control(psobp.json("evaluate m.psobp blank.csv"))


@pytest.mark.parametrize(("others", "rows"), [("", 40), ("--last-age last_age", 100)])
def test_error_cells_are_reported_and_left_out(psobp, others, rows):
    trained = psobp.json(f"train error_onset.xlsx --onset-age onset_age {others} {QUICK}")
    assert trained["rows_used"] == rows
    assert "#VALUE!" in trained["excluded"][0]["reason"]
    assert trained["excluded"][0]["count"] == 20


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--onset-age age --exam-age age_at_end", "impossible"),
        ("--time age_at_end --exam-age age", "holds ages"),
        ("--onset-age age_at_end --visit-gap 2", "--exam-age"),
        (f"{BY_AGES} --horizons 30", "too little"),
    ],
)
def test_roles_that_do_not_fit_the_table_are_refused(psobp, options, reason):
    assert reason in psobp.refusal(f"train control.csv --event event {options} {QUICK}")


def test_chosen_horizons_are_the_models_and_are_predicted(psobp):
    assert psobp.json(f"train {CONTROL} --horizons 1,3 {QUICK}")["horizons"] == [1, 3]
    assert np.all(risks(psobp, "control.csv", "risk_1y") < risks(psobp, "control.csv", "risk_3y"))


def test_a_models_coding_is_not_forced_on_a_table_coded_otherwise(psobp):
    psobp.run(f"train status_012_many.csv {BY_AGES} --event event=1 {QUICK}")
    assert "=VALUE" in psobp.refusal("evaluate m.psobp status_12_rare.csv")
    assert psobp.json("evaluate m.psobp status_12_rare.csv --event event=2")["onsets"] == 17
    assert_is_control(psobp.json("evaluate m.psobp control.csv"))


@pytest.fixture
def bare_months(outcome_files):
    columns = columns_of("time_months_header.csv")
    columns["time"] = columns.pop("随访时间(月)")
    save(columns, "months.csv")


@pytest.mark.usefixtures("bare_months")
def test_a_models_unit_of_time_holds_only_for_a_like_follow_up(psobp):
    psobp.run(f"train months.csv --time time --unit time=月 --event status {QUICK}")
    assert_is_control(psobp.json("evaluate m.psobp months.csv"))
    assert_is_control(psobp.json("evaluate m.psobp time_years.csv"))


@pytest.mark.usefixtures("bare_months")
def test_a_model_in_years_asks_about_a_table_in_months(psobp):
    psobp.run(f"train time_years.csv --time time --event status {QUICK}")
    assert "--unit time=UNIT" in psobp.refusal("evaluate m.psobp months.csv")
    assert_is_control(psobp.json("evaluate m.psobp months.csv --unit time=months"))


def test_a_model_from_ages_is_tested_on_dates(psobp):
    psobp.run(f"train {CONTROL} {QUICK}")
    assert "--onset-age" in psobp.refusal("evaluate m.psobp short_follow_up.csv --exam-age sbp")
    assert psobp.json(f"evaluate m.psobp short_follow_up.csv {BY_DATES[-1]}")["onsets"] == 104


def test_a_model_from_dates_is_tested_on_ages(psobp):
    psobp.run(f"train short_follow_up.csv {BY_DATES[-1]} --event event {QUICK}")
    assert_is_control(psobp.json(f"evaluate m.psobp {CONTROL}"))


@pytest.mark.parametrize("file", ["control.csv", "status_12_rare.csv", "status_censored.csv"])
def test_a_cases_only_model_is_not_tested_on_healthy_rows(psobp, file):
    columns = columns_of("control.csv")
    save({name: columns[name] for name in ("sbp", "age_at_end")}, "all_cases.csv")
    psobp.run(f"train all_cases.csv --onset-age age_at_end {QUICK}")
    as_train = psobp.refusal(f"train {file} --onset-age age_at_end {QUICK}")
    assert psobp.refusal(f"evaluate m.psobp {file}") == as_train
