import pytest
from engine.cohort.visits.examples import ages_of, cohort_of_visits, visits_of
from invent import table_of

from psobp_engine.cohort.visit_roles import OnsetRule
from psobp_engine.runtime.messages import Refusal


@pytest.mark.parametrize(
    ("course", "ages"),
    [
        pytest.param([120, 125, 139], [(40, 42, None)], id="stays healthy"),
        pytest.param([120, 125, 140], [(40, 41, 42)], id="at the threshold"),
        pytest.param([120, 150, 120], [(40, 40, 41)], id="normal again"),
        pytest.param([120, None, 150], [(40, 40, 42)], id="a visit without a pressure"),
        pytest.param([None, 120, 120, None], [(41, 42, None)], id="none at either end"),
        pytest.param([150, 120, 120], [], id="high at first"),
        pytest.param([120], [], id="one visit"),
    ],
)
def test_the_first_visit_that_shows_it_finds_the_onset(course, ages):
    assert ages_of(cohort_of_visits(visits_of(course))) == ages


@pytest.mark.parametrize(
    ("course", "ages"),
    [
        pytest.param([120, 150, 150], [(40, 40, 41)], id="dated from the first of the pair"),
        pytest.param([120, 150, 120, 120], [(40, 42, None)], id="a lone reading"),
        pytest.param([120, 120, 150], [(40, 41, None)], id="an unconfirmed last visit"),
        pytest.param([120, 120, 120], [(40, 41, None)], id="a normal last visit alike"),
        pytest.param([150, 120, 120, 120], [(41, 42, None)], id="no exam at a high reading"),
        pytest.param([150, 150, 120], [], id="confirmed at first"),
    ],
)
def test_confirmation_needs_two_visits_in_a_row(course, ages):
    assert ages_of(cohort_of_visits(visits_of(course), confirmed=True)) == ages


def test_thresholds_can_be_lowered():
    table = visits_of([120, 125, 125], diastolic=[70, 75, 80])
    assert ages_of(cohort_of_visits(table)) == [(40, 42, None)]
    assert ages_of(cohort_of_visits(table, systolic=130, diastolic=80)) == [(40, 41, 42)]


@pytest.mark.parametrize("text", ["80/130", "130", "13/8", "high"])
def test_thresholds_must_be_a_likely_pair(text):
    with pytest.raises(Refusal):
        OnsetRule().with_typed_thresholds(text)


def test_pressures_in_kilopascals_are_converted():
    table = table_of({"id": ["P1"] * 3, "age": [40, 41, 42], "systolic (kPa)": [16, 18.6, 18.7]})
    assert ages_of(cohort_of_visits(table)) == [(40, 41, 42)]


def test_a_swapped_reading_is_no_onset_and_is_reported():
    cohort = cohort_of_visits(visits_of([120, 80, 122], diastolic=[80, 120, 78]))
    assert ages_of(cohort) == [(40, 42, None)]
    assert "swapped_readings" in [notice.code for notice in cohort.notices]


def test_every_person_and_every_row_is_accounted_for():
    table = visits_of([120, 125, 140, 150], [150, 120], [120], [None], [120, 121])
    cohort = cohort_of_visits(table)
    steps = {str(step.title): step.people for step in cohort.visits.flow.steps}
    assert steps == {
        "People": 5,
        "No usable visit": 1,
        "Had it at the first visit": 1,
        "Not followed after a healthy visit": 1,
        "Included": 2,
        "New onsets": 1,
    }
    assert len(cohort.people) + sum(len(each.rows) for each in cohort.exclusions) == len(table)


def test_onsets_and_years_count_each_person_once():
    cohort = cohort_of_visits(visits_of([120, 121, 122, 150]))
    assert len(cohort.people) == 3
    assert str(cohort.totals).startswith("1 onset in 3 person-years")


def test_a_timeline_marks_the_exam_the_last_healthy_visit_and_the_finding():
    cohort = cohort_of_visits(visits_of([110, 111], [None, 120, 125, 140, 150]))
    timeline = cohort.visits.timeline(row=6)
    assert timeline.ages.tolist() == [40, 41, 42, 43, 44]
    assert timeline.exam == 1
    assert timeline.last_healthy == 2
    assert timeline.found == 3
