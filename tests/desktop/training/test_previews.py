from dataclasses import replace

import numpy as np
import pytest

from psobp_desktop.runtime.jobs import JobName
from psobp_desktop.shell.probes import wait_until


@pytest.fixture
def live(trained):
    """The Live tab, making a preview after each edit."""
    step = trained.step("training")
    step.retrain.setChecked(True)
    return step.live


def edit(app, live, **changes):
    count = len(live.trail.entries)
    app.set(**changes)
    wait_until(lambda: len(live.trail.entries) > count)
    app.settle()


def test_the_first_edit_is_compared_with_a_preview_of_the_settings_before_it(trained, live):
    before = trained.document.settings
    edit(trained, live, hidden=4)
    baseline, edited = live.trail.entries
    assert baseline.settings == before
    assert f"{edited.score:.4f} (" in live.preview_bar.score.text()
    assert "Hidden nodes from 16 to 4" in live.preview_bar.detail.text()
    assert "Last time" in live.plots.error.reading_at(1)
    assert len(trained.document.project.runs) == 1


def test_stepping_back_restores_the_settings_and_makes_no_new_preview(trained, live):
    before = trained.document.settings
    edit(trained, live, hidden=4)
    live.preview_bar.back.click()
    trained.settle()
    assert trained.document.settings == before
    assert len(live.trail.entries) == 2


def test_a_drag_makes_one_preview_of_where_it_ends(trained, live):
    for hidden in range(3, 9):
        trained.set(hidden=hidden)
    assert trained.document.jobs.get(JobName.PREVIEW) is None
    edit(trained, live, hidden=9)
    assert [entry.settings.hidden for entry in live.trail.entries] == [16, 9]


def test_a_diverging_preview_leaves_the_plot_and_names_the_cause(trained, live):
    edit(trained, live, learning_rate=2, momentum=0.99)
    plot = live.plots.error
    _, top = plot.viewRange()[1]
    assert plot.item("training").yData.max() > top
    assert plot.item("diverged")
    assert "learning rate (2)" in live.preview_bar.detail.text()


def test_the_hand_over_is_continuous_on_one_scale(trained, live):
    edit(trained, live, hidden=4)
    plots = live.plots
    assert plots.fitness.viewRange()[1] == pytest.approx(plots.error.viewRange()[1])
    swarms_last = plots.fitness.item("best").yData[-1]
    assert plots.error.item("training").yData[0] == pytest.approx(swarms_last)


def test_the_time_slider_goes_back_to_before_the_hand_over_and_returns(live):
    plots = live.plots
    epochs = len(plots.error.item("training").xData)
    plots.time.slider.setValue(0)
    assert len(plots.fitness.item("best").xData) == 1
    assert plots.error.item("training") is None
    plots.time.slider.setValue(plots.time.slider.maximum())
    assert len(plots.error.item("training").xData) == epochs


def test_previews_of_other_data_are_forgotten(trained, live):
    edit(trained, live, hidden=4)
    grid = trained.step("data").grid
    grid.go_to(0, 0)
    grid.delete_rows()
    trained.settle()
    assert not live.trail.entries


def test_previews_are_listed_only_once_there_are_some(trained, live):
    tabs = live.plots.tabs
    assert not tabs.isTabVisible(tabs.indexOf(live.previews))
    edit(trained, live, hidden=4)
    assert tabs.isTabVisible(tabs.indexOf(live.previews))


@pytest.mark.parametrize(("scatter", "ending"), [(0, "worse)"), (1, "worse, within chance)")])
def test_a_change_that_may_be_chance_says_so(trained, live, scatter, ending):
    edit(trained, live, hidden=4)
    baseline, edited = live.trail.entries
    noise = np.random.default_rng(0).normal(0, scatter, baseline.scored_rows)
    losses = baseline.losses + 0.01 + noise - noise.mean()
    live.trail.entries[1] = replace(edited, losses=losses, score=losses.mean())
    live.preview_bar.refresh()
    assert live.preview_bar.score.text().endswith(ending)
