from psobp_desktop.shell.probes import wait_until


def test_the_reduct_is_compared_with_all_attributes(reduction):
    assert "with all attributes" in reduction.cost.text()


def test_the_reduct_shows_while_its_error_is_still_being_measured(trained):
    trained.set(epochs=200_000, folds=10)
    step = trained.click_step("reduction")
    wait_until(step.tabs.isEnabled)
    assert "The reducer keeps" in step.summary.text()
    assert step.cost.text() == "Measuring held-out error…"
    trained.window.status.cancel.click()
    assert step.cost.text() == ""


def test_a_reduction_is_current_again_after_undo(trained, reduction):
    trained.step("data").grid.delete_rows()
    trained.settle()
    trained.menu("Undo")
    step = trained.step("reduction")
    assert step.tabs.isEnabled()
    assert "The reducer keeps" in step.summary.text()


def test_a_reduction_can_be_cancelled_and_run_again(trained):
    trained.set(epochs=5, folds=2)
    trained.click_step("reduction")
    trained.window.status.cancel.click()
    step = trained.step("reduction")
    assert step.analysis is None
    step.again.click()
    trained.settle()
    assert step.analysis.reduct


def test_the_step_says_what_the_model_in_use_takes(trained, reduction):
    used = len(trained.document.run.model.attributes)
    assert str(used) in reduction.use.text().splitlines()[-1]


def test_a_selected_row_shows_its_own_attribute(reduction):
    reduction.attributes.choose(0)
    first_name = reduction.attributes.model().index(0, 1).data()
    assert first_name == "Systolic pressure"
    assert reduction.analysis.verdicts[reduction.attributes.chosen_attribute()].name == "systolic"
