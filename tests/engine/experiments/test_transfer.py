import numpy as np
import pandas as pd
import pytest
from invent import cases_columns, cohort_of, simulated_follow_up, table_of
from invent_visits import table_from_frame, yearly_visits

from psobp_engine.experiments.transfer import validate_transfer
from psobp_engine.reports.parts import Tabulation
from psobp_engine.reports.transfer import transfer_section
from psobp_engine.runtime.control import Control, Stopped
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import PRESETS
from psobp_engine.validation.transfer_columns import site_columns, time_columns
from psobp_engine.validation.transfer_plan import plan_transfer

QUICK = PRESETS["recommended"].but(epochs=10)
ROWS = 900
YEARS = 2010 + np.arange(ROWS) % 6
SITES = np.array(["east", "north", "west"])[np.arange(ROWS) % 3]


def follow_up(**more):
    return cohort_of(table_of(simulated_follow_up(ROWS, 0).columns, **more))


def transfer(cohort, column, settings=QUICK):
    return validate_transfer(plan_transfer(cohort, column), settings, Control())


def refusal_code(cohort, column):
    with pytest.raises(Refusal) as caught:
        plan_transfer(cohort, column)
    return caught.value.message.code


@pytest.fixture(scope="module")
def visits():
    """People join over six years, and some visits are made at another clinic."""
    frame = yearly_visits(500)
    number = frame["id"].str[1:].astype(int)
    delay = pd.to_timedelta(365 * (number % 6), "D")
    for name in ("birth_date", "visit_date"):
        frame[name] = (pd.to_datetime(frame[name]) + delay).dt.strftime("%Y-%m-%d")
    moved = np.random.default_rng(0).random(len(frame)) < 0.05
    frame["clinic"] = np.array(["A", "B", "C"])[(number // 6 + moved) % 3]
    return cohort_of(table_from_frame(frame))


@pytest.mark.parametrize("times", [YEARS, [f"{year}-03-15" for year in YEARS]])
def test_the_last_third_of_the_years_is_tested(times):
    plan = plan_transfer(follow_up(enrolled=times), "enrolled")
    assert set(YEARS[plan.people.rows[plan.divisions[0].is_tested]]) == {2014, 2015}


@pytest.mark.parametrize("column", ["visit_date", "clinic"])
def test_nobody_is_on_both_sides(visits, column):
    plan = plan_transfer(visits, column)
    person = plan.people.person
    for division in plan.divisions:
        assert not set(person[division.learns]) & set(person[division.is_tested])


def test_every_visit_learnt_from_precedes_every_one_tested(visits):
    plan = plan_transfer(visits, "visit_date")
    days = visits.table["visit_date"].values[plan.people.rows]
    (later,) = plan.divisions
    assert days[later.learns].max() < days[later.is_tested].min()


def test_a_birth_date_is_no_time_to_validate_by(visits):
    assert time_columns(visits) == ["visit_date"]


def test_sex_and_the_person_are_no_sites(visits):
    assert site_columns(visits) == ["clinic"]


def test_sites_may_be_numbered():
    assert len(plan_transfer(follow_up(centre=np.arange(ROWS) % 9), "centre").divisions) == 9


def test_risks_are_judged_only_as_far_as_the_later_people_were_followed():
    columns = simulated_follow_up(ROWS, 0).columns
    last_seen = columns["age_at_exam"] + np.where(YEARS >= 2014, 4, 40)
    onset = np.where(columns["age_at_end"] <= last_seen, columns["onset"], 0)
    end = np.minimum(columns["age_at_end"], last_seen).round(2)
    cohort = cohort_of(table_of(columns, onset=onset, age_at_end=end, enrolled=YEARS))
    assert max(plan_transfer(cohort, "enrolled").scoring.horizons) <= 4


@pytest.mark.parametrize(
    ("values", "code"),
    [
        (np.full(ROWS, 2015), "no_later_people"),
        (np.where(np.arange(ROWS) < 10, 2016, 2015), "too_few_to_transfer"),
        (np.where(np.arange(ROWS) < 10, "small", "large"), "too_few_to_transfer"),
        (np.linspace(0, 50, ROWS), "not_time_or_site"),
    ],
)
def test_a_column_that_cannot_divide_the_people_is_refused(values, code):
    assert refusal_code(follow_up(extra=values), "extra") == code


def test_the_date_on_which_follow_up_ended_is_refused():
    columns = simulated_follow_up(ROWS, 0).columns
    ended = YEARS + (columns["age_at_end"] - columns["age_at_exam"]).astype(int)
    cohort = follow_up(closed=[f"{year - 40}-03-15" for year in ended])
    assert refusal_code(cohort, "closed") == "not_exam_times"


def test_a_date_that_only_the_cases_have_is_refused():
    onset = simulated_follow_up(ROWS, 0).columns["onset"]
    dates = np.where(onset, [f"{year}-03-15" for year in YEARS], "")
    assert refusal_code(follow_up(noted=dates), "noted") == "not_exam_times"


def test_the_outcome_cannot_divide_the_people():
    assert refusal_code(follow_up(), "onset") == "not_time_or_site"


def test_later_people_with_a_lower_hazard_show_as_miscalibrated():
    columns = simulated_follow_up(ROWS, 0).columns
    wait = (columns["age_at_end"] - columns["age_at_exam"]) * np.where(YEARS >= 2014, 2, 1)
    end = (columns["age_at_exam"] + np.minimum(wait, 30)).round(2)
    onset = np.where(wait <= 30, columns["onset"], 0)
    cohort = cohort_of(table_of(columns, age_at_end=end, onset=onset, enrolled=YEARS))
    assert transfer(cohort, "enrolled").everyone.validation.calibrated is False


def test_a_site_with_later_onsets_has_the_largest_error():
    columns = cases_columns(ROWS)
    onset_age = columns["onset_age"] + np.where(SITES == "west", 10, 0)
    cohort = cohort_of(table_of(columns, onset_age=onset_age.round(1), clinic=SITES))
    result = transfer(cohort, "clinic", QUICK.but(force_in=("clinic",)))
    errors = {str(site.name): site.validation.figures["rmse"]["model"] for site in result.sites}
    assert errors["west"].value == pytest.approx(np.hypot(10, 4), rel=0.1)


def test_a_tiny_site_has_no_figures_but_is_pooled():
    sites = np.where(np.arange(ROWS) < 6, "tiny", SITES)
    section = transfer_section(transfer(follow_up(clinic=sites), "clinic"))
    table = next(part for part in section.parts if isinstance(part, Tabulation))
    rows = {str(row[0]): row for row in table.rows}
    assert rows["tiny"][3] == "–"
    assert rows["All sites, pooled"][1] == "900"


def test_a_stop_leaves_no_result():
    control = Control()
    control.stop()
    with pytest.raises(Stopped):
        validate_transfer(plan_transfer(follow_up(clinic=SITES), "clinic"), QUICK, control)
