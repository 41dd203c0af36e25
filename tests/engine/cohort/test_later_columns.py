import numpy as np
import pytest
from invent import cohort_of, simulated_follow_up, table_of

ROWS = 500
STUDY_DAYS = 14_000


@pytest.fixture(scope="module")
def columns():
    return simulated_follow_up(ROWS, seed=3).columns


@pytest.fixture
def rng():
    return np.random.default_rng(4)


def reasons(columns, more):
    left_out = cohort_of(table_of(columns | more)).left_out
    return {name: reason.code for name, reason in left_out.items()}


def unrelated(headers, rng):
    return {header: rng.normal(80, 5, ROWS).round() for header in headers.split(",")}


def test_later_headers_start_unused(columns, rng):
    more = unrelated(
        "sbp_last,lastSBP,weight_end (kg),bmi_fu,glucose_fu2,final dbp,LDL at last visit,"
        "末次收缩压,"
        "随访体重,复查血糖,5年后体重,moci_shousuoya,tizhong_sf,sbp_change,n_visits,体检次数,end_year,"
        "DEATH,是否死亡,TIMEMI,time_to_stroke,incident_diabetes,新发冠心病,cvd_event,STROKE,ANYCHD,"
        "ANGINA,lost",
        rng,
    )
    assert reasons(columns, more).keys() == more.keys()


def test_what_was_known_at_the_exam_stays(columns, rng):
    more = unrelated(
        "BPMEDS,服用降压药,PREVSTRK,prevalent_stroke,stroke_history,脑卒中史,father_died,family_cvd,"
        "drinks_last_week,hours since last meal,末次月经,最终学历,end_stage_renal,糖尿病病程,"
        "冠心病,"
        "prevalent_hypertension,sbp1,sbp2,free_t3,free_t4,x1,x2,vitamin_b12,sf36,stroke_volume,"
        "doctor_visits_last_year,cvd_risk,years_smoked,hba1c,tmi_index",
        rng,
    )
    assert reasons(columns, more) == {}


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("sbp", "sbp_w2"),
        ("sbp_v1", "sbp_v3"),
        ("ldl_2010", "ldl_2015"),
        ("ldl_wave1", "ldl_wave2"),
        ("bmi1", "bmi2"),
        ("T1_weight", "T2_weight"),
    ],
)
def test_a_later_wave_starts_unused(columns, rng, first, later):
    assert reasons(columns, unrelated(f"{first},{later}", rng)) == {later: "later_visit"}


def test_the_length_of_follow_up_is_found_in_any_guise(columns, rng):
    wait = columns["age_at_end"] - columns["age_at_exam"]
    more = {
        "p": 1 + rng.poisson(wait),
        "q": (12 * wait + rng.normal(0, 9, ROWS)).round(),
        "r": (rng.integers(1980, 1984, ROWS) + wait).round(),
        "s": (columns["age_at_end"] + columns["onset"] * rng.uniform(0, 20, ROWS)).round(),
    }
    assert reasons(columns, more) == dict.fromkeys(more, "follow_up_length")


def test_another_outcome_is_found_by_its_time_but_an_earlier_illness_stays(columns, rng):
    days = np.minimum(rng.exponential(2 * STUDY_DAYS, ROWS), STUDY_DAYS).round()
    had_it_before = rng.random(ROWS) < 0.1
    days[had_it_before] = 0
    more = {"p": days, "q": (days < STUDY_DAYS).astype(int), "r": had_it_before.astype(int)}
    assert reasons(columns, more) == {"p": "later_outcome", "q": "later_outcome"}


def test_a_measurement_with_a_ceiling_stays(columns, rng):
    assert reasons(columns, {"p": np.minimum(rng.normal(88, 18, ROWS), 90).round()}) == {}


def test_a_later_column_can_be_asked_for(columns, rng):
    table = table_of(columns | unrelated("stroke", rng))
    assert "stroke" in cohort_of(table, used=("stroke",)).people.names


def test_a_pressure_at_its_highest_or_years_on_starts_unused(columns, rng):
    more = unrelated("max_sbp,weight_5y,bmi at 10 years", rng)
    assert reasons(columns, more).keys() == more.keys()


def test_death_among_the_levels_is_a_later_outcome_unless_a_relatives(columns, rng):
    more = {
        "v9": rng.choice(["Alive", "Dead"], ROWS),
        "去向": rng.choice(["在访", "失访"], ROWS),
        "father": rng.choice(["Alive", "Dead"], ROWS),
    }
    assert reasons(columns, more).keys() == {"v9", "去向"}


@pytest.mark.parametrize(("of_cases", "of_healthy", "questions"), [(0.7, 0.04, 1), (0.5, 0.2, 0)])
def test_a_yes_or_no_far_commoner_in_cases_is_asked_about(
    columns, rng, of_cases, of_healthy, questions
):
    is_case = cohort_of(table_of(columns)).people.outcome.seen
    marked = rng.random(ROWS) < np.where(is_case, of_cases, of_healthy)
    assert len(cohort_of(table_of(columns | {"v18": marked.astype(int)})).doubts) == questions
