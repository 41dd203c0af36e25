import numpy as np
import pytest
from engine.cohort.visits.examples import cohort_of_visits, inputs_of, visits_of
from invent import read_text
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.cohort.restriction import Restriction


def test_the_history_is_of_this_visit_and_the_four_before():
    cohort = cohort_of_visits(visits_of([100, 110, None, 120, 130, 115, 135, 120]))
    assert inputs_of(cohort, "earlier_visits") == [0, 1, 2, 3, 4, 4]
    assert inputs_of(cohort, "mean_systolic") == [100, 105, 110, 115, 115, 122]


def test_one_persons_history_does_not_reach_the_next():
    cohort = cohort_of_visits(visits_of([100, 102, 104], [130, 132, 134]))
    assert sorted(inputs_of(cohort, "mean_systolic")) == [100, 101, 130, 131]


def test_with_two_visits_each_there_is_no_history_to_ask_for():
    assert cohort_of_visits(visits_of([100, 102], [130, 150])).people.names == ["systolic", "age"]


def test_a_gap_takes_an_earlier_value_and_never_a_later_one():
    table = visits_of([120, 121, 122, 123, 124], weight=[None, 70, None, 72, 90])
    np.testing.assert_equal(inputs_of(cohort_of_visits(table), "weight"), [np.nan, 70, 70, 72])


def test_a_days_readings_are_averaged_in_the_columns_own_spelling():
    table = read_text(
        "id;age;systolic;weight\nP1;40;120;70,5\nP1;40;125;70,75\nP1;41;130;71,5\nP1;42;130;72\n"
    )
    cohort = cohort_of_visits(table)
    assert inputs_of(cohort, "systolic") == [122.5, 130]
    assert inputs_of(cohort, "weight") == [70.625, 71.5]


def test_a_column_that_counts_visits_is_no_attribute():
    frame = yearly_visits(30)
    frame["round"] = frame.groupby("id").cumcount()
    assert "counts visits" in str(cohort_of_visits(table_from_frame(frame)).left_out["round"])


def test_a_restriction_chooses_the_exams_and_keeps_their_history_and_outcome():
    only = (Restriction(column="age", low=41, high=41),)
    cohort = cohort_of_visits(visits_of([100, 110, 120, 150], [120, 150]), only)
    assert inputs_of(cohort, "mean_systolic") == [105]
    assert cohort.people.outcome.end.tolist() == [43]
    assert cohort.visits.flow.restricted == 1


@pytest.mark.parametrize("seed", range(5))
def test_the_order_of_rows_changes_nothing(seed):
    frame = yearly_visits(60, seed=seed)
    people = cohort_of_visits(table_from_frame(frame)).people
    shuffled = cohort_of_visits(table_from_frame(frame.sample(frac=1, random_state=seed))).people
    np.testing.assert_equal(shuffled.values, people.values)
    np.testing.assert_equal(vars(shuffled.outcome), vars(people.outcome))


@pytest.mark.parametrize("seed", range(5))
def test_changing_later_visits_never_changes_an_earlier_rows_inputs(seed):
    rng = np.random.default_rng(seed)
    frame = yearly_visits(80, seed=seed)
    frame.loc[rng.random(len(frame)) < 0.2, "weight_kg"] = np.nan
    is_later = (frame.groupby("id").cumcount() > rng.integers(4)).to_numpy()
    changed = frame.copy()
    changed.loc[is_later, "weight_kg"] = rng.integers(50, 110, is_later.sum())
    changed.loc[is_later, "systolic"] = rng.integers(100, 150, is_later.sum())

    def earlier_inputs(visits):
        people = cohort_of_visits(table_from_frame(visits)).people
        earlier = people.take(~is_later[people.rows])
        return dict(zip(earlier.rows.tolist(), earlier.values.tolist(), strict=True))

    before = earlier_inputs(frame)
    assert len(before) > 50
    np.testing.assert_equal(earlier_inputs(changed), before)
