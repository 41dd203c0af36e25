"""How a run behaves: its seed, its folds, and stopping and pausing it."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from engine.model.patients import forecast_ages
from engine.survival.clinic import every, seen_at
from invent import cases_columns, cases_table, cohort_of, follow_up_table, run_on, table_of

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.validation.folds import outer_folds

QUICK = {"iterations": 20, "epochs": 30}
STUDY_IDS = ["cases", "follow_up"]


@pytest.mark.parametrize("preset", PRESETS)
def test_one_seed_gives_one_model_on_any_number_of_threads(preset):
    on_one = run_on(cases_table(), preset, threads=1, seed=1, **QUICK).model
    on_five = run_on(cases_table(), preset, threads=5, seed=1, **QUICK).model
    assert on_one == on_five


@pytest.mark.parametrize("preset", PRESETS)
def test_another_seed_gives_another_model(preset):
    first = run_on(cases_table(), preset, seed=1, folds=0, **QUICK).model
    second = run_on(cases_table(), preset, seed=2, folds=0, **QUICK).model
    assert first.predictor != second.predictor


def test_a_rows_held_out_forecast_ignores_its_own_folds_outcomes():
    columns = cases_columns(200)
    table = table_of(columns)
    in_fold = outer_folds(cohort_of(table).people, Settings()) == 0
    columns["onset_age"][in_fold] += 20
    before = run_on(table).held_out.forecasts
    after = run_on(table_of(columns)).held_out.forecasts
    for contender in before:
        assert np.array_equal(before[contender][in_fold], after[contender][in_fold])
        assert not np.allclose(before[contender][~in_fold], after[contender][~in_fold])


@pytest.mark.parametrize(
    ("stage", "stopped_early"), [("searching", True), ("refining", True), ("fold", False)]
)
def test_stopping_keeps_the_best_so_far_without_validation(stage, stopped_early):
    def stop_at_the_stage(progress):
        if progress.stage.code == stage:
            control.stop()

    control = Control(stop_at_the_stage)
    model = run_on(cases_table(), "paper", control=control, iterations=300, epochs=3000).model
    assert model.validation is None
    assert model.stopped_early == stopped_early
    assert np.isfinite(forecast_ages(model, cases_table())).all()


def test_pausing_holds_the_work_and_changes_nothing():
    control = Control()
    control.pause()
    with ThreadPoolExecutor(1) as background:
        paused_run = background.submit(run_on, cases_table(), control=control, **QUICK)
        time.sleep(0.3)
        view_while_paused = control.view
        control.resume()
    assert view_while_paused is None
    assert paused_run.result().model == run_on(cases_table(), **QUICK).model


@pytest.mark.parametrize("table", [cases_table(), follow_up_table()], ids=STUDY_IDS)
def test_divergence_is_named_and_keeps_no_model(table):
    with pytest.raises(Refusal, match="diverged"):
        run_on(table, learning_rate=2, momentum=0.99)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("table", [cases_table(20), follow_up_table(24, seed=1)], ids=STUDY_IDS)
def test_the_smallest_tables_train(preset, table):
    assert run_on(table, preset, **QUICK).model.validation.rows >= 20


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("rounds", [every(2, 10), [5.0]], ids=["several rounds", "one day"])
@pytest.mark.parametrize("healthy", [5, 1], ids=["15 in 20", "folds with nobody healthy"])
def test_the_smallest_tables_of_visits_train(preset, rounds, healthy):
    clinic = seen_at(rounds, rows=200)
    seen = clinic.outcome.seen
    rows = np.append(np.flatnonzero(seen)[: 20 - healthy], np.flatnonzero(~seen)[:healthy])
    assert run_on(clinic.take(rows).table(), preset, **QUICK).model.validation.rows == 20
