import pytest
from invent import read_text

from psobp_engine.tables.meaning import Meaning
from psobp_engine.tables.recipe import apply_setups


def split(header, *cells):
    rows = [f"{age};{cell}" for age, cell in enumerate(cells * 2, start=40)]
    return read_text("\n".join([f"age;{header}", *rows]))


@pytest.mark.parametrize(
    ("header", "cell"),
    [("x", "16/9.3kPa"), ("血压（kPa）", "16/9.3"), ("BP", "16,0/9,3"), ("x", "16 kPa / 9.3 kPa")],
)
def test_a_pair_in_kilopascals_splits(header, cell):
    _, systolic, diastolic = split(header, cell).columns
    assert systolic.setup.meaning is Meaning.SYSTOLIC
    assert systolic.setup.unit == "kPa"
    assert diastolic.values[0] == 9.3


def test_a_later_table_in_kilopascals_is_read_in_the_earlier_unit():
    setups = [column.setup for column in split("血压", "120/80").columns]
    later = apply_setups(split("血压(kPa)", "18.7/12.0"), setups)
    assert later["血压 收缩压"].values[0] == pytest.approx(140.3, abs=0.1)


def test_each_pair_of_a_mixed_column_keeps_its_own_unit():
    systolic = split("BP", "120/80", "120/80", "16.0/10.7")["BP systolic"]
    assert systolic.values == pytest.approx(120, abs=0.1)


def test_flagged_pairs_split():
    assert split("BP", "150↑/95↑", "150/95 mmHg H")["BP diastolic"].values.tolist() == [95] * 4


@pytest.mark.parametrize(("header", "cell"), [("score", "25/12"), ("BP", "12/8"), ("x", "1.2/0.8")])
def test_other_small_pairs_stay_whole(header, cell):
    assert split(header, cell).names == ["age", header]
