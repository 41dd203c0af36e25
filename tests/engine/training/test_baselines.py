import pandas as pd
import pytest
from invent import cases_table, cohort_of, follow_up_table
from lifelines import CoxPHFitter
from sklearn.linear_model import RidgeCV

from psobp_engine.model.figures import LINEAR
from psobp_engine.training.baselines import fit_baselines


def linear_scores(people):
    return fit_baselines(people)[LINEAR].scorer.score(people.values)


def test_for_cases_the_linear_baseline_matches_ridge_regression():
    people = cohort_of(cases_table()).people
    ridge = RidgeCV().fit(people.values, people.outcome.end)
    assert linear_scores(people) == pytest.approx(ridge.predict(people.values), abs=0.3)


def test_for_a_follow_up_the_linear_baseline_matches_cox_regression():
    people = cohort_of(follow_up_table(2000)).people
    frame = pd.DataFrame(people.values, columns=people.names)
    frame = frame.assign(wait=people.outcome.wait, seen=people.outcome.seen)
    cox = CoxPHFitter().fit(frame, duration_col="wait", event_col="seen")
    log_hazard = cox.predict_log_partial_hazard(frame).to_numpy()
    # A higher score means a later onset, and so a lower hazard.
    assert linear_scores(people) == pytest.approx(-log_hazard, abs=0.08)
