from invent import table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.roles import Roles


def excluded_rows(cohort):
    return {exclusion.reason.code: exclusion.rows.tolist() for exclusion in cohort.exclusions}


def small_survey():
    table = table_of(x=[1, 2, 3, 4], onset=[45, "", 70, 30], now=[60, 50, 55, 50], ill=[1, 0, 1, 0])
    return build_cohort(table, Roles(onset_age="onset", event="ill", last_age="now"))


def test_each_impossible_follow_up_row_is_excluded_with_its_reason():
    table = table_of(
        x=[1.5, 2, 3, 4, 5, 6, 7, 8],
        exam=[40, 40, 40, 40, "", 40, 40, 40],
        end=[50.5, 35, "", 999, 50, "soon", 40, 60],
        event=["yes", "yes", "yes", "yes", "no", "no", "no", ""],
    )
    cohort = build_cohort(table, Roles(onset_age="end", event="event", exam_age="exam"))
    assert excluded_rows(cohort) == {
        "onset_before": [1],
        "case_without_age": [2],
        "impossible_age": [3],
        "no_exam_age": [4],
        "text_for_age": [5],
        "no_follow_up": [6],
        "no_event": [7],
    }


def test_a_survey_ends_healthy_rows_at_the_age_last_seen():
    outcome = small_survey().people.outcome
    assert outcome.end.tolist() == [45, 50]
    assert outcome.seen.tolist() == [True, False]


def test_survey_rows_that_contradict_themselves_are_excluded():
    assert excluded_rows(small_survey()) == {"healthy_with_onset": [3], "onset_after": [2]}


def test_without_an_event_column_a_word_for_none_is_healthy_and_unknown_is_not():
    table = table_of(x=[1, 2, 3, 4, 5], onset=[45, "", "无", "不详", 50], now=[60] * 5)
    cohort = build_cohort(table, Roles(onset_age="onset", last_age="now"))
    assert cohort.people.outcome.seen.tolist() == [True, False, False, True]
    assert excluded_rows(cohort) == {"case_without_age": [3]}
