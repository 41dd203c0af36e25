import csv
from pathlib import Path

import numpy as np
import pytest
from invent import cases_columns

from psobp_engine.cohort.roles import Roles
from psobp_engine.model.form_intake import read_form
from psobp_engine.storage.model_file import load_model
from psobp_engine.storage.project import Project
from psobp_engine.storage.setup_file import save_setup
from psobp_engine.tables.editing.edits import set_up
from psobp_engine.tables.problems import question_about
from psobp_engine.tables.reading import read_table

ROWS = 150
QUICKLY = "--onset-age onset_age --out m.psobp --set folds=0 --set reducer=none"


def write(name, **columns):
    with Path(name).open("w", newline="") as file:
        csv.writer(file).writerows([columns, *zip(*columns.values(), strict=True)])


def write_cases(first_glucoses):
    glucose = np.random.default_rng(0).normal(5.5, 0.7, ROWS).round(1)
    glucose[: len(first_glucoses)] = first_glucoses
    cases = cases_columns(ROWS)
    write("t.csv", glucose=glucose, weight=cases["weight"], onset_age=cases["onset_age"])


def glucose(psobp, options=""):
    return psobp.json(f"inspect t.csv {options}")["columns"][0]


def test_a_code_is_listed(psobp):
    write_cases([999, 999])
    listed = {"column": "glucose", "kind": "code", "rows": [2, 3], "codes": ["999"]}
    assert listed in psobp.json("inspect t.csv")["problems"]


def test_a_code_can_be_kept_as_a_value(psobp):
    write_cases([999, 999])
    assert glucose(psobp)["missing"] == 2
    assert glucose(psobp, "--missing glucose=none")["missing"] == 0


def test_a_code_for_an_onset_age_is_neither_an_onset_nor_good_health(psobp):
    ages = np.random.default_rng(0).integers(35, 70, ROWS)
    write("t.csv", weight=cases_columns(ROWS)["weight"], onset_age=[99] * 9 + ages[9:].tolist())
    psobp.run(f"train t.csv {QUICKLY}")
    assert load_model(Path("m.psobp")).population.oldest < 99


def test_two_units_are_refused_until_the_option_answers(psobp):
    write_cases([95, 101, 110, 88])
    assert "--unit glucose=mmol/L+mg/dL|one" in psobp.refusal(f"train t.csv {QUICKLY}")
    assert glucose(psobp, "--unit glucose=mmol/L+mg/dL")["mean"] == pytest.approx(5.5, abs=0.1)
    assert glucose(psobp, "--unit glucose=mg/dL")["mean"] == pytest.approx(99, abs=2)
    assert glucose(psobp, "--unit glucose=one")["mean"] > 7


def test_a_code_in_a_batch_is_a_gap_though_training_had_none(psobp):
    write_cases([])
    psobp.run(f"train t.csv {QUICKLY}")
    write("new.csv", glucose=[5.1, 6.0, 999, ""], weight=[70] * 4)
    psobp.run("predict m.psobp new.csv --out answers.csv")
    *_, coded, blank = csv.reader(Path("answers.csv").read_text("utf-8-sig").splitlines())
    assert coded[1:] == blank[1:]


@pytest.mark.parametrize(("options", "typed"), [("", "999"), ("--missing glucose=50", "50.0")])
def test_the_form_refuses_a_code(psobp, options, typed):
    write_cases([999, 999])
    psobp.run(f"train t.csv {QUICKLY} {options}")
    patient = read_form(load_model(Path("m.psobp")), {"glucose": typed, "weight": "70"})
    assert [reason.code for reason in patient.reasons[0]] == ["typed_code"]


def test_a_saved_set_up_keeps_the_answer_about_units(psobp):
    write_cases([95, 101, 110, 88])
    table = read_table(Path("t.csv"))
    convert = question_about(table["glucose"]).answers[0]
    table = set_up(table, 0, table["glucose"].setup.but(spelling=convert.spelling))
    save_setup(Project(table, Roles()), Path("setup.json"))
    assert glucose(psobp, "--setup setup.json")["mean"] == pytest.approx(5.5, abs=0.1)
