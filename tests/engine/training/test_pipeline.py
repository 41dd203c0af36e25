import threading
import time

import numpy as np
import pytest
from invent import (
    cases_columns,
    cases_table,
    cohort_of,
    figure,
    run_on,
    simulated_follow_up,
    table_of,
)
from sklearn.datasets import make_friedman1
from sklearn.linear_model import RidgeCV

from psobp_engine.model.encoding import encode
from psobp_engine.model.forecast import forecast
from psobp_engine.model.intake import read_patients
from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.settings.parameters import changed, swarm_is_stable
from psobp_engine.settings.settings import PRESETS, Settings
from psobp_engine.storage.settings_file import load_settings, save_settings
from psobp_engine.tables.reading import read_table
from psobp_engine.training.baselines import fit_baselines
from psobp_engine.training.residuals import fit_residual_spread
from psobp_engine.validation.external import evaluate
from psobp_engine.validation.folds import outer_folds

QUICK = {"iterations": 20, "epochs": 30}


@pytest.mark.parametrize("preset", PRESETS)
def test_one_seed_gives_one_model_on_any_number_of_threads(preset):
    one, many, other = (
        run_on(cases_table(), preset, threads, seed=seed, **QUICK).model
        for threads, seed in ((1, 1), (5, 1), (5, 2))
    )
    assert one == many
    assert one.predictor != other.predictor


def test_the_paper_preset_is_the_papers_network():
    rng = np.random.default_rng(0)
    columns = {f"x{k}": rng.normal(size=300).round(2) for k in range(5)} | {
        "level": rng.choice(list("abc"), 300)
    }
    table = table_of(columns, onset_age=rng.uniform(30, 70, 300).round())
    run = run_on(table, "paper", folds=0, **QUICK)
    networks, values = run.model.predictor.scorer, cohort_of(table).people.values
    assert [len(member.weights) for member in networks.members] == [121]
    scaled = (values - values.min(axis=0)) / np.ptp(values, axis=0)
    assert encode(networks.views[0], values) == pytest.approx(scaled, abs=1e-6)
    years = 30 + 40 * networks.shape(0).forward(np.array(networks.members[0].weights), scaled)
    assert forecast(run.model, read_patients(run.model, table)).ages[:, 1] == pytest.approx(
        years, abs=1e-4
    )
    paper = PRESETS["paper"]
    assert (paper.particles, paper.iterations, paper.epochs, paper.learning_rate) == (
        30,
        1500,
        10_000,
        0.15,
    )


def test_it_matches_a_linear_model_on_linear_data(cases_run):
    assert (
        figure(cases_run, "rmse")
        < 1.04 * figure(cases_run, "rmse", "linear")
        < 0.6 * figure(cases_run, "rmse", "none")
    )


def test_it_beats_a_linear_model_on_curved_data_with_an_honest_range():
    x, y = make_friedman1(1500, noise=1, random_state=7)
    run = run_on(table_of({f"x{k}": x[:, k] for k in range(10)}, onset_age=y + 35))
    assert figure(run, "rmse") < 1.2
    assert 0.77 <= figure(run, "coverage") <= 0.83
    assert run.model.names == ["x0", "x1", "x2", "x3", "x4"]


def test_a_censored_range_covers_true_onsets():
    model = run_on(table_of(simulated_follow_up(3000, 0)[0]), folds=0).model
    columns, truth = simulated_follow_up(5000, 1)
    result = forecast(model, read_patients(model, table_of(columns)))
    closed = np.isfinite(result.ages[:, 2])
    inside = (result.ages[:, 0] <= truth) & (truth <= result.ages[:, 2])
    assert closed.mean() > 0.8
    assert 0.77 <= inside[closed].mean() <= 0.83


@pytest.mark.parametrize("censored", [False, True])
def test_a_shuffled_outcome_has_no_skill(censored):
    columns = simulated_follow_up(600, 2)[0] if censored else cases_columns(600)
    order = np.random.default_rng(0).permutation(600)
    outcome = {
        name: values[order] for name, values in columns.items() if "age" in name or name == "onset"
    }
    if censored:  # the wait must not depend on age either
        ages = columns["age_at_exam"]
        outcome |= {
            "age_at_exam": ages,
            "age_at_end": (ages + outcome["age_at_end"] - outcome["age_at_exam"]).round(2),
        }
    assert not run_on(table_of(columns | outcome)).model.has_skill


def test_people_on_identical_rows_stay_in_one_fold_and_show_no_skill():
    columns = cases_columns(30) | {
        "onset_age": np.random.default_rng(5).uniform(30, 70, 30).round()
    }
    table = table_of({name: np.repeat(values, 3) for name, values in columns.items()})
    assert (
        np.ptp(outer_folds(cohort_of(table).people, Settings()).reshape(30, 3), axis=1).max() == 0
    )
    assert not run_on(table).model.has_skill


