"""Projects, settings and column set-ups from released versions."""

import json

import numpy as np
import pytest
from engine.model.patients import forecast_ages
from engine.storage.released import FORMATS, VERSION_1
from invent import cell_texts

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles
from psobp_engine.settings.settings import PRESETS
from psobp_engine.storage.model_file import load_model
from psobp_engine.storage.project_file import load_project
from psobp_engine.storage.settings_file import load_settings
from psobp_engine.storage.setup_file import load_setup
from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.reading import ReadOptions, read_table
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.setup import Derivation

OPEN_AGE = 200  # stands for "later than the data can tell", since JSON has no infinity

# What was chosen before edited.psobproj, settings.json and setup.json were saved.
OPTIONS = ReadOptions(decimal=".", header_row=1)
ROLES = Roles(
    onset_age="age_at_end",
    event="onset",
    exam_age="age_at_exam",
    person="id",
    unused=("weight_kg",),
)
SETTINGS = PRESETS["paper"].but(
    hidden=4,
    iterations=5,
    epochs=10,
    force_in=("sex",),
    force_out=("diastolic",),
    cuts={"v7": (115.0, 125.0)},
    seed=3,
    folds=2,
)


@pytest.fixture(scope="module")
def edited():
    return load_project(VERSION_1 / "edited.psobproj")


@pytest.mark.parametrize("folder", sorted(FORMATS.glob("v*")), ids=lambda folder: folder.name)
def test_a_project_of_every_released_format_gives_its_old_forecasts(folder):
    project = load_project(folder / "project.psobproj")
    expected = json.loads((folder / "expected.json").read_bytes())
    assert load_model(folder / "model.psobp") == project.runs[0].model
    assert [run.model.id for run in project.runs] == expected["ids"]
    for run, stored_ages in zip(project.runs, expected["ages"], strict=True):
        ages = forecast_ages(run.model, project.table)[: len(stored_ages)]
        assert np.minimum(ages, OPEN_AGE) == pytest.approx(np.array(stored_ages))


def test_the_cells_are_those_of_the_export(edited):
    texts = cell_texts(edited.table)
    del texts["BMI"]
    assert texts == cell_texts(read_table(VERSION_1 / "export.csv"))


def test_a_missing_code_and_a_plausible_range_are_kept(edited):
    height = edited.table["height_cm"]
    assert height.setup.missing_codes == ("999",)
    assert height.setup.low == 100
    assert height.setup.high == 230
    assert np.flatnonzero(np.isnan(height.values)).tolist() == [5]


def test_left_out_rows_stay_out(edited):
    assert np.flatnonzero(edited.table.left_out).tolist() == [2, 9]


def test_merged_levels_stay_merged(edited):
    smoking = edited.table["smoking"]
    assert smoking.levels == ("never", "ever")
    assert dict(smoking.setup.merged) == {"former": "ever", "current": "ever"}


def test_a_derived_column_keeps_its_formula_and_values(edited):
    bmi = edited.table["BMI"]
    assert bmi.setup.derived == Derivation(formula="bmi", sources=("weight_kg", "height_cm"))
    assert bmi.values[:3].tolist() == [23.8, 17.9, 22.4]


def test_a_labelled_column_takes_its_meaning_from_the_label(edited):
    setup = edited.table["v7"].setup
    assert setup.label == "Systolic pressure"
    assert setup.unit == "mmHg"
    assert setup.meaning is Meaning.SYSTOLIC


def test_the_models_read_that_column_as_the_systolic_pressure(edited):
    for run in edited.runs:
        meanings = {attribute.name: attribute.meaning for attribute in run.model.attributes}
        assert meanings["v7"] is Meaning.SYSTOLIC


def test_roles_options_and_settings_are_kept(edited):
    assert edited.roles == ROLES
    assert edited.options == OPTIONS
    assert edited.settings == SETTINGS


def test_both_runs_are_kept(edited):
    validated, unvalidated = edited.runs
    assert validated.model.id == unvalidated.model.id == "7417-22F3"
    assert validated.model.settings == SETTINGS
    assert len(validated.held_out.rows) == 118
    assert str(validated.story[0]) == "120 rows: 118 used, 2 left out by you"
    assert unvalidated.model.settings == SETTINGS.but(folds=0)
    assert unvalidated.held_out is None


def test_neither_run_is_out_of_date(edited):
    fingerprint = build_cohort(edited.table, edited.roles).fingerprint
    assert [run.fingerprint for run in edited.runs] == [fingerprint, fingerprint]


def test_a_settings_file_loads():
    assert load_settings(VERSION_1 / "settings.json") == SETTINGS


def test_a_set_up_keeps_roles_and_options():
    setup = load_setup(VERSION_1 / "setup.json")
    assert setup.roles == ROLES
    assert setup.options == OPTIONS


def test_a_set_up_turns_the_export_into_the_projects_columns(edited):
    setup = load_setup(VERSION_1 / "setup.json")
    export = read_table(VERSION_1 / "export.csv", setup.options)
    table = apply_setups(export, setup.columns)
    assert cell_texts(table) == cell_texts(edited.table)
    for found, expected in zip(table.columns, edited.table.columns, strict=True):
        # A spelling belongs to one file, and is worked out afresh.
        assert found.setup.but(spelling=expected.setup.spelling) == expected.setup
        np.testing.assert_equal(found.values, expected.values)
