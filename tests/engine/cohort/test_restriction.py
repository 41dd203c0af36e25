import pytest
from invent import cohort_of, follow_up_table, table_of

from psobp_engine.cohort.restriction import Restriction, typed_restriction
from psobp_engine.runtime.messages import Refusal

TABLE = table_of(age=[30, 35, 75, 80, None], site=["North", "south", "East, old", "North", ""])


@pytest.mark.parametrize(
    ("column", "text", "rows"),
    [
        ("age", "35..75", [1, 2]),
        ("age", "35 - 75", [1, 2]),
        ("age", "35 to 75", [1, 2]),
        ("age", "75..", [2, 3]),
        ("age", "30", [0]),
        ("site", "north, South", [0, 1, 3]),
        ("site", "East, old", [2]),
    ],
)
def test_a_typed_restriction_keeps_its_rows(column, text, rows):
    restriction = typed_restriction(TABLE[column], text)
    assert restriction.is_met(TABLE[column]).nonzero()[0].tolist() == rows
    assert typed_restriction(TABLE[column], restriction.text) == restriction


@pytest.mark.parametrize(("column", "text"), [("age", "75..35"), ("site", "north, west")])
def test_one_that_names_what_is_not_there_is_refused(column, text):
    with pytest.raises(Refusal, match="No row has"):
        typed_restriction(TABLE[column], text)


def test_a_range_of_long_numbers_is_told_with_all_its_digits():
    table = table_of(income=[1234566, 1234567, 7654321])
    assert typed_restriction(table["income"], "1234567..7654321").text == "1234567..7654321"


def test_the_account_counts_the_rows_outside():
    cohort = cohort_of(follow_up_table(), only=(Restriction(column="age_at_exam", low=45),))
    assert cohort.people.outcome.start.min() >= 45
    assert "outside “age_at_exam: 45..”" in str(cohort.account)


def test_a_restriction_on_an_absent_column_is_refused_and_not_forgotten():
    with pytest.raises(Refusal, match="no column “site”"):
        cohort_of(follow_up_table(), only=(Restriction(column="site", values=("north",)),))
