"""Risks against a known truth, where onsets are found at visits.

    python tests/benchmarks/visits.py

The people are simulated, and each model is judged on others than it learnt from.
"""

import sys
from typing import NamedTuple

from common import report  # isort: skip

import numpy as np
from invent import run_on, table_of

from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import HIGH, LOW

PEOPLE = 2500
JUDGED_PEOPLE = 20_000
GAPS = (1, 2, 4, 7)  # years between visits
STUDY_YEARS = 21
VISIT_SCATTER = 0.15  # years, as a standard deviation
YEARLY_DROP_OUT = 0.02

ALLOWED_BIAS = 0.1
ALLOWED_ERROR = 0.04
ALLOWED_COVERAGE = (0.77, 0.83)


class Truth(NamedTuple):
    """Proportional hazards, with this cumulative hazard for a typical person."""

    cumulative: object
    inverse: object


TRUTHS = {
    "constant hazard": Truth(lambda t: t / 13, lambda h: 13 * h),
    "Weibull 1.4": Truth(lambda t: (t / 12) ** 1.4, lambda h: 12 * h ** (1 / 1.4)),
    "Gompertz": Truth(lambda t: np.expm1(0.05 * t), lambda h: np.log1p(h) / 0.05),
}


class Simulated(NamedTuple):
    columns: dict
    ratios: np.ndarray  # of each person's hazard to the typical one
    waits: np.ndarray


def simulate(count, truth, rng):
    age = rng.uniform(30, 60, count).round(1)
    systolic = rng.normal(120, 10, count).clip(90, 139).round()
    bmi = rng.normal(25, 3.5, count).round(1)
    columns = {
        "sex": rng.choice(["female", "male"], count),
        "systolic": systolic,
        "bmi": bmi,
        "glucose": rng.normal(5.2, 0.7, count).round(1),
        "age_at_exam": age,
    }
    ratios = np.exp(0.07 * (systolic - 120) + 0.07 * (bmi - 25) + 0.015 * (age - 45))
    return Simulated(columns, ratios, truth.inverse(rng.exponential(size=count) / ratios))


def as_found(people, gap, rng):
    """The outcome's columns, as a clinic that calls people every `gap` years would hold them."""
    count = len(people.waits)
    planned = np.arange(gap, STUDY_YEARS + 1, gap)
    visits = planned + rng.normal(0, VISIT_SCATTER, (count, len(planned)))
    stays = rng.exponential(1 / YEARLY_DROP_OUT, count)
    attended = np.maximum(np.sum(planned <= stays[:, None], axis=1), 1)
    healthy_visits = np.minimum(np.sum(visits < people.waits[:, None], axis=1), attended)
    found = healthy_visits < attended
    times = np.column_stack([np.zeros(count), visits])
    rows = np.arange(count)
    age = people.columns["age_at_exam"]
    return {
        "age_at_end": (age + times[rows, np.where(found, healthy_visits + 1, attended)]).round(2),
        "onset": found.astype(int),
        "age_last_healthy": (age + times[rows, healthy_visits]).round(2),
    }


def judge(name, model, truth, others):
    result = forecast(model, read_patients(model, table_of(others.columns)))
    biases = []
    errors = []
    for years, risks in zip(result.horizons, result.risks.T, strict=True):
        given = ~np.isnan(risks)
        true_risks = -np.expm1(-truth.cumulative(years) * others.ratios[given])
        biases.append(risks[given].mean() / true_risks.mean() - 1)
        errors.append(np.abs(risks[given] - true_risks).mean())
    onset_ages = others.columns["age_at_exam"] + others.waits
    is_closed = np.isfinite(result.ages[:, HIGH])
    is_covered = (result.ages[:, LOW] <= onset_ages) & (onset_ages <= result.ages[:, HIGH])
    coverage = is_covered[is_closed].mean()
    bias = max(biases, key=abs)
    least, most = ALLOWED_COVERAGE
    report(
        f"{name}: {result.horizons} years",
        f"bias {bias:+.1%}; error {max(errors):.3f}; covers {coverage:.1%}",
        target="10%; 0.04; 77-83%",
        met=abs(bias) <= ALLOWED_BIAS and max(errors) < ALLOWED_ERROR and least <= coverage <= most,
    )


def main(seed):
    rng = np.random.default_rng(seed)
    for name, truth in TRUTHS.items():
        others = simulate(JUDGED_PEOPLE, truth, rng)
        for gap in GAPS:
            people = simulate(PEOPLE, truth, rng)
            columns = people.columns | as_found(people, gap, rng)
            model = run_on(table_of(columns), folds=0).model
            judge(f"{name}, every {gap}, last healthy", model, truth, others)
            del columns["age_last_healthy"]
            model = run_on(table_of(columns), folds=0).model
            judge(f"{name}, every {gap}, worked out", model, truth, others)


if __name__ == "__main__":
    main(seed=int(sys.argv[1]) if len(sys.argv) > 1 else 0)