def test_a_rows_held_out_forecast_ignores_its_own_folds_outcomes():
    columns = cases_columns(200)
    fold = outer_folds(cohort_of(table_of(columns)).people, Settings()) == 0
    before = run_on(table_of(columns)).held_out.forecasts
    after = run_on(table_of(columns, onset_age=columns["onset_age"] + 20 * fold)).held_out.forecasts
    for name in before:
        assert np.array_equal(before[name][fold], after[name][fold])
        assert not np.allclose(before[name][~fold], after[name][~fold])


@pytest.mark.parametrize("stage", ["searching", "refining", "fold"])
def test_stopping_keeps_the_best_so_far_without_validation(stage):
    control = Control(lambda progress: progress.stage.code == stage and control.stop())
    model = run_on(cases_table(), "paper", control=control, iterations=300, epochs=3000).model
    assert (model.validation, model.stopped_early) == (None, stage != "fold")
    assert np.isfinite(forecast(model, read_patients(model, cases_table())).ages).all()


def test_pausing_holds_the_work_and_changes_nothing():
    control, runs = Control(), []
    control.pause()
    worker = threading.Thread(
        target=lambda: runs.append(run_on(cases_table(), control=control, **QUICK))
    )
    worker.start()
    time.sleep(0.3)
    assert control.view is None
    control.resume()
    worker.join()
    assert runs[0].model == run_on(cases_table(), **QUICK).model


@pytest.mark.parametrize("table", [cases_table(), table_of(simulated_follow_up(400, 0)[0])])
def test_divergence_is_named_and_keeps_no_model(table):
    with pytest.raises(Refusal, match="diverged"):
        run_on(table, learning_rate=2, momentum=0.99)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("learning_rate", "1e6"),
        ("inertia", "1.9"),
        ("hidden", "2.5"),
        ("reducer", "best"),
        ("folds", "1"),
        ("momentum", "nan"),
    ],
)
def test_a_bad_setting_is_refused_with_its_name_range_and_value(name, value):
    with pytest.raises(Refusal, match=f"{name} must be .*, not “{value}”"):
        changed(Settings(), {name: value})


def test_settings_save_and_load(tmp_path):
    settings = changed(
        PRESETS["paper"],
        {"momentum": "0,5", "epochs": "auto", "cuts.w": "1, 2.5", "force_in": "a,b"},
    )
    save_settings(settings, tmp_path / "s.json")
    assert load_settings(tmp_path / "s.json") == settings
    assert (settings.momentum, settings.epochs, settings.cuts) == (0.5, None, {"w": (1, 2.5)})


def test_both_presets_keep_the_swarm_stable_and_basic_pso_does_not():
    assert all(map(swarm_is_stable, PRESETS.values()))
    assert not swarm_is_stable(Settings(inertia=0.9, k1=2, k2=2))


def test_six_rows_are_too_few_for_a_range():
    outcome = cohort_of(cases_table()).people.outcome.take(np.arange(6))
    with pytest.raises(Refusal, match=r"Too few .* 10 are needed"):
        fit_residual_spread(outcome.end)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("columns", [cases_columns(20), simulated_follow_up(24, 1)[0]])
def test_the_smallest_tables_train(preset, columns):
    assert run_on(table_of(columns), preset, **QUICK).model.validation.rows >= 20


def test_the_linear_baselines_match_their_references():
    from lifelines import CoxPHFitter
    from pandas import DataFrame

    people = cohort_of(cases_table()).people
    ridge = RidgeCV().fit(people.values, people.outcome.end).predict(people.values)
    assert fit_baselines(people)["linear"].scorer.score(people.values) == pytest.approx(
        ridge, abs=0.3
    )
    people = cohort_of(table_of(simulated_follow_up(2000, 0)[0])).people
    frame = DataFrame(people.values, columns=people.names).assign(
        t=people.outcome.wait, e=people.outcome.seen
    )
    cox = CoxPHFitter().fit(frame, "t", "e").predict_log_partial_hazard(frame)
    assert -fit_baselines(people)["linear"].scorer.score(people.values) == pytest.approx(
        cox.to_numpy(), abs=0.08
    )


def test_on_the_next_nhanes_cycle_it_is_within_one_percent_of_ridge(real_data):
    model = run_on(read_table(real_data / "nhanes_2015-2016.csv"), folds=0).model
    figures = evaluate(model, read_table(real_data / "nhanes_2017-2018.csv")).validation.figures
    assert figures["rmse"]["model"].value < 1.01 * figures["rmse"]["linear"].value
    assert 0.77 < figures["coverage"]["model"].value < 0.83
