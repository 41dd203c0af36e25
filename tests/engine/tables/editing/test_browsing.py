import numpy as np
import pytest
from invent import table_of

from psobp_engine.runtime.control import Control
from psobp_engine.tables.editing.browsing import (
    Arrangement,
    FoundCell,
    arrange,
    find_next,
    histogram,
)

TABLE = table_of(id=["10", "9", "11"], sex=["male", "female", "Male"], weight=["81", "", "64"])


@pytest.mark.parametrize(
    ("how", "rows"),
    [
        (Arrangement(sort_by="weight"), [2, 0, 1]),
        (Arrangement(sort_by="weight", descending=True), [0, 2, 1]),
        (Arrangement(sort_by="id"), [1, 0, 2]),
        (Arrangement(filter_text="FEM"), [1]),
        (Arrangement(filter_text="=male", filter_in="sex"), [0, 2]),
        (Arrangement(filter_text=">= 81", filter_in="weight"), [0]),
    ],
)
def test_rows_are_sorted_and_filtered(how, rows):
    assert arrange(TABLE, how, Control()).tolist() == rows


def test_finding_wraps_around():
    def next_male(after):
        return find_next(TABLE, np.arange(3), [0, 1], text="male", whole=True, after=after)

    first = FoundCell(row=0, column=1)
    last = FoundCell(row=2, column=1)
    assert next_male(after=first) == last
    assert next_male(after=last) == first


def test_whole_numbers_get_bars_of_whole_width():
    bars = histogram(np.array([1, 1, 3, np.nan]))
    assert bars.edges.tolist() == [0.5, 1.5, 2.5, 3.5]
    assert bars.heights.tolist() == [2, 0, 1]
