from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from invent import CASES, cases_columns, table_of
from invent_people import repeated_columns, without

from psobp_engine.storage.model_file import save_model
from psobp_engine.tables.export import Sheet, save_sheet


def save(columns, name="new.csv"):
    save_sheet(Sheet.of_table(table_of(columns)), Path(name))


@pytest.fixture
def trained(psobp):
    psobp.train("--set folds=0 --set reducer=none")
    return psobp


def test_the_training_table_gets_no_verdict(trained):
    result = trained.json("evaluate m.psobp cases.csv --trained-on cases.csv")
    assert result["rows_in_training"] == 150
    assert result["validation"] is None
    assert result["verdict"].startswith("All 150 usable rows were in training")


def test_rows_that_were_in_training_are_not_scored(trained):
    old = cases_columns(150)
    new = cases_columns(100, seed=1)
    save({name: np.append(old[name][:60], new[name]) for name in old})
    text = trained.run("evaluate m.psobp new.csv --trained-on cases.csv")
    assert "leave out 60 rows of people who were in training" in text
    assert "All, 100 rows" in text


def test_rows_that_may_have_been_in_training_are_not_called_held_out(trained):
    text = trained.run("evaluate m.psobp cases.csv")
    assert "held-out" not in text
    assert "not known whether these people were in training" in text


def test_an_empty_attribute_is_counted_and_warned_of(trained):
    save(cases_columns(100, seed=1) | {"weight": [""] * 100})
    result = trained.json("evaluate m.psobp new.csv --trained-on cases.csv")
    assert result["filled"] == {"weight": 100}
    assert result["warnings"][0].startswith("No tested row has")


def test_an_absent_attribute_is_refused(trained):
    save(without(cases_columns(100, seed=1), "weight"))
    assert "weight" in trained.refusal("evaluate m.psobp new.csv")


def test_a_chart_number_is_the_person_without_an_option(psobp):
    columns, person = repeated_columns(40, rows_each=3)
    save(columns | {"ref": 1000 + person}, "cases.csv")
    result = psobp.train("--set folds=0")
    assert result["people_used"] == 40
    assert "ref" not in result["attributes"]


def test_one_row_each_answers_the_question_about_repeats(psobp):
    households = [f"H{row // 3}" for row in range(150)]
    save(without(cases_columns(150), "sex") | {"id": households}, "cases.csv")
    assert "--one-row-each" in psobp.refusal("train cases.csv --onset-age onset_age --out m.psobp")
    assert psobp.train("--set folds=0 --one-row-each")["people_used"] == 150


@pytest.mark.parametrize("is_absent", [True, False])
def test_visits_without_a_systolic_pressure_are_refused_as_such(psobp, visits_run, is_absent):
    save_model(visits_run.model, Path("v.psobp"))
    visits = pd.read_csv(CASES / "visits" / "long.csv").assign(收缩压=None)
    visits.drop(columns=["收缩压"] if is_absent else []).to_csv("new.csv", index=False)
    assert "no systolic pressures" in psobp.refusal("evaluate v.psobp new.csv")
