from itertools import combinations

import numpy as np
import pytest
from engine.roughsets.examples import analysed, by_column, numbered
from hypothesis import given
from hypothesis import strategies as st

from psobp_engine.roughsets.reduction import REDUCERS
from psobp_engine.settings.parameters import PARAMETERS

ROWS = 90


def test_the_settings_offer_exactly_the_reducers_that_exist():
    assert set(PARAMETERS["reducer"].choices) == set(REDUCERS)


@st.composite
def small_tables(draw):
    """Rows of two to five attributes, and then a decision."""
    width = draw(st.integers(2, 5)) + 1
    row = st.lists(st.integers(0, 2), min_size=width, max_size=width)
    return draw(st.lists(row, min_size=2, max_size=14))


def sufficient_sets(rows):
    """By brute force, every set of attributes that tells apart all rows that can and should be."""

    def possible_decisions(row):
        return {other[-1] for other in rows if other[:-1] == row[:-1]}

    conflicting = [
        (one, other)
        for one, other in combinations(rows, 2)
        if possible_decisions(one) != possible_decisions(other)
    ]
    attributes = range(len(rows[0]) - 1)
    sufficient = []
    for size in range(len(attributes) + 1):
        for subset in combinations(attributes, size):
            if all(any(one[at] != other[at] for at in subset) for one, other in conflicting):
                sufficient.append(set(subset))
    return sufficient


@given(small_tables())
def test_reducts_and_the_core_agree_with_brute_force(rows):
    sufficient = sufficient_sets(rows)
    minimal = [subset for subset in sufficient if not any(other < subset for other in sufficient)]
    columns = by_column([f"c{at}" for at in range(len(rows[0]))], rows)

    assert set(analysed(columns, reducer="johnson").reduct) in sufficient
    assert set(analysed(columns, reducer="greedy", coverage=1).reduct) in sufficient
    genetic = analysed(columns, reducer="genetic")
    for reduct in genetic.reducts:
        assert set(reduct) in minimal
    core = {at for at, verdict in enumerate(genetic.verdicts) if verdict.core}
    assert core == set.intersection(*minimal)


def decided_by_the_last(attributes):
    """Random attributes of two values, and a decision that copies the last of them."""
    values = np.random.default_rng(1).integers(0, 2, (attributes, ROWS))
    return numbered(values) | {"d": values[-1]}


@pytest.mark.parametrize("reducer", [name for name in REDUCERS if name != "none"])
class TestEveryReducer:
    def test_it_handles_more_than_64_attributes(self, reducer):
        assert analysed(decided_by_the_last(70), reducer=reducer).reduct == [69]

    def test_it_drops_and_explains_constant_and_empty_columns(self, reducer):
        columns = {"same": [5.5] * ROWS, "empty": [""] * ROWS} | decided_by_the_last(4)
        constant, empty, *_ = analysed(columns, reducer=reducer).verdicts
        assert not constant.kept
        assert constant.reason.code == "one_value"
        assert not empty.kept
        assert empty.reason.code == "all_empty"

    def test_one_decision_class_needs_no_attribute(self, reducer):
        analysis = analysed(decided_by_the_last(4) | {"d": [1] * ROWS}, reducer=reducer)
        assert analysis.reduct == []
        assert analysis.summary.code == "one_class"

    def test_it_obeys_what_is_forced(self, reducer):
        columns = decided_by_the_last(4)
        analysis = analysed(columns, reducer=reducer, force_in=("x0",), force_out=("x3",))
        assert 0 in analysis.reduct
        assert 3 not in analysis.reduct
