import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from invent import CASES, cell_texts, read_text, table_of

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing import edits
from psobp_engine.tables.editing.browsing import Arrangement, arrange, find_next
from psobp_engine.tables.export import Sheet, save_sheet
from psobp_engine.tables.reading import read_table
from psobp_engine.tables.recipe import apply_setups
from psobp_engine.tables.setup import Derivation

TABLE = table_of(
    id=["10", "9", "11"],
    sex=["male", "female", "Male"],
    w=["81", "", "64"],
    height=["180", "1.6", "160"],
)
ALL = np.arange(3)


def test_a_derived_column_follows_its_sources_through_edits():
    table = edits.add_column(TABLE, 4, "bmi", Derivation(formula="bmi", sources=("w", "height")))
    table = edits.set_up(table, 2, table["w"].setup.but(name="weight"))
    table = edits.fill(table, [(ALL[1:2], [2])], "64")
    assert table["bmi"].values.tolist() == [25, 25, 25]
    with pytest.raises(Refusal, match="Edit weight, height instead"):
        edits.fill(table, [(ALL, [4])], "1")
    assert edits.delete_columns(table, [2])["bmi"].values.tolist() == [25, 25, 25]


def test_age_turns_on_the_birthday():
    table = table_of(
        a=["1960-02-29", "1960-05-05", "1960-05-05"], b=["2001-02-28", "2000-05-05", ""]
    )
    ages = edits.add_column(table, 2, "age", Derivation(formula="age", sources=("a", "b")))
    assert ages["age"].cells.tolist() == ["40", "40", ""]


def test_pasting_past_the_edges_grows_the_table():
    table = edits.paste(TABLE, ALL[2:], 3, edits.parse_clipboard("170\tx\r\n171\ty\r\n"))
    assert table["height"].cells.tolist() == ["180", "1.6", "170", "171"]
    assert (table.columns[4].levels, table.source_rows.tolist()) == (("x", "y"), [1, 2, 3, 0])


def test_replacing_whole_cells_leaves_longer_words_alone():
    assert edits.replace_text(TABLE, [1], ALL, "male", r"\1", True)["sex"].cells.tolist() == [
        r"\1",
        "female",
        r"\1",
    ]
    assert edits.replace_text(TABLE, [1], ALL[:2], "ale", "", False)["sex"].cells.tolist() == [
        "m",
        "fem",
        "Male",
    ]


def test_merged_levels_and_missing_codes_carry_over_to_the_next_export():
    table = table_of({"sex": ["m", "male", "f"], "weight (kg)": [60, 99, 70]})
    setups = [
        edits.merge_levels(table["sex"], ["male", "m"], "male"),
        table.columns[1].setup.but(missing_codes=("99",)),
    ]
    later = apply_setups(read_text("Weight (kg);SEX\n99;M\n61,5;f\n"), setups)
    assert later["weight (kg)"].values == pytest.approx([np.nan, 61.5], nan_ok=True)
    assert [later["sex"].levels[int(code)] for code in later["sex"].values] == ["male", "f"]
    assert apply_setups(read_text("weight (斤),k\n130,a\n"), setups)["weight (kg)"].values[0] == 65


@pytest.mark.parametrize(
    ("how", "rows"),
    [
        (Arrangement("w"), [2, 0, 1]),
        (Arrangement("w", descending=True), [0, 2, 1]),
        (Arrangement("id"), [1, 0, 2]),
        (Arrangement(filter_text="FEM"), [1]),
        (Arrangement(filter_text="=male", filter_in="sex"), [0, 2]),
        (Arrangement(filter_text=">= 81", filter_in="w"), [0]),
    ],
)
def test_rows_are_sorted_and_filtered(how, rows):
    assert arrange(TABLE, how, Control()).tolist() == rows


def test_finding_wraps_around():
    assert find_next(TABLE, ALL, [0, 1], "male", True, (0, 1)) == (2, 1)
    assert find_next(TABLE, ALL, [0, 1], "male", True, (2, 1)) == (0, 1)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".txt"])
@given(
    notes=st.lists(
        st.text("=+-@'\",;% 1a无", min_size=1, max_size=6).map(
            lambda t: " ".join(t.split()) or "x"
        ),
        min_size=60,
        max_size=60,
    )
)
def test_export_then_import_changes_nothing(suffix, tmp_path_factory, notes):
    table = read_table(CASES / "tables" / "typed-by-hand.csv")
    plain = Sheet.of_table(table)
    sheet = Sheet(
        [*plain.names, "备注"],
        [*plain.columns, table_of(n=notes).columns[0].cells],
        [*plain.numeric, False],
    )
    path = tmp_path_factory.mktemp("export") / f"table{suffix}"
    save_sheet(sheet, path)
    again = read_table(path)
    assert cell_texts(again) == {
        name: cells.tolist() for name, cells in zip(sheet.names, sheet.columns, strict=True)
    }
    assert np.array_equal(again["体重"].values, table["体重"].values, equal_nan=True)


def test_no_cell_becomes_a_formula_and_excel_sees_utf8(tmp_path):
    sheet = Sheet.of_rows(["=名", "n"], [("=1+1", -2.5), ("@x", 1.0), ("-2+3", 1.0)])
    save_sheet(sheet, tmp_path / "a.csv")
    assert (
        tmp_path / "a.csv"
    ).read_bytes() == "\ufeff'=名,n\n'=1+1,-2.5\n'@x,1\n'-2+3,1\n".encode()
    save_sheet(sheet, tmp_path / "a.xlsx")
    assert b"<f>" not in zipfile.ZipFile(tmp_path / "a.xlsx").read("xl/worksheets/sheet1.xml")
