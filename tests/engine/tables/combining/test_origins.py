import numpy as np
import pytest
from invent import CASES

from psobp_engine.cohort.roles import Roles
from psobp_engine.storage.project import Project
from psobp_engine.storage.project_file import load_project, save_project
from psobp_engine.tables.combining.combine import combine
from psobp_engine.tables.editing.edits import delete_rows, fill, insert_rows
from psobp_engine.tables.reading import read_table

FOLDER = CASES / "visits"


def combined(*names):
    return combine([read_table(FOLDER / name) for name in names])


def assert_cells_trace_to_their_text(table):
    files = {path.name: read_table(path) for path in FOLDER.iterdir()}
    traced = 0
    for column in (each for each in table.columns if each.name != "source"):
        numbers = table.rows_in_file(np.arange(len(table)), column.name)
        for row in np.flatnonzero(~column.cells.blank()).tolist():
            source = files[table.file_of(row, column)]
            (at,) = np.flatnonzero(source.source_rows == numbers[row])
            written = [each.cells[at] for each in source.columns]
            assert column.cells[row] in written
            assert table.columns[0].cells[row] in written
            traced += 1
    assert traced > 200


@pytest.mark.parametrize(
    "names",
    [
        ["year_2018.csv", "year_2019.csv", "year_2020.csv", "year_2021.csv"],
        ["items_people.csv", "items_results.csv"],
        ["wide.csv"],
    ],
    ids=["years", "items", "wide"],
)
def test_every_cell_traces_to_its_file_and_row(names):
    assert_cells_trace_to_their_text(combined(*names))


def test_they_still_do_after_an_edit_a_save_and_another_file(tmp_path):
    table = delete_rows(combined("items_people.csv", "items_results.csv"), np.array([0, 5]))
    save_project(Project(table, Roles()), tmp_path / "p.psobproj")
    table = load_project(tmp_path / "p.psobproj").table
    assert_cells_trace_to_their_text(combine([table, read_table(FOLDER / "year_2021.csv")]))


def with_birth(table, row, text):
    return fill(table, [(np.array([row]), [table.names.index("出生日期")])], text)


def test_each_edit_of_a_joined_cell_reaches_all_of_that_persons_visits():
    table = combined("items_people.csv", "items_results.csv")
    persons = table.columns[0].values
    for text in ("1950-01-15", "1951-01-15"):
        table = with_birth(table, 0, text)
        changed = np.array(table["出生日期"].cells.tolist()) == text
        assert changed.tolist() == (persons == persons[0]).tolist()
    assert changed.sum() > 1


def test_an_inserted_row_is_no_copy_of_another():
    original = combined("items_people.csv", "items_results.csv")
    table = with_birth(insert_rows(original, before=3, count=1), 3, "1950-01-15")
    assert table["出生日期"].cells.tolist().count("1950-01-15") == 1
    assert_cells_trace_to_their_text(original)
