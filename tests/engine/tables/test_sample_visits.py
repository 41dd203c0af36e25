"""The invented visits export: its shape, and figures that a doctor would believe."""

import pandas as pd
import pytest
from lifelines import CoxPHFitter, KaplanMeierFitter

from psobp_engine.tables.sample_visits import PEOPLE, sample_visits

HEADERS = [
    "id",
    "birth_date",
    "visit_date",
    "sex",
    "weight_kg",
    "diet",
    "smoking",
    "drinking",
    "family_history",
    "systolic",
    "diastolic",
    "hypertension",
    "bp_medication",
]


def cells_of(table):
    return pd.DataFrame({column.name: column.cells.tolist() for column in table.columns})


@pytest.fixture(scope="module")
def visits():
    frame = cells_of(sample_visits())
    for name in ["weight_kg", "systolic", "diastolic"]:
        frame[name] = pd.to_numeric(frame[name])
    lived = pd.to_datetime(frame.visit_date) - pd.to_datetime(frame.birth_date)
    frame["age"] = lived.dt.days / 365.25
    frame["years"] = frame.age - frame.groupby("id").age.transform("first")
    high = (frame.systolic >= 140) | (frame.diastolic >= 90)
    frame["shows"] = high | (frame.hypertension == "yes") | (frame.bp_medication == "yes")
    return frame


@pytest.fixture(scope="module")
def cohort(visits):
    """The first visit of each person who was healthy at it and came again."""
    people = visits.drop_duplicates("id").set_index("id")
    found = visits[visits.shows].groupby("id").years.min().reindex(people.index)
    people["onset"] = found.notna()
    people["years"] = found.fillna(visits.groupby("id").years.max())
    return people[people.years > 0]


def test_it_has_the_columns_of_an_export():
    assert sample_visits().names == HEADERS


def test_its_people_are_marked_as_invented(visits):
    assert sample_visits().invented
    assert visits.id.str.startswith("INVENTED-").all()


def test_the_seed_decides_every_cell():
    assert cells_of(sample_visits()).equals(cells_of(sample_visits()))
    assert not cells_of(sample_visits(seed=1)).equals(cells_of(sample_visits()))


def test_adults_come_about_yearly_for_up_to_twelve_years(visits):
    assert visits.id.nunique() == PEOPLE
    assert len(visits) <= 14_000
    assert visits.groupby("id").age.first().between(27.99, 68.01).all()
    assert visits.years.max() <= 12.01
    assert visits.groupby("id").years.diff().min() > 0.5
    assert visits.groupby("id").years.diff().median() == pytest.approx(1, abs=0.1)


def test_a_few_cells_are_missing(visits):
    assert 0 < visits.systolic.isna().mean() < 0.05
    assert 0 < (visits.diet == "").mean() < 0.05


def test_pressures_are_those_of_living_people(visits):
    assert visits.systolic.dropna().between(75, 220).all()
    assert visits.diastolic.dropna().between(40, 130).all()
    assert (visits.systolic - visits.diastolic).min() >= 10


def test_about_an_eighth_are_hypertensive_at_the_first_visit(visits):
    assert visits.drop_duplicates("id").shows.mean() == pytest.approx(0.12, abs=0.02)


def test_about_two_fifths_of_the_rest_are_found_within_ten_years(cohort):
    healthy = KaplanMeierFitter().fit(cohort.years, cohort.onset).predict(10)
    assert 1 - healthy == pytest.approx(0.4, abs=0.05)


def test_a_diagnosis_is_never_withdrawn(visits):
    diagnosed = visits.hypertension == "yes"
    assert diagnosed.groupby(visits.id).cummax().equals(diagnosed)


def test_only_diagnosed_people_are_treated(visits):
    assert (visits.hypertension[visits.bp_medication == "yes"] == "yes").all()


def test_treatment_lowers_pressure(visits):
    before = visits.groupby("id").shift()
    began = (visits.bp_medication == "yes") & (before.bp_medication == "no")
    assert (visits.systolic - before.systolic)[began].mean() < -8


def test_a_linear_model_misses_the_bend_and_the_interaction(cohort):
    recorded = cohort.replace("", None).dropna()
    inputs = ["age", "sex", "weight_kg", "diet", "smoking", "drinking", "family_history"]
    columns = [*inputs, "systolic", "diastolic", "years", "onset"]
    linear = pd.get_dummies(recorded[columns], drop_first=True)
    bent = linear.assign(excess_weight=(linear.weight_kg - 72).clip(lower=0))
    salt = recorded.diet.map({"light": 0, "medium": 1, "heavy": 2})
    crossed = linear.assign(inherited_salt=salt.where(linear.family_history_yes, 0))

    def log_likelihood(frame):
        return CoxPHFitter().fit(frame, "years", "onset").log_likelihood_

    assert log_likelihood(bent) > log_likelihood(linear) + 10
    assert log_likelihood(crossed) > log_likelihood(linear) + 10
