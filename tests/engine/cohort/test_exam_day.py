import numpy as np
from invent import cohort_of, table_of

ROWS = 600


def cohort_in_whole_years(waits):
    exam = 40 + np.arange(ROWS) % 20
    onset = np.where(np.arange(ROWS) < ROWS // 2, 1, 0)
    end = exam + np.where(onset == 1, np.resize(waits, ROWS), 10)
    return cohort_of(table_of(x=np.arange(ROWS) % 7, age=exam, age_at_end=end, onset=onset))


def test_new_onsets_in_the_exams_year_of_age_are_kept_and_said():
    cohort = cohort_in_whole_years([0, 1, 1, 2, 2, 3, 3, 4, 4])
    assert len(cohort.people) == ROWS
    assert cohort.people.outcome.wait.min() == 0.5
    assert [notice.code for notice in cohort.notices] == ["rounded_waits"]


def test_ages_that_are_merely_rounded_are_not_taken_for_yearly_visits():
    cohort = cohort_in_whole_years([0, 1, 1, 2, 2, 3, 3, 4, 4])
    assert not cohort.people.outcome.between_visits.any()


def test_a_heap_of_onsets_at_the_exam_is_left_out():
    cohort = cohort_in_whole_years([0, 0, 0, 1, 2, 3])
    assert "150 diagnosed on the exam day" in str(cohort.account)


def test_a_few_onsets_long_before_the_first_visit_were_found_at_the_exam():
    cohort = cohort_in_whole_years([0] + [4, 8] * 50)
    assert "3 diagnosed on the exam day" in str(cohort.account)
