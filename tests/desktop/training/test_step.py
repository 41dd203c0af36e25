from psobp_desktop.shell.probes import wait_until


def test_a_diverging_run_says_so_and_keeps_the_earlier_model(trained, follow_up_run):
    assert trained.train(learning_rate=2, momentum=0.99) is follow_up_run
    assert "diverged" in trained.window.notices.texts[0]


def test_an_edit_starts_a_preview_with_the_last_curves_in_grey(trained):
    step = trained.step("training")
    step.retrain.setChecked(True)
    trained.set(hidden=4)
    wait_until(lambda: "preview" in "".join(step.notices.texts))
    assert step.plots.error.item("behind0")
    assert step.plots.error.item("training")
    assert len(trained.document.project.runs) == 1


def test_training_further_doubles_the_epochs(trained):
    trained.train(epochs=6, folds=0)
    trained.step("training").further.click()
    trained.settle()
    assert trained.document.run.trace.epochs == 12
