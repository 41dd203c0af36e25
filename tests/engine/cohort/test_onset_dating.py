import numpy as np
import pytest
from invent import CASES, cohort_of, table_of

from psobp_engine.runtime.messages import Refusal
from psobp_engine.tables.reading import read_table

TABLE = read_table(CASES / "outcomes" / "found_with_last_healthy.csv")
EXAM = TABLE["age_at_exam"].values
END = TABLE["age_at_end"].values
HEALTHY = TABLE["age_last_healthy"].values
IS_CASE = TABLE["onset"].values == 1
AT_EXAM = {"bmi": TABLE["bmi"].values, "age_at_exam": EXAM}
AS_AGES = {"age_at_end": END, "onset": TABLE["onset"].values}


def dates_at(ages):
    days = np.rint((ages - EXAM) * 365.25).astype(int)
    return (np.datetime64("2000-01-01") + days).astype(str)


def months_to(ages):
    return ((ages - EXAM) * 12).round(1)


def only(where, values):
    return np.where(where, values.astype(str), "")


LAYOUTS = {
    "ages": AS_AGES | {"age_last_healthy": HEALTHY},
    "blank for the healthy": AS_AGES | {"age_last_healthy": only(IS_CASE, HEALTHY)},
    "blank for the exam": AS_AGES | {"age_last_healthy": only(HEALTHY > EXAM, HEALTHY)},
    "a duration beside ages": AS_AGES | {"years_last_healthy": (HEALTHY - EXAM).round(2)},
    "a date beside ages": AS_AGES
    | {"exam_date": dates_at(EXAM), "last_healthy_date": dates_at(HEALTHY)},
    "durations": {
        "time_months": months_to(END),
        "status": TABLE["onset"].values,
        "last_healthy": months_to(HEALTHY),
    },
    "no event column": {"age_last_healthy": HEALTHY, "age_onset_found": only(IS_CASE, END)},
    "dates and no event column": {
        "exam_date": dates_at(EXAM),
        "last_healthy_date": dates_at(HEALTHY),
        "onset_date": only(IS_CASE, dates_at(END)),
    },
}


def outcome_of(columns, **roles):
    return cohort_of(table_of(AT_EXAM | columns), **roles).people.outcome


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_intervals(layout):
    outcome = outcome_of(LAYOUTS[layout])
    assert outcome.seen.tolist() == IS_CASE.tolist()
    assert outcome.end == pytest.approx(END, abs=0.01)
    assert outcome.last_healthy == pytest.approx(HEALTHY, abs=0.01)


@pytest.mark.parametrize(
    "last_healthy",
    [only(~IS_CASE, HEALTHY), only(np.arange(len(END)) % 2 == 0, HEALTHY), END],
    ids=["blank for cases", "half blank", "a copy of the end"],
)
def test_rounds_date_the_onsets_that_the_column_does_not(last_healthy):
    outcome = outcome_of(AS_AGES | {"age_last_healthy": last_healthy})
    assert outcome.last_healthy == pytest.approx(HEALTHY, abs=1)


def test_a_stated_gap_dates_the_onsets():
    assert outcome_of(AS_AGES, visit_gap=6).last_healthy == pytest.approx(HEALTHY, abs=1.5)


def test_a_gap_of_0_says_that_onsets_are_exact():
    assert not outcome_of(AS_AGES, visit_gap=0).between_visits.any()


def test_a_gap_far_beyond_the_follow_up_is_refused():
    short = AS_AGES | {"age_at_end": (EXAM + (END - EXAM) / 3).round(2)}
    with pytest.raises(Refusal, match="cannot be 24 years apart"):
        outcome_of(short, visit_gap=24)
