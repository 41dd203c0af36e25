"""What is set up in one table, or exported from it, reads back the same."""

import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import CASES, cell_texts, read_text, table_of

from psobp_engine.tables.cells import Cells, tidy
from psobp_engine.tables.editing.edits import merge_levels
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.recipe import apply_setups

TYPED_BY_HAND_ROWS = 60
AWKWARD_NOTES = st.text("=+-@'\",;% 1a无", min_size=1, max_size=6).map(
    lambda note: tidy(note) or "x"
)
FORMULA_LIKE = Sheet.of_rows(["=名", "n"], [("=1+1", -2.5), ("@x", 1.0), ("-2+3", 1.0)])


@pytest.fixture
def setups():
    table = table_of({"sex": ["m", "male", "f"], "weight (kg)": [60, 99, 70]})
    return [
        merge_levels(table["sex"], ["male", "m"], into="male"),
        table["weight (kg)"].setup.but(missing_codes=("99",)),
    ]


def test_merged_levels_and_missing_codes_carry_over_to_the_next_export(setups):
    later = apply_setups(read_text("Weight (kg);SEX\n99;M\n61,5;f\n"), setups)
    assert later["weight (kg)"].values == pytest.approx([np.nan, 61.5], nan_ok=True)
    sex = later["sex"]
    assert [sex.levels[int(position)] for position in sex.values] == ["male", "f"]


def test_the_next_export_is_converted_to_the_same_unit(setups):
    later = apply_setups(read_text("weight (斤),k\n130,a\n"), setups)
    assert later["weight (kg)"].values[0] == 65


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".txt"])
@given(notes=st.lists(AWKWARD_NOTES, min_size=TYPED_BY_HAND_ROWS, max_size=TYPED_BY_HAND_ROWS))
def test_export_then_import_changes_nothing(suffix, tmp_path_factory, notes):
    table = read_table(CASES / "tables" / "typed-by-hand.csv")
    plain = Sheet.of_table(table)
    sheet = Sheet(
        [*plain.names, "备注"],
        [*plain.columns, Cells.of(notes)],
        [*plain.numeric, False],
    )
    path = tmp_path_factory.mktemp("export") / f"table{suffix}"
    save_sheet(sheet, path)

    again = read_table(path)
    saved = {name: cells.tolist() for name, cells in zip(sheet.names, sheet.columns, strict=True)}
    assert cell_texts(again) == saved
    assert np.array_equal(again["体重"].values, table["体重"].values, equal_nan=True)


def test_no_cell_of_a_csv_file_becomes_a_formula_and_excel_sees_utf8(tmp_path):
    path = tmp_path / "a.csv"
    save_sheet(FORMULA_LIKE, path)
    assert path.read_bytes() == "\ufeff'=名,n\n'=1+1,-2.5\n'@x,1\n'-2+3,1\n".encode()


def test_no_cell_of_a_workbook_becomes_a_formula(tmp_path):
    path = tmp_path / "a.xlsx"
    save_sheet(FORMULA_LIKE, path)
    with zipfile.ZipFile(path) as workbook:
        assert b"<f>" not in workbook.read("xl/worksheets/sheet1.xml")
