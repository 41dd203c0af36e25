"""The swarm's curve and BP's can share a screen, and recording them changes nothing."""

import numpy as np
import pytest
from invent import cases_table, cohort_of, follow_up_table, run_on

from psobp_engine.runtime.control import Control
from psobp_engine.runtime.messages import Refusal
from psobp_engine.runtime.workers import start_workers
from psobp_engine.settings.settings import Settings
from psobp_engine.training.fit import FitContext, fit

MOST_FRAMES = 60
VARIANTS = [
    {},
    {"swarm_rows": 16},
    {"swarm_rows": 0, "swarm_penalty": 0.01},
    {"particles": 2},
    {"iterations": 200, "epochs": 500},
    {"inner_folds": 1},
    {"search": "genetic"},
    {"search": "ants"},
    {"search": "random"},
    {"target_error": 0.8, "iterations": 200},
    {"epochs": 0},
]


@pytest.fixture(scope="module")
def table():
    return cases_table(400)


def fit_with(table, changes, recorded=True, control=None, show=None):
    settings = Settings(epochs=20).but(**changes)
    with start_workers() as workers:
        context = FitContext(workers.pool, control or Control(), show, recorded=recorded)
        return fit(cohort_of(table).people, settings, context)


@pytest.fixture(scope="module", params=VARIANTS, ids=str)
def changes(request):
    return request.param


@pytest.fixture(scope="module")
def recorded(table, changes):
    return fit_with(table, changes)


def test_bp_starts_where_the_swarm_ends(recorded):
    trace = recorded.trace
    assert trace.best_on_training[-1] == pytest.approx(trace.training[0], rel=1e-6)


def test_the_best_has_a_value_for_each_iteration(recorded):
    assert len(recorded.trace.best_on_training) == len(recorded.trace.fitness)


def test_recording_changes_no_weight(table, changes, recorded):
    assert recorded.predictor == fit_with(table, changes, recorded=False).predictor


def test_a_replay_is_short(recorded):
    replay = recorded.trace.replay
    assert len(replay.iterations) <= MOST_FRAMES
    assert len(replay.epochs) <= MOST_FRAMES


def test_a_replay_names_every_input(recorded):
    replay = recorded.trace.replay
    assert len(replay.input_names) == replay.hidden_weights.shape[1]


def test_the_hand_over_is_continuous_for_censored_waits():
    trace = fit_with(follow_up_table(600), {}).trace
    assert trace.best_on_training[-1] == pytest.approx(trace.training[0], rel=1e-6)


def test_the_hand_over_is_continuous_after_a_stop_between_frames(table):
    control = Control()

    def stop_once_moving(trace):
        if len(trace.fitness) > 1:
            control.stop()

    changes = {"iterations": 5000, "inner_folds": 1, "ramps": 0}
    trace = fit_with(table, changes, control=control, show=stop_once_moving).trace
    assert trace.best_on_training[-1] == pytest.approx(trace.training[0], rel=1e-6)


def test_particles_are_not_flattered_by_the_few_rows_that_chose_them(table):
    changes = {"swarm_rows": 8, "iterations": 50, "weight_decay": 0, "ramps": 0, "reducer": "none"}
    as_judged = fit_with(table, changes, recorded=False).trace.fitness
    rescored = fit_with(table, changes).trace.fitness
    assert rescored[-1].min() > 2 * as_judged[-1].min()


def test_a_replay_ends_at_the_weights_of_the_model(table):
    model = run_on(table, "paper", folds=0, iterations=100, epochs=300, target_error=0)
    replay = model.trace.replay
    weights = model.model.predictor.scorer.members[0].weights
    last = replay.hidden_weights[-1].ravel()
    assert replay.epochs[[0, -1]].tolist() == [0, 300]
    assert last == pytest.approx(weights[: len(last)], abs=1e-6)


def test_the_spread_shrinks_as_the_swarm_gathers(table):
    spread = fit_with(table, {"iterations": 400}).trace.replay.spread
    assert spread[-1] < spread[0] / 2


def test_only_the_models_fit_is_recorded(table):
    control = Control()
    run_on(table, control=control, folds=2, epochs=5)
    assert [number for number, trace in control.view.items() if trace.replay] == [0]


@pytest.mark.parametrize("learning_rate", [2, 0.05])
def test_a_diverged_run_leaves_a_trace_that_shows_it(table, learning_rate):
    control = Control()
    with pytest.raises(Refusal, match="diverged"):
        run_on(table, control=control, learning_rate=learning_rate, schedule="constant", epochs=4)
    trace = control.view[0]
    assert trace.training[trace.diverged_at] > 2 * trace.training[0]
    assert np.isfinite(trace.training).all()
    assert np.isfinite(trace.replay.hidden_weights).all()
