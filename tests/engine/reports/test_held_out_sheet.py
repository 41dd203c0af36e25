import numpy as np
import pandas as pd
import pytest
from invent import cases_columns, cohort_of, figure, follow_up_table, run_on, survey_table, table_of
from sklearn.metrics import root_mean_squared_error
from sksurv.metrics import brier_score, concordance_index_censored
from sksurv.util import Surv

from psobp_engine.reports.held_out_sheet import held_out_sheet
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import PRESETS
from psobp_engine.tables.export import save_sheet
from psobp_engine.training.pipeline import train


def exported(table, folder):
    run = run_on(table, epochs=10)
    save_sheet(held_out_sheet(run, table), folder / "held.csv")
    return run, pd.read_csv(folder / "held.csv")


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    columns = cases_columns()
    columns["onset_age"][3] = np.nan
    return exported(table_of(columns, fold=["mine"] * 400), tmp_path_factory.mktemp("cases"))


@pytest.fixture(scope="module")
def follow_up(tmp_path_factory):
    return exported(follow_up_table(600), tmp_path_factory.mktemp("follow_up"))


def waits(frame):
    wait = (frame.outcome_end_age - frame.outcome_start_age).round(6)
    return Surv.from_arrays(frame.outcome_onset == 1, wait)


def test_the_ages_reproduce_the_rmse(cases):
    run, frame = cases
    rmse = root_mean_squared_error(frame.onset_age, frame.predicted_onset_age)
    assert rmse == pytest.approx(figure(run, "rmse"), abs=1e-5)


def test_the_ranges_reproduce_the_coverage(cases):
    run, frame = cases
    covered = frame.onset_age.between(frame.range_low, frame.range_high)
    assert covered.mean() == pytest.approx(figure(run, "coverage"))


def test_only_used_rows_are_listed(cases):
    assert len(cases[1]) == 399


def test_folds_count_from_one_and_win_a_clash_of_names(cases):
    assert set(cases[1].fold) == {1, 2, 3, 4, 5}


def test_the_risks_reproduce_the_c_index(follow_up):
    run, frame = follow_up
    outcome = waits(frame)
    index = concordance_index_censored(outcome["event"], outcome["time"], frame.risk_10y)[0]
    assert index == pytest.approx(figure(run, "c_index"), abs=1e-4)


def test_the_risks_reproduce_the_brier_score(follow_up):
    run, frame = follow_up
    _, (brier,) = brier_score(waits(frame), waits(frame), 1 - frame.risk_10y, [10])
    assert brier == pytest.approx(figure(run, "brier"), abs=1e-4)


def test_a_survey_has_the_risk_that_was_judged():
    table = survey_table()
    cohort = cohort_of(table, event="hypertension", last_age="age", exam_age=None)
    run = train(cohort, PRESETS["recommended"].but(epochs=10))
    assert f"risk_by_age_{run.model.validation.horizon:g}" in held_out_sheet(run, table).names


def test_a_run_without_folds_has_none():
    table = follow_up_table()
    with pytest.raises(Refusal, match="folds above 0"):
        held_out_sheet(run_on(table, epochs=10, folds=0), table)
