import numpy as np
import pytest
from invent import cohort_of, table_of


@pytest.mark.parametrize("seed", range(3))
def test_strangers_in_a_coarse_follow_up_stay_apart(seed):
    rng = np.random.default_rng(seed)
    age = rng.choice([40, 50, 60], 600)
    event = rng.choice([0, 0, 1], 600)
    columns = {
        "sex": rng.choice(["M", "F"], 600),
        "smoking": rng.choice(["yes", "no"], 600),
        "age": age,
        "age_at_end": age + np.where(event, rng.choice([2, 4], 600), 5),
        "event": event,
    }
    assert cohort_of(table_of(columns)).people.distinct == 600


@pytest.fixture
def copied():
    rng = np.random.default_rng(0)
    columns = {
        "sex": rng.choice(["M", "F"], 40),
        "weight": rng.normal(70, 9, 40).round(1),
        "onset_age": rng.integers(35, 70, 40),
    }
    return cohort_of(table_of({name: np.repeat(each, 5) for name, each in columns.items()}))


def test_copied_rows_are_one_person(copied):
    assert copied.people.distinct == 40


def test_a_repeated_onset_is_counted_once(copied):
    assert copied.counted.outcome.onsets == 40


def test_adjacent_copies_in_a_long_coarse_table_are_one_person():
    rng = np.random.default_rng(0)
    columns = {
        "weight": rng.normal(70, 9, 4000).round(),
        "height": rng.normal(165, 8, 4000).round(),
        "onset_age": rng.integers(35, 70, 4000),
    }
    table = table_of({name: np.repeat(each, 5) for name, each in columns.items()})
    assert cohort_of(table).people.distinct <= 4000
