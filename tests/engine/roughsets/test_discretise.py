import numpy as np
from engine.roughsets.examples import discretised

WITH_A_GAP = {"a": ["p", "q", "q", ""], "d": [0, 1, 1, 0]}


def test_a_column_of_two_values_is_cut_between_them():
    data = discretised({"a": [0.5] * 11 + [90.5], "d": [0, 1] * 6})
    assert data.cuts[0].points == (45.5,)


def test_the_users_cuts_are_sorted_and_used():
    data = discretised({"a": np.arange(12) + 0.5, "d": [0, 1] * 6}, cuts={"a": (7.0, 2.0)})
    assert data.cuts[0].points == (2, 7)


def test_completion_fills_a_category_with_its_mode():
    data = discretised(WITH_A_GAP)
    assert data.codes[:, 0].tolist() == [0, 1, 1, 1]


def test_completion_can_drop_the_row_instead():
    data = discretised(WITH_A_GAP, completion="drop")
    assert len(data.codes) == 3
