def test_a_diverging_run_says_so_and_keeps_the_earlier_model(trained, follow_up_run):
    assert trained.train(learning_rate=2, momentum=0.99) is follow_up_run
    assert "diverged" in trained.window.notices.texts[0]
    assert trained.step("training").plots.error.item("diverged")


def test_training_further_doubles_the_epochs(trained):
    trained.train(epochs=6, folds=0)
    trained.step("training").further.click()
    trained.settle()
    assert trained.document.run.trace.epochs == 12
