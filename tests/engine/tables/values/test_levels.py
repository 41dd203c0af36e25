import numpy as np
import pytest
from invent import table_of

from psobp_engine.tables.problems import find_problems


def test_levels_ignore_case_and_spaces_and_keep_none():
    column = table_of(x=["None", "Daily ", "daily", "DAILY", "daily", "unknown"])["x"]
    assert column.levels == ("None", "daily")
    assert column.values == pytest.approx([0, 1, 1, 1, 1, np.nan], nan_ok=True)


def test_a_minus_beside_pluses_is_a_level():
    assert table_of(x=["-", "+", "++", "-"])["x"].levels == ("-", "+", "++")


def test_levels_of_a_known_scale_take_its_order():
    assert table_of(x=["good", "poor", "fair"])["x"].levels == ("poor", "fair", "good")


def test_other_levels_are_alphabetical_with_numbers_by_size():
    assert table_of(x=["ward 10", "ward 9", "icu"])["x"].levels == ("icu", "ward 9", "ward 10")


def test_a_level_that_only_one_row_has_is_listed():
    table = table_of(id=range(61), diet=["good", "poor"] * 30 + ["goodpoor"])
    problem = find_problems(table)[0]
    assert problem.kind == "rare"
    assert problem.rows.tolist() == [60]
