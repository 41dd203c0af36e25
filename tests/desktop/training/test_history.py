import pytest


@pytest.fixture
def live(trained):
    """The Live tab, after two more runs with three hidden nodes."""
    trained.train(hidden=3, epochs=5, folds=0)
    trained.train(epochs=10)
    return trained.step("training").live


def test_selected_runs_are_overlaid_with_their_differences(live):
    live.history.listing.selectAll()
    assert "Hidden nodes 16 / 3 / 3" in live.history.differing.text()
    assert live.plots.fitness.reading_at(2).count("Run") == 3


def test_restoring_a_run_brings_back_its_model_and_settings(trained, live, follow_up_run):
    live.history.listing.choose(0)
    live.history.restore.click()
    assert trained.document.run == follow_up_run
    assert trained.document.settings == follow_up_run.model.settings
