import numpy as np
import pytest
from invent import cell_texts, read_text, table_of

from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table

PEOPLE = {"sex": ["F", "M", "F", "M"], "age": [50, 61, 47, 58]}


def exported(left_out, path):
    table = table_of(PEOPLE)
    table.left_out[:] = left_out
    save_sheet(Sheet.of_table(table), path)
    return path


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".txt"])
@pytest.mark.parametrize("left_out", [[1, 0, 0, 1], [0, 1, 0, 0], [1, 1, 1, 1], [0, 0, 0, 0]])
def test_rows_stay_left_out_through_an_export(left_out, suffix, tmp_path):
    again = read_table(exported(left_out, tmp_path / f"a{suffix}"))
    assert np.array_equal(again.left_out, left_out)
    assert cell_texts(again) == cell_texts(table_of(PEOPLE))


def test_a_table_with_no_row_left_out_gains_no_column(tmp_path):
    assert exported(False, tmp_path / "a.csv").read_text("utf-8-sig").startswith("sex,age\n")


def test_rosetta_sees_neither_the_marks_nor_the_rows_left_out(tmp_path):
    lines = exported([1, 0, 1, 1], tmp_path / "a.txt").read_text().splitlines()
    content = [line for line in lines if line and not line.startswith("%")]
    assert content == ["sex\tage", "String\tInteger", "M\t61"]


def test_marks_may_be_edited_in_a_spreadsheet():
    table = read_text("age,psobp_left_out\n50,\n51,是\n52,No\n53,x\n")
    assert table.left_out.tolist() == [False, True, False, True]


@pytest.mark.parametrize(
    ("value", "rosetta_type"),
    [
        (22.5, "Float(1)"),
        (100 / 3, "Float(7)"),
        (-1000 / 3, "Float(6)"),
        (1 / 3000, "Float(9)"),
        (1e-05, "Float(5)"),
        (3e9, "String"),
    ],
)
def test_a_number_fits_the_integer_that_rosetta_stores_it_in(value, rosetta_type, tmp_path):
    save_sheet(Sheet.of_rows(["x"], [(value,)]), tmp_path / "a.txt")
    assert (tmp_path / "a.txt").read_text().splitlines()[3] == rosetta_type
