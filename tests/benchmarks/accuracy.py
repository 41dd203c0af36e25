"""Accuracy beside peers on the same splits. `python tests/benchmarks/accuracy.py DATA [PART...]`"""

import sys
import warnings
from functools import partial
from pathlib import Path

from common import report  # isort: skip

import numpy as np
import pandas as pd
from accuracy_peers import cross_validated, peer_ages, peer_risks
from accuracy_tables import (
    FRAMINGHAM,
    NHANES,
    curved_frames,
    nhanes_cases,
    simulated_survey,
    some_rows,
)
from invent import cohort_of, figure, run_on, simulated_follow_up, table_of
from sklearn.metrics import root_mean_squared_error
from sksurv.metrics import brier_score, concordance_index_censored
from sksurv.util import Surv

from psobp_engine.cohort.building import build_cohort
from psobp_engine.cohort.proposal import propose_roles
from psobp_engine.cohort.study import CASES_ONLY, FOLLOW_UP, SURVEY
from psobp_engine.model.figures import MODEL
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.model.predictor import HIGH, LOW, MEDIAN
from psobp_engine.settings.settings import Settings
from psobp_engine.tables.reading import read_table
from psobp_engine.training.pipeline import train
from psobp_engine.validation.folds import outer_folds

# The share by which our error may exceed the best peer's.
ALLOWED_ON_REAL_DATA = 0.01
ALLOWED_ON_CURVES = 0.05
ALLOWED_C_SHORTFALL = 0.005

HORIZON = 10  # years
CURVED_ROW_COUNTS = (300, 2000, 10_000)
CURVED_TEST_ROWS = 2000
SIMULATED_ROWS = 2000
SIMULATED_TEST_ROWS = 10_000
SHUFFLES = 20
REDUCTION_SEEDS = 3


def nhanes(data):
    """The peers get the attributes that we use, so not a pressure that points the wrong way."""
    frames = {}
    for name in NHANES:
        cohort = cohort_of(read_table(data / name))
        frame = nhanes_cases(data / name)[[*cohort.people.names, "onset_age"]]
        frames[name] = frame
        ours = train(cohort, Settings()).held_out.forecasts[MODEL]
        truth = frame["onset_age"].to_numpy()
        forecast_others = partial(peer_ages, frame.drop(columns="onset_age"), truth)
        peers = cross_validated(forecast_others, outer_folds(cohort.people, Settings()))
        report_errors(f"{name}, five folds", ours, peers, truth, ALLOWED_ON_REAL_DATA)
    earlier, later = frames.values()
    both = pd.concat([earlier, later], ignore_index=True)
    compare_on_new_rows("2015-2016, tested on 2017-2018", both, len(earlier), ALLOWED_ON_REAL_DATA)


def curved(_data):
    for rows in CURVED_ROW_COUNTS:
        covered = [
            compare_on_new_rows(f"{name}, {rows:,} rows", frame, rows, ALLOWED_ON_CURVES)
            for name, frame in curved_frames(rows + CURVED_TEST_ROWS).items()
        ]
        report_coverage(f"  80% range, pooled, {rows:,} rows", np.concatenate(covered).mean())


def framingham(data):
    cohort = cohort_of(read_table(data / FRAMINGHAM))
    people = cohort.people
    run = train(cohort, Settings())
    attributes = pd.read_csv(data / FRAMINGHAM).iloc[people.rows][people.names]
    forecast_others = partial(peer_risks, attributes, people.outcome, HORIZON)
    risks = cross_validated(forecast_others, outer_folds(people, Settings()))
    risks["ours"] = run.held_out.forecasts[MODEL][:, 0]  # the reported horizon comes first
    report_concordance(risks, people.outcome)
    report_brier(risks, people.outcome)
    ratio = figure(run, "observed_expected")
    report(
        "Framingham, observed / expected",
        f"{ratio:.3f}",
        target="0.9 to 1.1",
        met=0.9 <= ratio <= 1.1,
    )


def simulated(_data):
    for shape in (0.9, 1.5, 4):
        learners = simulated_follow_up(SIMULATED_ROWS, seed=20, shape=shape)
        others = simulated_follow_up(SIMULATED_TEST_ROWS, seed=21, shape=shape)
        check_ranges(f"Follow-up, Weibull shape {shape}", learners, others)
    survey = simulated_survey(SIMULATED_ROWS + SIMULATED_TEST_ROWS, seed=22)
    learners = some_rows(survey, slice(None, SIMULATED_ROWS))
    others = some_rows(survey, slice(SIMULATED_ROWS, None))
    check_ranges("Survey, Gompertz", learners, others)


def shuffled(data):
    frame = nhanes_cases(data / NHANES[0])
    with_skill = 0
    for seed in range(SHUFFLES):
        ages = np.random.default_rng(seed).permutation(frame["onset_age"])
        table = table_of(frame.to_dict("list"), onset_age=ages)
        if run_on(table, seed=seed).model.has_skill:
            with_skill += 1
    report(
        "NHANES with the outcome shuffled",
        f"skill in {with_skill} of {SHUFFLES} runs",
        target="none",
        met=with_skill == 0,
    )


