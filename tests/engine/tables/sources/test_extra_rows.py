import pytest
from invent import read_text

TWO_PEOPLE = "name,sex,weight\nLi,f,61\nWu,m,70\n"


def test_a_level_called_average_is_not_a_total():
    table = read_text("diet,w\n" + "good,1\naverage,2\npoor,3\n" * 10 + "average,4\n")
    assert len(table) == 31


@pytest.mark.parametrize(
    "remark", ["\nChecked\n", "Checked by Li\n", "Source:ward\n", "*fasting\n"]
)
def test_a_short_last_row_that_is_set_apart_is_a_remark(remark):
    assert len(read_text(TWO_PEOPLE + remark)) == 2


def test_a_last_person_with_only_a_name_is_kept():
    assert len(read_text(TWO_PEOPLE + "Zhao,,\n")) == 3
