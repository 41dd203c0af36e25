from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from engine.survival.clinic import every, seen_at
from invent import figure, run_on

from psobp_engine.model.wording import verdict
from psobp_engine.validation.groups import calibration, risk_curves
from psobp_engine.validation.summary import summarise


@pytest.mark.parametrize("run_fixture", ["cases_run", "follow_up_run"])
def test_every_figure_has_an_interval_and_both_baselines(request, run_fixture):
    validation = request.getfixturevalue(run_fixture).model.validation
    for metric in validation.figures.keys() - {"calibration_slope"}:
        by_contender = validation.figures[metric]
        assert list(by_contender) == ["model", "linear", "none"]
        estimate = by_contender["model"]
        assert estimate.low < estimate.value < estimate.high


def test_risks_that_are_too_extreme_are_named_in_the_verdict(follow_up_run):
    held = follow_up_run.held_out
    risks = held.forecasts["model"]
    mean = risks.mean(axis=0)
    stretched = (mean + 1.6 * (risks - mean)).clip(0.001, 0.999)
    validation = summarise(replace(held, forecasts={**held.forecasts, "model": stretched}))
    assert "too extreme" in str(verdict(validation))


def test_without_attributes_people_are_ranked_by_chance(follow_up_run):
    assert figure(follow_up_run, "c_index", "none") == 0.5


@pytest.mark.parametrize("seen", [True, False], ids=["nobody healthy", "no onset"])
def test_a_group_of_one_kind_lacks_only_the_figures_that_need_both(seen):
    held = run_on(seen_at(every(2, 10), rows=300).table()).held_out
    group = held.take(held.outcome.seen == seen)
    figures = summarise(group).figures
    assert "brier" in figures
    assert "auc" not in figures
    assert len(calibration(group, group.scoring.horizon).observed) >= 2
    assert len(risk_curves(group)) == 3


def test_threads_change_no_figure(cases_run):
    with ThreadPoolExecutor(2) as pool:
        assert summarise(cases_run.held_out, pool=pool) == summarise(cases_run.held_out)
