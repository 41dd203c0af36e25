import numpy as np
import pytest
from engine.cohort.visits.examples import ages_of, cohort_of_visits
from invent import table_of

from psobp_engine.runtime.messages import Refusal

ONE_PERSON = {"id": ["P1"] * 3, "systolic": [120, 125, 150]}
DATES = ["2018-07-02", "2019-07-02", "2021-07-02"]


@pytest.mark.parametrize(
    "columns",
    [
        {"birth_date": ["1978-07-02"] * 3, "date": DATES},
        {"birth_year": [1978] * 3, "year": [2018, 2019, 2021]},
        {"age": [40, 41, 43], "year": [2018, 2019, 2021], "month": [7, 7, 7]},
        {"age": [40, 40, 43], "days_since_first_exam": [0, 365, 1096]},
        {"age": [None, 41, None], "date": DATES},
        {"age": [40, 41, 43]},
    ],
    ids=lambda columns: ", ".join(columns),
)
def test_each_way_to_date_a_visit_gives_the_same_ages(columns):
    (ages,) = ages_of(cohort_of_visits(table_of(ONE_PERSON | columns)))
    assert ages == pytest.approx((40, 41, 43), abs=0.01)


def test_a_month_places_a_visit_within_its_year():
    table = table_of(ONE_PERSON, age=[40, 40, 40], year=[2018, 2018, 2019], month=[1, 7, 1])
    assert ages_of(cohort_of_visits(table)) == [pytest.approx((40, 40.5, 41))]


def test_dates_without_any_age_are_refused():
    with pytest.raises(Refusal, match="--exam-age or --birth"):
        cohort_of_visits(table_of(ONE_PERSON, date=DATES))


def test_a_slip_in_a_date_of_birth_is_reported():
    births = ["1978-07-02", "1978-07-20", "1978-07-02"]
    cohort = cohort_of_visits(table_of(ONE_PERSON, date=DATES, birth_date=births))
    assert cohort.visits.flow.included == 1
    assert "birth_date conflicts" in str(cohort.notices[0])


def test_two_people_under_one_identifier_are_left_out_and_listed():
    table = table_of(
        id=["P1", "P1", "P2", "P2"],
        date=DATES[:2] * 2,
        birth_date=["1978-07-02", "1951-01-20", "1970-05-05", "1970-05-05"],
        systolic=np.full(4, 120),
    )
    cohort = cohort_of_visits(table)
    assert cohort.visits.flow.included == 1
    assert cohort.exclusions[0].reason.code == "two_births"
    assert cohort.exclusions[0].rows.tolist() == [0, 1]
