import pytest

from psobp_desktop.widgets.listing import Listing
from psobp_engine.settings.settings import PRESETS

QUICK = PRESETS["paper"].but(iterations=2, epochs=3, folds=2, reducer="none")


@pytest.mark.parametrize("name", ["hidden_nodes", "automatic_search", "compare_methods"])
def test_each_experiment_runs_with_one_click_exports_and_outlasts_a_restyle(
    trained, name, tmp_path
):
    trained.document.set_settings(QUICK)
    step = trained.step("training")
    page = getattr(step, name)
    step.tabs.setCurrentWidget(page)
    tab = page.contents
    assert tab.run.isVisible()
    listings = tab.findChildren(Listing)
    assert not any(listing.isVisible() for listing in listings)
    if page is not step.hidden_nodes:
        tab.amount.offer({2: ""})  # two seconds, or two seeds
    tab.run.click()
    trained.settle()
    outcome = tab.outcome.text()
    assert outcome
    assert any(listing.isVisible() for listing in listings) == bool(listings)

    trained.file = tmp_path / "result.xlsx"
    tab.export.click()
    trained.settle()
    assert trained.file.exists()

    trained.set(epochs=7)
    trained.window.restyle()
    rebuilt_tab = getattr(trained.step("training"), name).contents
    assert rebuilt_tab.outcome.text() == outcome
    assert "Iterations 2, Epochs 3" in rebuilt_tab.ran_with.text()


def test_using_the_best_size_keeps_what_was_tuned_since(trained):
    trained.document.set_settings(QUICK)
    step = trained.step("training")
    step.tabs.setCurrentWidget(step.hidden_nodes)
    tab = step.hidden_nodes.contents
    tab.run.click()
    trained.settle()
    trained.set(hidden=40, learning_rate=0.01)
    tab.use.click()
    assert trained.document.settings == QUICK.but(hidden=tab.result.best.hidden, learning_rate=0.01)
