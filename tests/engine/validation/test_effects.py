from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from invent import cases_table, cohort_of
from lifelines import CoxPHFitter, WeibullAFTFitter

from psobp_engine.cohort.people import People
from psobp_engine.cohort.study import FOLLOW_UP
from psobp_engine.survival.outcome import Outcome
from psobp_engine.validation.effects import linear_effects


def followed(rows=1200):
    rng = np.random.default_rng(0)
    inputs = np.column_stack([rng.normal(size=rows), rng.random(rows) < 0.3])
    wait = 8 * (rng.exponential(size=rows) / np.exp(inputs @ [0.5, -0.7])) ** (1 / 1.4)
    outcome = Outcome.exact(np.zeros(rows), np.minimum(wait, 10), wait <= 10)
    return People(FOLLOW_UP, (), (), inputs, outcome, np.arange(rows), np.arange(rows))


def bounds(people):
    return np.array([(each.low, each.high) for each in linear_effects(people.values, people)])


def frame_of(people):
    return pd.DataFrame(people.values, columns=["a", "b"]).assign(seen=people.outcome.seen)


def test_intervals_match_a_cox_model():
    people = followed()
    cox = CoxPHFitter().fit(frame_of(people).assign(wait=people.outcome.wait), "wait", "seen")
    assert bounds(people) == pytest.approx(cox.confidence_intervals_.to_numpy(), abs=0.01)


def test_onsets_between_visits_match_lifelines():
    people = followed()
    found = 2 * np.ceil(people.outcome.wait / 2)
    healthy = np.where(people.outcome.seen, found - 2, found)
    people = replace(people, outcome=people.outcome.at_visits(healthy, found))
    frame = frame_of(people).drop(columns="seen")
    frame["low"] = np.maximum(healthy, 1e-6)
    frame["high"] = np.where(people.outcome.seen, found, np.inf)
    fitted = WeibullAFTFitter().fit_interval_censoring(frame, "low", "high").params_
    expected = -fitted["lambda_"][["a", "b"]] * np.exp(fitted["rho_"]["Intercept"])
    assert bounds(people).mean(axis=1) == pytest.approx(expected.to_numpy(), abs=0.01)


def test_clustered_intervals_match_a_clustered_cox_model():
    people = followed(400).take(np.repeat(np.arange(400), np.arange(400) % 4 + 1))
    frame = frame_of(people).assign(wait=people.outcome.wait, person=people.person)
    cox = CoxPHFitter().fit(frame, "wait", "seen", cluster_col="person")
    assert bounds(people) == pytest.approx(cox.confidence_intervals_.to_numpy(), abs=0.02)


def test_years_for_cases_match_least_squares():
    people = cohort_of(cases_table()).people
    weight = people.values[:, people.names.index("weight")]
    line, covariance = np.polyfit(weight, people.outcome.end, 1, cov=True)
    (effect,) = linear_effects(weight[:, None], people)
    assert effect.high == pytest.approx(line[0] + 1.96 * np.sqrt(covariance[0, 0]))


def test_copying_cases_does_not_narrow_their_intervals():
    people = cohort_of(cases_table()).people
    copied = people.take(np.repeat(np.arange(len(people)), 4))
    assert bounds(copied) == pytest.approx(bounds(people), abs=0.06)


def test_a_constant_or_repeated_input_has_no_estimate():
    people = followed(200)
    first = people.values[:, 0]
    effects = linear_effects(np.column_stack([first, np.full(200, 0.1), 2 * first]), people)
    assert [effect is None for effect in effects] == [False, True, True]
