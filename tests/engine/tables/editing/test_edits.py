import numpy as np
import pytest
from invent import table_of

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.editing import edits
from psobp_engine.tables.setup import Derivation

TABLE = table_of(
    id=["10", "9", "11"],
    sex=["male", "female", "Male"],
    w=["81", "", "64"],
    height=["180", "1.6", "160"],
)
ALL_ROWS = np.arange(3)
SEX = 1
WEIGHT = 2
HEIGHT = 3
ADDED = 4


@pytest.fixture
def with_bmi():
    """BMI is added first. Then its source is renamed, and the gap in that source filled."""
    table = edits.add_column(
        TABLE, ADDED, "bmi", Derivation(formula="bmi", sources=("w", "height"))
    )
    table = edits.set_up(table, WEIGHT, table["w"].setup.but(name="weight"))
    return edits.fill(table, [(np.array([1]), [WEIGHT])], "64")


def test_a_derived_column_follows_its_sources_through_edits(with_bmi):
    assert with_bmi["bmi"].values.tolist() == [25, 25, 25]


def test_a_derived_cell_cannot_be_edited(with_bmi):
    with pytest.raises(Refusal, match="Edit weight, height instead"):
        edits.fill(with_bmi, [(ALL_ROWS, [ADDED])], "1")


def test_a_derived_column_keeps_its_values_when_a_source_is_deleted(with_bmi):
    assert edits.delete_columns(with_bmi, [WEIGHT])["bmi"].values.tolist() == [25, 25, 25]


def test_age_turns_on_the_birthday():
    table = table_of(
        born=["1960-02-29", "1960-05-05", "1960-05-05"],
        seen=["2001-02-28", "2000-05-05", ""],
    )
    table = edits.add_column(table, 2, "age", Derivation(formula="age", sources=("born", "seen")))
    assert table["age"].cells.tolist() == ["40", "40", ""]


def test_pasting_past_the_edges_grows_the_table():
    blocks = edits.parse_clipboard("170\tx\r\n171\ty\r\n")
    table = edits.paste(TABLE, rows=np.array([2]), first=HEIGHT, blocks=blocks)
    assert table["height"].cells.tolist() == ["180", "1.6", "170", "171"]
    assert table.columns[ADDED].levels == ("x", "y")
    assert table.source_rows.tolist() == [1, 2, 3, 0]


def test_replacing_whole_cells_leaves_longer_words_alone():
    table = edits.replace_text(TABLE, [SEX], ALL_ROWS, old="male", new=r"\1", whole=True)
    assert table["sex"].cells.tolist() == [r"\1", "female", r"\1"]


def test_replacing_parts_of_cells_keeps_to_the_given_rows():
    table = edits.replace_text(TABLE, [SEX], ALL_ROWS[:2], old="ale", new="", whole=False)
    assert table["sex"].cells.tolist() == ["m", "fem", "Male"]


@pytest.mark.parametrize("name", [" ", "SEX"])
def test_a_column_cannot_take_a_blank_name_or_anothers(name):
    with pytest.raises(Refusal, match="a name of its own"):
        edits.set_up(TABLE, WEIGHT, TABLE["w"].setup.but(name=name))
