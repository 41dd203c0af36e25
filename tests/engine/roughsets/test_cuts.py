import numpy as np
from invent import table_of

from psobp_engine.roughsets.cuts import Cuts, entropy, equal_frequency
from psobp_engine.roughsets.decision import column_decision
from psobp_engine.roughsets.discretise import discretise
from psobp_engine.roughsets.partitions import dependency, partition
from psobp_engine.runtime.control import Control
from psobp_engine.settings.settings import Settings


def discretised(settings, **columns):
    return discretise(column_decision(table_of(columns), "d", None, 3), settings, Control())


def test_equal_frequency_cuts_at_midpoints_and_never_splits_equal_values():
    assert equal_frequency(np.arange(9.0), 3).points == (2.5, 5.5)
    assert equal_frequency(np.array([1.0] * 7 + [2, 3]), 3).points == (1.5,)
    assert equal_frequency(np.ones(5), 3).points == ()


def test_intervals_close_on_the_left():
    assert Cuts((2.0,)).apply(np.array([1.9, 2.0])).tolist() == [0, 1]


def test_entropy_cuts_where_classes_change_and_not_in_noise():
    x = np.arange(300.0)
    assert entropy(x, (x // 100 % 2).astype(int)).points == (99.5, 199.5)
    assert entropy(x, np.random.default_rng(0).integers(0, 2, 300)).points == ()


def test_boolean_reasoning_tells_all_rows_apart_with_few_cuts():
    a, b, c = np.random.default_rng(0).uniform(0, 10, (3, 200)).round(2)
    data = discretised(Settings(discretiser="boolean"), a=a, b=b, c=c, d=(a > 5) * 2 + (b > 5))
    assert dependency(partition(data.codes), data.table.decision) == 1
    assert [len(cuts.points) for cuts in data.cuts] == [1, 1, 0]


def test_two_values_are_left_alone_and_manual_cuts_win():
    data = discretised(
        Settings(cuts={"b": (7.0, 2.0)}), a=[0.5] * 11 + [90.5], b=np.arange(12) + 0.5, d=[0, 1] * 6
    )
    assert [cuts.points for cuts in data.cuts] == [(45.5,), (2, 7)]


def test_completion_fills_the_mode_or_drops_the_row():
    columns = {"a": ["p", "q", "q", ""], "d": [0, 1, 1, 0]}
    assert discretised(Settings(), **columns).codes[:, 0].tolist() == [0, 1, 1, 1]
    assert len(discretised(Settings(completion="drop"), **columns).codes) == 3
