import numpy as np
import pytest
from invent import table_of

from psobp_engine.cohort.roles import Roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project
from psobp_engine.storage.setup_file import load_setup, save_setup
from psobp_engine.tables.combining.combine import combine
from psobp_engine.tables.editing.edits import leave_out, replace_text


def export(year):
    return table_of(
        id=["P1", "P2", "P3"],
        date=[f"{year}-03-15"] * 3,
        systolic=[120, 125, year - 1890],
        smoking=["ex", "never", "ex"],
    )


def replaced(table, name, old, new, rows=(0, 1, 2)):
    return replace_text(table, [table.names.index(name)], np.array(rows), old, new, whole=False)


@pytest.fixture
def edited():
    return replaced(export(2018), "smoking", "ex", "ex-smoker")


def test_next_years_file_gets_a_saved_projects_replacements_once(edited, tmp_path):
    save_project(Project(edited, Roles()), tmp_path / "p.psobproj")
    table = load_project(tmp_path / "p.psobproj").table
    for year in (2019, 2020):
        table = combine([table, export(year)])
    assert table["smoking"].cells.tolist() == ["ex-smoker", "never", "ex-smoker"] * 3


def test_a_set_up_repeats_them_but_not_on_a_table_that_had_them(edited, tmp_path):
    save_setup(Project(edited, Roles()), tmp_path / "setup.json")
    setup = load_setup(tmp_path / "setup.json")
    assert setup.applied_to(export(2019))["smoking"].cells[0] == "ex-smoker"
    assert setup.applied_to(edited)["smoking"].cells[0] == "ex-smoker"


def test_a_change_to_some_rows_or_to_a_patients_own_details_is_not_kept():
    table = replaced(export(2018), "smoking", "ex", "former", rows=[0])
    table = replaced(table, "id", "P1", "P9")
    table = replaced(table, "date", "03-15", "03-16")
    assert table.replacements == ()


def test_someone_who_was_wholly_left_out_stays_out():
    table = combine([export(2018), export(2019)])
    table = leave_out(table, np.array([0, 3, 1]), True)
    table = combine([table, export(2020)])
    assert np.flatnonzero(table.left_out).tolist() == [0, 1, 3, 6]
