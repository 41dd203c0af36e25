from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from invent import read_text, table_of

from psobp_engine.model.published_risks import framingham_risks
from psobp_engine.tables.export import Sheet, save_sheet

PATIENTS = (
    "age,sex,systolic,diastolic,bmi,smoking,parents_with_hypertension\n"
    "50,M,120,80,25,0,0\n62,F,135,85,31,1,2\n75,F,120,80,25,0,0\n"
)


def save_follow_up(hazard_ratio, rows=1500):
    """People whose hazard is the equation's, times a ratio."""
    rng = np.random.default_rng(0)
    age = rng.integers(25, 69, rows)
    systolic = rng.integers(105, 139, rows)
    diastolic = rng.integers(65, 89, rows)
    location = 22.949536 - 0.156412 * age - 0.05933 * systolic - 0.128468 * diastolic
    location += 0.001624 * age * diastolic - 0.033881 * 25
    wait = np.exp(location) * (rng.exponential(size=rows) / hazard_ratio) ** 0.87692
    columns = {
        "age": age,
        "sex": ["male"] * rows,
        "systolic": systolic,
        "diastolic": diastolic,
        "bmi": np.full(rows, 25),
        "smoking": ["never"] * rows,
        "followup_years": np.clip(wait, 0.01, 6).round(2),
        "event": (wait < 6).astype(int),
    }
    save_sheet(Sheet.of_table(table_of(columns)), Path("followed.csv"))


@pytest.fixture
def predicted(psobp):
    Path("patients.csv").write_text(PATIENTS, "utf-8")
    psobp.run("predict framingham-2008 patients.csv --horizons 3 --out out.csv")
    return pd.read_csv("out.csv")


def test_predict_writes_the_equations_own_horizons(predicted):
    assert predicted.loc[1, ["risk_1y", "risk_2y", "risk_4y"]].tolist() == [0.2470, 0.4649, 0.7480]


@pytest.mark.parametrize("name", ["risk_3y", "risk_5y", "risk_10y", "predicted_onset_age"])
def test_predict_claims_nothing_else(predicted, name):
    assert predicted[name].isna().all()


@pytest.mark.parametrize(("hazard_ratio", "calibrated"), [(1, True), (3, False)])
def test_evaluate_tells_whether_the_equation_fits_the_clinic(psobp, hazard_ratio, calibrated):
    save_follow_up(hazard_ratio)
    result = psobp.json("evaluate framingham-2008 followed.csv")
    assert result["validation"]["calibrated"] is calibrated


def test_the_baseline_learns_the_clinics_own_rate(psobp):
    save_follow_up(hazard_ratio=3)
    baseline = psobp.json("evaluate framingham-2008 followed.csv")["validation"]["baselines"][
        "none"
    ]
    assert baseline["observed_expected"]["value"] == pytest.approx(1, abs=0.1)


def test_a_tables_risks_come_from_its_columns_meanings():
    table = read_text("年龄,性别,收缩压,舒张压,体重指数,吸烟\n50,男,120,80,25,否\n")
    assert framingham_risks(table)[0] == pytest.approx([0.0209, 0.0456, 0.0977], abs=5e-5)


def predict_text(psobp, text):
    Path("export.csv").write_text(text, "utf-8")
    psobp.run("predict framingham-2008 export.csv --out out.csv")
    return pd.read_csv("out.csv")


def test_an_export_of_visits_is_answered_once_a_person(psobp):
    rows = predict_text(
        psobp,
        "档案号,性别,出生日期,体检日期,收缩压,舒张压,体重指数,吸烟\n"
        "A1,男,1970-03-01,2019-03-01,110,70,25,否\n"
        "A1,男,1970-03-01,2020-03-01,120,80,25,否\n"
        "A2,男,1970-03-01,2019-03-01,150,95,25,否\n"
        "A2,男,1970-03-01,2020-03-01,120,80,25,否\n",
    )
    assert len(rows) == 2
    assert rows.risk_4y[0] == pytest.approx(0.0977, abs=2e-4)
    assert "already present" in rows.note[1]


def test_dates_give_the_age_and_a_chinese_header_the_parents(psobp):
    rows = predict_text(
        psobp,
        "性别,出生日期,体检日期,收缩压,舒张压,体重指数,吸烟,父母高血压人数\n"
        "女,1958-03-01,2020-06-01,135,85,31,是,2\n",
    )
    assert rows.risk_4y[0] == 0.7480


def test_evaluate_speaks_of_no_training_table(psobp):
    save_follow_up(hazard_ratio=1)
    assert "training" not in psobp.run("evaluate framingham-2008 followed.csv")