def reduction(data):
    for name in NHANES:
        report_reduction(data / name, CASES_ONLY, "rmse")
    for name in NHANES:
        report_reduction(data / name, SURVEY, "brier")
    report_reduction(data / FRAMINGHAM, FOLLOW_UP, "brier")


def compare_on_new_rows(name, frame, learnt_rows, allowed):
    """Learn from the first rows and test on the rest. Returns whose onset our range covered.

    Rows that our model declines are dropped for all.
    """
    learn = np.arange(len(frame)) < learnt_rows
    onset_ages = frame["onset_age"].to_numpy()
    ours = forecast_ages(frame[learn].to_dict("list"), frame[~learn].to_dict("list"))
    peers = peer_ages(frame.drop(columns="onset_age"), onset_ages, learn)
    answered = ~np.isnan(ours[:, MEDIAN])
    ours = ours[answered]
    peers = {peer: ages[answered] for peer, ages in peers.items()}
    truth = onset_ages[~learn][answered]
    report_errors(f"{name} ({np.count_nonzero(~answered)} declined)", ours, peers, truth, allowed)
    return is_covered(ours, truth)


def check_ranges(name, learners, others):
    """Only closed ranges count: one that ends "later than age N" cannot be missed above."""
    ages = forecast_ages(learners.columns, others.columns)
    is_closed = np.isfinite(ages[:, HIGH])
    share = is_covered(ages, others.true_onset_ages)[is_closed].mean()
    report_coverage(f"{name}, 80% range", share, f" of {is_closed.sum():,} closed ranges")


def forecast_ages(learnt_columns, new_columns):
    model = run_on(table_of(learnt_columns), folds=0).model
    return forecast(model, read_patients(model, table_of(new_columns))).ages


def is_covered(ages, truth):
    return (ages[:, LOW] <= truth) & (truth <= ages[:, HIGH])


def report_errors(name, ours, peers, truth, allowed):
    our_error = root_mean_squared_error(truth, ours[:, MEDIAN])
    errors = {peer: root_mean_squared_error(truth, ages) for peer, ages in peers.items()}
    best = min(errors, key=errors.get)
    excess = our_error / errors[best] - 1
    coverage = is_covered(ours, truth).mean()
    report(
        name,
        f"{our_error:.3f}; {best} {errors[best]:.3f}: {excess:+.1%}; covers {coverage:.1%}",
        target=f"+{allowed:.0%}",
        met=excess <= allowed,
    )


def report_coverage(name, share, remark=""):
    report(name, f"{share:.1%}{remark}", target="77% to 83%", met=0.77 <= share <= 0.83)


def report_concordance(risks, outcome):
    indices = {}
    for name, risk in risks.items():
        indices[name], *_pair_counts = concordance_index_censored(outcome.seen, outcome.wait, risk)
    report(
        "Framingham, C",
        listed(indices),
        target=f"-{ALLOWED_C_SHORTFALL}",
        met=indices["ours"] >= max(indices.values()) - ALLOWED_C_SHORTFALL,
    )


def report_brier(risks, outcome):
    observed = Surv.from_arrays(outcome.seen, outcome.wait)
    scores = {}
    for name, risk in risks.items():
        _times, by_time = brier_score(observed, observed, 1 - risk, [HORIZON])
        scores[name] = by_time.item()
    report(
        f"Framingham, Brier at {HORIZON} years",
        listed(scores),
        target=f"+{ALLOWED_ON_REAL_DATA:.0%}",
        met=scores["ours"] <= (1 + ALLOWED_ON_REAL_DATA) * min(scores.values()),
    )


def report_reduction(path, study, metric):
    table = read_table(path)
    cohort = build_cohort(table, propose_roles(table, study))
    costs = []
    for seed in range(REDUCTION_SEEDS):
        reduced = train(cohort, Settings(reducer="stable", seed=seed))
        whole = train(cohort, Settings(reducer="none", seed=seed))
        costs.append(figure(reduced, metric) / figure(whole, metric) - 1)
    report(
        f"Cost of reduction: {path.name}, {study.name}",
        f"{max(costs):+.2%} {metric}, worst of {REDUCTION_SEEDS} seeds",
        target=f"+{ALLOWED_ON_REAL_DATA:.0%}",
        met=max(costs) <= ALLOWED_ON_REAL_DATA,
    )


def listed(figures):
    return ", ".join(f"{name} {value:.4f}" for name, value in figures.items())


PARTS = {
    "nhanes": nhanes,
    "curved": curved,
    "framingham": framingham,
    "simulated": simulated,
    "shuffled": shuffled,
    "reduction": reduction,
}

if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the peers' own, about convergence
    for part in sys.argv[2:] or PARTS:
        PARTS[part](Path(sys.argv[1]))
