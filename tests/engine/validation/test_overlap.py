import numpy as np
import pytest
from invent import cases_columns, cohort_of, table_of
from invent_people import without

from psobp_engine.validation.overlap import rows_in_training

OLD = cases_columns(300)
NEW = cases_columns(200, seed=1)
MIXED = {name: np.append(OLD[name][:100], NEW[name]) for name in OLD}


def found(tested, trained):
    flags = rows_in_training(cohort_of(table_of(tested)), cohort_of(table_of(trained)))
    return np.flatnonzero(flags).tolist()


def numbered(columns, prefix="P"):
    return columns | {"id": [f"{prefix}{row}" for row in range(len(columns["sex"]))]}


def coarse(columns):
    return without(columns, "noise", "weight") | {"onset_age": columns["onset_age"].round()}


def test_rows_are_found_under_other_identifiers_and_in_another_order_of_columns():
    tested = dict(reversed(numbered(MIXED, "Q").items()))
    assert found(tested, numbered(OLD)) == list(range(100))


def test_strangers_with_the_same_line_numbers_are_not_found():
    assert found(numbered(NEW), numbered(OLD)) == []


def test_people_measured_again_are_found_by_their_identifier():
    again = OLD | {"weight": OLD["weight"] + 0.7, "noise": OLD["noise"][::-1]}
    assert len(found(numbered(again), numbered(OLD))) == 300


def test_an_emptied_column_hides_nobody():
    assert found(MIXED | {"drink": [""] * 300}, OLD) == list(range(100))


@pytest.mark.parametrize(("tested", "expected"), [(NEW, 0), (OLD, 300)])
def test_coarse_columns_tell_a_copy_from_coincidences(tested, expected):
    assert len(found(coarse(tested), coarse(OLD))) == expected
