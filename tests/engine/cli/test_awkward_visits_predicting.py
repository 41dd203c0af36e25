"""A model of visits, asked about exports that differ from those it learnt from."""

from io import StringIO

import pandas as pd
import pytest
from invent_visits import yearly_visits

from psobp_engine.cli.main import main


@pytest.fixture(scope="module")
def visits():
    return yearly_visits(300, years=6, noise=11)


@pytest.fixture(scope="module")
def model(visits, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    visits.to_csv(folder / "visits.csv", index=False)
    assert main(["train", str(folder / "visits.csv"), "--out", str(folder / "m.psobp")]) == 0
    return (folder / "m.psobp").as_posix()


@pytest.fixture
def predict(psobp, model):
    def of(frame, options=""):
        frame.to_csv("asked.csv", index=False)
        return pd.read_csv(StringIO(psobp.run(f"predict {model} asked.csv {options}")))

    return of


@pytest.fixture
def first_visits(visits):
    return visits.groupby("id").head(1).drop(columns=["birth_date", "visit_date"]).assign(age=50)


def test_a_mapped_pressure_has_a_history(predict, visits):
    mapped = predict(visits.rename(columns={"systolic": "upper"}), "--map systolic=upper")
    assert mapped.risk_2y.equals(predict(visits).risk_2y)


def test_the_readings_of_a_single_visit_are_averaged(predict, first_visits):
    systolic = first_visits.systolic
    twice = first_visits.drop(columns="systolic").assign(sbp1=systolic + 6, sbp2=systolic - 6)
    assert predict(twice, "--map systolic=sbp1").risk_2y.equals(predict(first_visits).risk_2y)


def test_one_returning_patient_among_many_gets_one_answer(predict, first_visits):
    returned = first_visits.head(1).assign(age=51)
    assert len(predict(pd.concat([first_visits, returned]))) == len(first_visits)


def test_a_single_visit_with_a_diagnosis_gets_no_forecast(predict, first_visits):
    assert predict(first_visits.assign(diagnosis="hypertension")).risk_2y.isna().all()


def test_a_year_gives_the_age_at_a_single_visit(predict, first_visits):
    dated = first_visits.drop(columns="age").assign(birth_year=1960, exam_year=2010)
    assert (predict(dated).age_at_exam == 50).all()


def test_a_single_visit_at_the_threshold_gets_no_forecast(predict, first_visits):
    assert predict(first_visits.assign(systolic=140)).risk_2y.isna().all()


def test_a_few_namesakes_are_not_one_person(predict, first_visits):
    named = first_visits.rename(columns={"id": "name"})
    both = pd.concat([named, named.head(1).assign(age=60)])
    assert len(predict(both)) == len(both)
