import csv
import io
from pathlib import Path

import pytest
from patient_lists import BANDS, in_chinese_with_jin, patient_entries, save_patients

from psobp_engine.storage.model_file import save_model

ENTRIES = patient_entries(40)
FOR_THE_EQUATION = """\
name,age,sex,systolic,diastolic,bmi,smoking,parents_with_hypertension
Ann,40,female,110,70,22,no,0
Bo,55,male,135,85,30,yes,2
Cy,50,male,190,120,25,no,1
"""


@pytest.fixture
def predict(psobp, follow_up_run):
    save_model(follow_up_run.model.but(bands=BANDS), Path("m.psobp"))
    save_patients(ENTRIES, Path("in.csv"))
    return lambda words: list(csv.DictReader(io.StringIO(psobp.run(f"predict {words}"))))


def test_a_high_pressure_has_a_note_and_no_forecast(predict):
    high = [row for row in predict("m.psobp in.csv") if float(row["systolic"]) >= 140]
    assert all(row["note"] for row in high)
    assert {row["predicted_onset_age"] + row["risk_5y"] + row["band"] for row in high} == {""}


def test_the_recall_list_has_the_bands_of_the_plain_table(predict):
    group_of = {row["id"]: row["Group"] for row in predict("m.psobp in.csv --recall")}
    banded = [row for row in predict("m.psobp in.csv") if row["band"]]
    assert [group_of[row["id"]] for row in banded] == [row["band"] for row in banded]


def test_a_unit_in_doubt_is_refused_until_it_is_given(psobp, predict):
    save_patients(in_chinese_with_jin(ENTRIES), Path("jin.csv"))
    assert "--unit 体重=" in psobp.refusal("predict m.psobp jin.csv")
    assert any(row["risk_5y"] for row in predict("m.psobp jin.csv --unit 体重=斤"))


def test_the_published_equation_gives_a_list_without_ages(predict):
    Path("three.csv").write_text(FOR_THE_EQUATION)
    rows = predict("framingham-2008 three.csv --recall")
    assert [row["name"] for row in rows] == ["Cy", "Bo", "Ann"]
    assert "Onset age" not in rows[0]
    assert rows[1]["4-year risk"].endswith("%")
