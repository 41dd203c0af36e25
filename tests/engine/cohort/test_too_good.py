import numpy as np
import pytest
from invent import cohort_of, simulated_follow_up, table_of

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.requirements import require_trainable
from psobp_engine.runtime.messages import Refusal

ROWS = 600


def table_with(kind):
    rng = np.random.default_rng(2)
    columns = simulated_follow_up(ROWS, seed=1).columns
    is_case = columns["onset"] == 1
    noise = rng.normal(size=ROWS)
    chance = rng.random(ROWS)
    leaks = {
        "number": (120 + 28 * is_case + 11 * noise).round(),
        "category": np.where(is_case == (chance < 0.93), "north", "south"),
        "filling": np.where(is_case == (chance < 0.82), noise.round(2), np.nan),
        "dose": np.where(is_case & (chance < 0.6), (20 + 3 * noise).round(1), 0),
    }
    return table_of(columns, x=leaks[kind])


def honest_table(rows, log_hazard_ratio, header, seed):
    rng = np.random.default_rng(seed)
    score = rng.normal(size=rows)
    wait = 0.05 + 12 * rng.exponential(size=rows) / np.exp(log_hazard_ratio * score)
    followed = rng.uniform(5, 15, rows)
    age = rng.uniform(30, 60, rows).round(1)
    return table_of(
        {header: (120 + 9 * score).round()},
        age_at_exam=age,
        age_at_end=(age + np.minimum(wait, followed)).round(2),
        onset=(wait <= followed).astype(int),
    )


@pytest.mark.parametrize("kind", ["number", "category", "filling", "dose"])
def test_a_column_that_predicts_too_well_stops_training(kind):
    with pytest.raises(Refusal, match=r"x .*implausibly well.*--attributes"):
        require_trainable(cohort_of(table_with(kind)))


@pytest.mark.parametrize(("answer", "is_used"), [(0, True), (1, False)])
def test_either_answer_settles_it(answer, is_used):
    table = table_with("number")
    (doubt,) = cohort_of(table).doubts
    cohort = build_cohort(table, doubt.answers[answer].roles)
    assert not cohort.doubts
    assert ("x" in cohort.people.names) is is_used


@pytest.mark.parametrize(
    ("rows", "log_hazard_ratio", "header"),
    [(40, 1.5, "x"), (100, 1.2, "x"), (3000, 1.1, "x"), (3000, 2, "systolic")],
)
def test_a_strong_honest_predictor_is_used_unasked(rows, log_hazard_ratio, header):
    for seed in range(10):
        cohort = cohort_of(honest_table(rows, log_hazard_ratio, header, seed))
        assert not cohort.doubts
        assert not cohort.left_out


def test_the_sample_is_asked_nothing(sample):
    assert not cohort_of(sample).doubts
