import pytest

from psobp_engine.settings.settings import PRESETS


@pytest.mark.parametrize("tab", [1, 2, 3])
def test_each_experiment_runs_with_one_click_and_exports(trained, tab, tmp_path):
    trained.document.set_settings(
        PRESETS["paper"].but(iterations=2, epochs=3, folds=2, reducer="none")
    )
    step = trained.step("training")
    step.tabs.setCurrentIndex(tab)
    view = step.tabs.currentWidget()
    if view is not step.hidden_nodes:
        view.amount.offer({2: ""})  # two seconds, or two seeds
    view.run.click()
    trained.settle()
    assert view.outcome.text()
    trained.file = tmp_path / "result.xlsx"
    view.export.click()
    trained.settle()
    assert trained.file.exists()
    outcome = view.outcome.text()
    trained.window.restyle()
    assert trained.step("training").tabs.widget(tab).outcome.text() == outcome
